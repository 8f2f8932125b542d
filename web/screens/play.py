"""The table in play, for the real game and for an exercise."""

from functools import lru_cache

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.cards import HAND_SIZE, SEATS, Cards, Seat
from hearts.phrases import signed
from hearts.rules import PASS_SIZE
from hearts.session import words
from hearts.session.saves.game import Saved
from hearts.session.state import Exercise, State
from hearts.session.table import PERSON, Beat, Phase, Table
from hearts.tricks import cards_won
from web.markup import Child, Node, aria, flags, h
from web.parts import button, sentence
from web.table import felt
from web.table.hand import arranged
from web.table.model import Held, Line, Pile, Plate, TableModel

TOP_ROW = 7  # on an upright phone


def play(state: State, model: TableModel) -> Node:
    """The score sheet covers the felt but not the bar, so the menu stays within reach."""
    table, top = state.table, bar(state.saved.game.number, state.phase is not Phase.GAME_OVER)
    if isinstance(state.screen, Exercise):
        back = button(
            "leave-practice", picture="back", classes="bare", aria_label="Back to the review"
        )
        top = h("header.bar", back, h("h1", h("b", "Try again"), " ", h("span", "Practice only")))
    over = None
    if table.beat is Beat.MOON:
        told = h("h2", words.moon(table.game)), h("p", *sentence(words.moon_cost(table.game)))
        over = h("div.moonrise.night", h("i.moon"), *told, aria_hidden="true")
    elif table.scoring and not state.dialog:
        from web.screens.sheet import sheet  # on first use, so that the first deal does not wait

        over = sheet(state)
    drawn = felt(model, *(() if table.scoring else _buttons(table)), inert=table.scoring)
    classes = flags(scoring=table.scoring, finishable=table.can_finish)
    return h("main.game", top, drawn, over, classes=classes)


@lru_cache(maxsize=1)
def bar(number: int | None, shares: bool = True) -> Node:
    """At the end of a game, Share is on the score sheet instead."""
    idle = number is None
    share = button("share", h("span", "Share"), picture="share", classes="bare", disabled=idle)
    return h(
        "header.bar",
        button("menu", picture="menu", classes="bare", aria_label="Menu", disabled=idle),
        h("h1", h("b", "Hearts"), " ", h("span", None if idle else f"Game {number}")),
        share if shares else None,
    )


def model_of(table: Table, saved: Saved, confirm: bool = False, notice: str = "") -> TableModel:
    hand, rules, to_beat = table.hand, table.game.rules, saved.notes.to_beat
    game = "Game" if saved.level == DEFAULT_LEVEL else f"{saved.level.capitalize()},"
    aim = f"{game} to {rules.target}"
    if to_beat is not None:
        aim = f"To {rules.target}, beat {signed(to_beat)}"
    model = TableModel(
        (table.game.number, len(table.game.hands)),
        (f"Hand {len(table.game.hands)}", f" · {aim}"),
        rules.hearts_broken(hand.tricks),
        tuple(_plate(table, seat, won) for seat, won in enumerate(cards_won(hand.tricks))),
        _held(table, confirm),
        line=_line(table, notice),
    )
    return _with_middle(model, table)


def _plate(table: Table, seat: Seat, won: Cards) -> Plate:
    hand, special = table.hand, tuple(filter(table.game.rules.is_special, won))
    active = seat == hand.to_move and not (table.beat or hand.over)
    return Plate(table.totals[seat], hand.rules.points(won), special, len(hand.held[seat]), active)


def _with_middle(model: TableModel, table: Table) -> TableModel:
    way, trick = table.hand.direction, table.trick_shown
    if table.hand.passing or table.beat is Beat.SEND:
        receiver, giver = way.receiver(PERSON), way.giver(PERSON)
        pile = Pile(way.name.lower(), receiver, giver, len(table.chosen), table.view.passed)
        return model._replace(pile=pile, leaving_for=receiver if table.beat else None)
    if trick is None:
        return model
    whole = len(trick.cards) == len(SEATS)
    return model._replace(
        trick=tuple(trick.plays),
        best=trick.best if len(trick.cards) > 1 else None,
        verdict="Won" if table.last_trick else "Wins" if whole else "Winning",
        next_seat=None if whole else trick.to_play,
        leaving_for=trick.winner if table.beat is Beat.GATHER and not table.last_trick else None,
        looking_back=table.last_trick,
    )


def _held(table: Table, confirm: bool) -> tuple[Held, ...]:
    view, playing, full = table.view, table.phase is Phase.PLAYING, table.hand.dealt[PERSON]
    # The whole thirteen settle the order and the rows, so that no card jumps as others go.
    if view.received and table.beat is not Beat.SEND:
        full = tuple({*full, *view.received} - {*view.passed})
    legal = view.legal if table.my_turn else ()
    return tuple(
        Held(
            card,
            upper=place < TOP_ROW,
            playable=card in legal,
            dimmed=playing and card not in legal,
            chosen=card in table.chosen if table.phase is Phase.PASSING else None,
            picked=card == table.picked if confirm and playing and card in legal else None,
            received=card in view.received and len(view.hand) == HAND_SIZE,
            hinted=table.hint is not None and card in table.hint.cards,
        )
        for place, card in enumerate(arranged(full))
        if card in view.hand
    )


def _line(table: Table, notice: str) -> Line:
    if text := notice or table.remark:
        return Line("remark", text)
    if table.hint and not table.last_trick:
        return Line("advice", table.hint.why)
    title, detail = words.prompt(table)
    return Line("prompt", detail, title, table.phase is Phase.WAITING and not table.last_trick)


def _buttons(table: Table) -> tuple[Child, ...]:
    lit = flags(lit=table.hint or table.pondering)
    hint = button("hint", "Hint", picture="bulb", disabled=not table.my_turn, classes=lit)
    if table.phase is Phase.PASSING:
        count = h("small", f"{len(table.chosen)} of {PASS_SIZE}")
        short = len(table.chosen) < PASS_SIZE
        return hint, button("pass", "Pass ", count, classes="primary", disabled=short)
    undo = button("undo", "Undo", picture="undo", disabled=not table.game.can_undo(PERSON))
    none, shown = not table.gathered, aria(table.last_trick)
    last = button("last-trick", "Last trick", picture="cards", disabled=none, aria_pressed=shown)
    finish = button("finish-hand", "Finish hand", picture="finish", classes="primary")
    return hint, undo, last, finish if table.can_finish else None
