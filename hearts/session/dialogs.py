"""The menu and the other dialogs, which lie over any screen, and the commands that they hold."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from hearts.errors import HeartsError
from hearts.links import game_of_the_day, write_link
from hearts.session import games, words
from hearts.session.actions import (
    Action,
    ChangeSetting,
    Command,
    GoTo,
    OpenGame,
    ShowGame,
    ShowStatistics,
)
from hearts.session.events import PickFile, Reload, Share
from hearts.session.saves.game import Saved
from hearts.session.screens import review
from hearts.session.state import Import, Offer, Panel, Play, Review, Scores, State
from hearts.session.table import PERSON, Phase

OPENED_BY: dict[Command, Panel | Scores] = {
    Command.MENU: Panel.MENU,
    Command.SETTINGS: Panel.SETTINGS,
    Command.KEYS: Panel.KEYS,
    Command.HELP: Panel.HELP,
    Command.GAMES: Panel.GAMES,
    Command.SCORES: Scores(),
}


def act(state: State, action: Action) -> State | None:
    """None if the action is a screen's."""
    match action, state.dialog:
        case Command.MENU | Command.SCORES, _ if not isinstance(state.screen, Play):
            return state
        case Command() as command, _ if command in OPENED_BY:
            return replace(state, dialog=OPENED_BY[command])
        case ShowStatistics(level), _:
            return replace(state, dialog=ShowStatistics(level or state.saved.level))
        case Command.CLOSE | Command.BACK, Scores(past) if past:
            return replace(state, dialog=Panel.GAMES)
        case Command.CLOSE | Command.BACK, dialog if dialog:
            return replace(state, dialog=None)
        case ChangeSetting(name, value), _:
            return games.change_setting(state, name, value)
        case Command.NEW_GAME, _:
            return games.deal(state, state.profile.settings.setup(state.tab.now.luck))
        case Command.TODAY, _:
            return games.open_typed(state, "today")
        case OpenGame(typed), _:
            return games.open_typed(state, typed)
        case Command.REPLACE, Offer(setup, again, entry):
            return games.deal(games.dropped(state, entry) if entry else state, setup, again)
        case ShowGame(key), _:
            return _with_game(state, key, lambda saved: replace(state, dialog=Scores(saved)))
        case Command.CARRY_ON, Scores(past) if past:
            return _with_game(state, past.key, partial(games.take_up, state))
        case Command.PLAY_AGAIN, Scores(past) if past:
            return games.deal(state, past.setup, again=True)
        case GoTo(hand, step), Scores() as origin:
            return review.opened(state, Review(hand, step, origin))
        case Command.DECLINE, _:
            return state.having(state.profile.learning._replace(invited=True))
        case Command.SHARE, _:
            return state.asking(sharing(state))
        case Command.RETRY, _:
            return state.asking(Reload())
        case Command.IMPORT, _:
            return state.asking(PickFile())
        case Command.EXPORT, _:
            from hearts.session.backups import export

            return export(state)
        case Command.TAKE_IMPORT, Import(backup):
            from hearts.session.backups import take_import

            return take_import(state, backup)
    return None


def _with_game(state: State, key: str, then: Callable[[Saved], State]) -> State:
    try:
        return then(games.kept_game(state, key))
    except HeartsError as error:
        return state.told(f"That game cannot be opened. {error}")


def sharing(state: State) -> Share:
    """The game's link; and at its end, the result, with the person's score as the one to beat."""
    if isinstance(day := state.task, date):
        from hearts.session.study.teaching import puzzle_result

        text = puzzle_result(state.profile.learning, day, state.today)
        link = f"{state.tab.address}?puzzle={game_of_the_day(day):08}"
        return Share(text, link, f"{text} {link}")
    saved, over = state.saved, state.phase is Phase.GAME_OVER
    to_beat = saved.game.totals[PERSON] if over else None
    link = write_link(state.tab.address, saved.setup._replace(to_beat=to_beat))
    text = words.result(saved) if over else words.invitation(saved.game)
    return Share(text, link, f"{text} {link}" if over else link)
