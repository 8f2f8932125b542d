"""The menu, and the questions that stop the table."""

from hearts.phrases import counted
from hearts.session import words
from hearts.session.actions import ShowStatistics
from hearts.session.dialogs import sharing
from hearts.session.saves.game import Saved
from hearts.session.state import Import, Offer, Panel, State
from hearts.session.statistics import Statistics
from web.dialogs.keys import key_list
from web.dialogs.settings import settings_form
from web.dialogs.statistics import statistics_view
from web.markup import Child, Node, h
from web.parts import button, icon, notice


def dialog(state: State) -> Node | None:
    game, news = state.saved.game, notice(state.notice)
    match state.dialog:
        case Panel.MENU:
            return _frame("Menu", *_menu(state))
        case Panel.SETTINGS:
            return _frame("Settings", news, settings_form(state))
        case ShowStatistics(level):
            return _frame("Statistics", *statistics_view(state, level))
        case Panel.KEYS:
            return _frame("Keys", key_list(), way_out="Done")
        case Import(backup):
            ours = _contents(state.saved, state.profile.statistics)
            return _frame(
                "Replace what is here?",
                h("p", h("b", "The file has "), _contents(backup.saved, backup.statistics)),
                h("p", h("b", "It will replace "), ours),
                button("take-import", "Import and replace", classes="primary"),
                way_out="Cancel",
            )
        case Offer(setup) if game.over and setup.same_game(state.saved.setup):
            return _frame(
                "You have played this game",
                h("p", words.summary(game, setup.to_beat)),
                button("replace", "Play it again", classes="primary"),
                way_out="See the scores",
            )
        case Offer(setup):
            progress = f"You are on hand {len(game.hands)} of game {game.number}."
            return _frame(
                "Leave this game?",
                h("p", f"{progress} It will be lost if you start {words.describe(setup)}."),
                button("replace", f"Start game {setup.number}", classes="primary"),
                way_out="Keep playing",
            )
        case Panel.LINK:
            return _frame(
                "Share this game",
                h("label", "The browser would not copy the link. Copy it from here:", for_="link"),
                h(
                    "input.field#link",
                    value=sharing(state).link,
                    readonly=True,
                    data_autofocus=True,
                ),
                way_out="Done",
            )
        case Panel.NEWER:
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
