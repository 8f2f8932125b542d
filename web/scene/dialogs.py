"""The menu, and the questions that stop the table."""

from hearts.phrases import counted
from web import words
from web.markup import Child, Node, h
from web.saves.game import Saved
from web.scene.keys import key_list
from web.scene.parts import button, icon, notice
from web.scene.settings import settings_form
from web.scene.statistics import statistics_view
from web.session.actions import sharing
from web.state import Dialog, State
from web.statistics import Statistics


def dialog(state: State) -> Node | None:
    match state.dialog:
        case Dialog.MENU:
            return _frame("Menu", *_menu(state))
        case Dialog.SETTINGS:
            return _frame("Settings", settings_form(state))
        case Dialog.STATISTICS:
            return _frame(
                "Statistics", *statistics_view(state, state.statistics_level, state.today)
            )
        case Dialog.KEYS:
            return _frame("Keys", key_list(), way_out="Done")
        case Dialog.IMPORT if state.backup:
            theirs = _contents(state.backup.saved, state.backup.statistics)
            return _frame(
                "Replace what is here?",
                h("p", h("b", "The file has "), theirs),
                h("p", h("b", "It will replace "), _contents(state.saved, state.statistics)),
                button("take-import", "Import and replace", classes="primary"),
                way_out="Cancel",
            )
        case Dialog.REPLACE if state.offer:
            progress = f"You are on hand {len(state.game.hands)} of game {state.game.number}."
            return _frame(
                "Leave this game?",
                h("p", f"{progress} It will be lost if you start {words.describe(state.offer)}."),
                button("replace", f"Start game {state.offer.number}", classes="primary"),
                way_out="Keep playing",
            )
        case Dialog.LINK:
            link = sharing(state).link
            return _frame(
                "Share this game",
                h("label", "The browser would not copy the link. Copy it from here:", for_="link"),
                h("input.field#link", value=link, readonly=True, data_autofocus=True),
                way_out="Done",
            )
        case Dialog.NEWER:
            return _frame(
                "Hearts has been updated",
                h("p", "Your save comes from a newer release, and is safe. Reload to open it."),
                button("retry", "Reload", classes="primary"),
                way_out="Play without saving",
            )
    return None


def _contents(saved: Saved, statistics: Statistics) -> str:
    game = f"game {saved.game.number} at hand {len(saved.game.hands)}"
    return (
        f"{game}, settings, and statistics of {counted(statistics.including(saved).games, 'game')}."
    )


def _frame(title: str, *content: Child, way_out: str = "") -> Node:
    cross = button("close", picture="close", classes="bare", aria_label="Close")
    header = h("header", h("h2#dialog-title", title), None if way_out else cross)
    leave = button("close", way_out, data_autofocus=True) if way_out else None
    inside = h("div.inside", header, h("div.content", *content, leave))
    return h("dialog.dialog.paper", inside, key=title, aria_labelledby="dialog-title")


def _menu(state: State) -> list[Node]:
    number = h(
        "input.field#number",
        inputmode="numeric",
        autocomplete="off",
        enterkeyhint="go",
        placeholder="Such as 4821",
    )
    typed = h(
        "form.number",
        h("label", "Play a game by its number", for_="number"),
        number,
        h("button.btn", "Play", type="submit"),
        notice(state.notice),
        data_submit="open-game",
    )
    return [
        h(
            "div.choices",
            button("new-game", "New game", picture="plus", classes="primary"),
            button("today", "Today’s game", picture="calendar"),
        ),
        typed,
        h(
            "div.choices.pair",
            button("settings", "Settings", picture="sliders"),
            button("statistics", "Statistics", picture="bars"),
            h("a.btn", icon("help"), "How to play", href="how-to-play.html"),
            button("keys", "Keys", picture="keyboard"),
        ),
    ]
