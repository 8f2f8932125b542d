"""The frame of any screen with a table: its bar, the felt, the buttons, and a sheet over them."""

from functools import lru_cache

from hearts.engine.rules import PASS_SIZE
from hearts.session import pacing
from hearts.session.screens.tabletop import Tabletop
from hearts.session.state import State
from hearts.session.table import Interlude, Phase, Table
from hearts.session.words import scores
from hearts.session.words.prompts import Prompt
from hearts.text import Message, _, pgettext
from hearts.text.reader import Reader
from web.markup import Child, Node, aria, flags, h
from web.parts import button, paragraph, tool
from web.table.felt import felt
from web.table.model import Line, TableModel

WORDY = 130  # characters, for which a short phone has to make room
UNDO = button("undo", _("Undo"), picture="undo")
SHARE = tool("share", _("Share"), "share")
GATHER = button("gather", _("Continue"), classes="primary")
FINISH = button("finish-hand", _("Finish hand"), picture="finish", classes="primary")


def tabletop(
    top: Node,
    table: Table,
    model: TableModel,
    buttons: tuple[Child, ...],
    sheet: Child,
    middle: Child = None,
) -> Node:
    """The score sheet covers the felt but not the bar, so the menu stays within reach."""
    if table.interlude is Interlude.MOON:
        told = h("h2", scores.moon(table.game)), paragraph(scores.moon_cost(table.game))
        sheet = h("div.moonrise.night", h("i.moon"), *told, aria_hidden="true")
    drawn = felt(model, *(() if table.scoring else buttons), inert=table.scoring, middle=middle)
    wordy, held = model.line.length > WORDY, GATHER in buttons
    classes = flags(scoring=table.scoring, wordy=wordy, noting=table.comments, held=held)
    return h("main.game", top, drawn, sheet, classes=classes)


def measured(line: Line, reader: Reader) -> Line:
    """The layout makes room for a long text, in whatever language."""
    return line if line.kind == "prompt" else line._replace(length=len(reader.text(line.text)))


@lru_cache(maxsize=1)
def bar(title: Message, shares: bool = True) -> Node:
    """With no title it is waiting for Python. At the end of a game, Share is on the score sheet."""
    return h(
        "header.bar",
        tool("menu", _("Menu"), "menu", disabled=not title),
        h("h1", h("b", pgettext("the game", "Hearts")), " ", h("span", title)),
        tool("scores", _("Scores"), "list", disabled=not title),
        tool("help", _("Help"), "help", disabled=not title),
        tool("share", _("Share"), "share", disabled=not title) if shares else None,
    )


def side_bar(way_out: Message, title: Prompt, *tools: Child) -> Node:
    """The bar of the review and of an exercise."""
    heading = h("h1", h("b", title.title), " ", h("span", title.detail))
    known = tool("known", _("What you know"), "eye")
    return h("header.bar.aside", tool("leave", way_out, "back"), heading, known, *tools)


def table_buttons(state: State, screen: Tabletop) -> tuple[Child, ...]:
    table = state.table
    hint = _hint_button(table.my_turn, bool(table.hint or table.hint_wanted))
    plan = _plan_button(table.my_turn)
    if table.phase is not Phase.PASSING:
        # Five would not fit, and a hand that can be finished needs no plan.
        first = (FINISH, hint) if screen.can_finish(state) else (hint, plan)
        rest = _play_buttons(bool(table.gathered), table.last_trick, screen.can_undo(state))
        return (GATHER, *rest) if pacing.holds_trick(state) else (*first, *rest)
    count = h("small", _("{number} of {count}", number=len(table.chosen), count=PASS_SIZE))
    label, short = pgettext("button", "Pass"), len(table.chosen) < PASS_SIZE
    return hint, plan, button("pass", label, " ", count, classes="primary", disabled=short)


@lru_cache(maxsize=4)
def _hint_button(enabled: bool, lit: bool) -> Node:
    return button("hint", _("Hint"), picture="bulb", disabled=not enabled, classes=flags(lit=lit))


@lru_cache(maxsize=2)
def _plan_button(enabled: bool) -> Node:
    return button("plan", pgettext("noun", "Plan"), picture="search", disabled=not enabled)


@lru_cache(maxsize=8)
def _play_buttons(has_last: bool, last_shown: bool, can_undo: bool) -> tuple[Child, ...]:
    """Undo comes last, where the score sheet has it, so that a second tap is a second Undo."""
    return (
        button(
            "last-trick",
            _("Last trick"),
            picture="cards",
            disabled=not has_last,
            aria_pressed=aria(last_shown),
        ),
        button("undo", _("Undo"), picture="undo", disabled=not can_undo),
    )
