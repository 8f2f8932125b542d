"""Which dialog is on show, and the questions that stop the table."""

from hearts.phrases import counted
from hearts.session import shelf, words
from hearts.session.actions import ShowStatistics
from hearts.session.dialogs import sharing
from hearts.session.profile import Profile
from hearts.session.saves.game import Saved
from hearts.session.state import Import, Offer, Panel, Scores, State
from web.dialogs.frame import frame
from web.dialogs.games import games_dialog, scores_dialog
from web.dialogs.keys import key_list
from web.dialogs.menu import help_view, menu
from web.dialogs.settings import settings_form
from web.dialogs.statistics import statistics_view
from web.markup import Node, h
from web.parts import button, notice


def dialog(state: State) -> Node:
    match state.dialog:
        case Panel.MENU:
            return frame("Menu", *menu(state))
        case Panel.HELP:
            return frame("Help", *help_view(state))
        case Panel.SETTINGS:
            return frame("Settings", notice(state.notice), settings_form(state))
        case ShowStatistics(level):
            return frame("Statistics", *statistics_view(state, level))
        case Panel.GAMES:
            return games_dialog(state)
        case Scores(past):
            return scores_dialog(state, past)
        case Panel.KEYS:
            return frame("Keys", key_list(), reading=True)
        case Import(backup):
            return frame(
                "Replace what is here?",
                h("p", h("b", "The file has "), _contents(*backup)),
                h("p", h("b", "It will replace "), _contents(state.saved, state.profile)),
                button("take-import", "Import and replace", classes="primary"),
                way_out="Cancel",
            )
        case Offer(setup, _, entry) if entry:
            full = f"Your games holds {shelf.LIMIT}, and the oldest is not finished:"
            oldest = f"game {entry.setup.number}, on hand {entry.hands}."
            return frame(
                "Make room?",
                h("p", f"{full} {oldest} It will be lost if you start {words.describe(setup)}."),
                button("replace", "Drop it and start", classes="primary"),
                way_out="Keep it",
            )
        case Offer(setup):
            return frame(
                "You have played this game",
                h("p", words.summary(state.saved.game, setup.to_beat)),
                button("replace", "Play it again", classes="primary"),
                way_out="See the scores",
            )
        case Panel.LINK:
            return frame(
                "Share",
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
            return frame(
                "Hearts has been updated",
                h("p", "Your save comes from a newer release, and is safe. Reload to open it."),
                button("retry", "Reload", classes="primary"),
                way_out="Play without saving",
            )
    from web.study import dialogs  # it has arrived, or none of these could have been opened

    return dialogs.dialog(state)


def _contents(saved: Saved, profile: Profile) -> str:
    game = f"game {saved.game.number} at hand {len(saved.game.hands)}"
    others = counted(
        sum(entry.whole and entry.key != saved.key for entry in profile.games), "other game"
    )
    record = f"statistics of {counted(profile.record.games, 'game')}"
    return f"{game}, {others}, settings, lessons, puzzles, and {record}."
