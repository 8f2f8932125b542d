"""The menu and the other dialogs, which lie over any screen, and the commands that they hold."""

from dataclasses import replace

from hearts.links import write_link
from hearts.session import games, words
from hearts.session.actions import Action, ChangeSetting, Command, OpenGame, ShowStatistics
from hearts.session.events import PickFile, Reload, Share
from hearts.session.state import Exercise, Import, Offer, Panel, State
from hearts.session.table import PERSON, Phase

PANELS = {Command.MENU: Panel.MENU, Command.SETTINGS: Panel.SETTINGS, Command.KEYS: Panel.KEYS}


def act(state: State, action: Action, luck: int) -> State | None:
    """None if the action is a screen's."""
    match action, state.dialog:
        case Command.MENU, _ if isinstance(state.screen, Exercise):
            return state
        case Command() as command, _ if command in PANELS:
            return replace(state, dialog=PANELS[command])
        case ShowStatistics(level), _:
            return replace(state, dialog=ShowStatistics(level or state.saved.level))
        case Command.CLOSE | Command.BACK, dialog if dialog:
            return replace(state, dialog=None)
        case ChangeSetting(name, value), _:
            return games.change_setting(state, name, value)
        case Command.NEW_GAME, _:
            return games.ask_for(state, state.profile.settings.setup(luck))
        case Command.TODAY, _:
            return games.open_typed(state, "today")
        case OpenGame(typed), _:
            return games.open_typed(state, typed)
        case Command.REPLACE, Offer(setup):
            return games.start(state, setup)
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


def sharing(state: State) -> Share:
    """The game's link; and at its end, the result, with the person's score as the one to beat."""
    saved, over = state.saved, state.phase is Phase.GAME_OVER
    to_beat = saved.game.totals[PERSON] if over else None
    link = write_link(state.tab.address, saved.setup._replace(to_beat=to_beat))
    text = words.result(saved) if over else words.invitation(saved.game)
    return Share(text, link, f"{text} {link}" if over else link)
