"""From what storage and the address bar hold to the first state."""

from dataclasses import replace

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.errors import HeartsError
from hearts.game import Game
from hearts.links import link_parameters, read_link
from hearts.rules import Rules
from hearts.session import games, storage
from hearts.session.events import Visit
from hearts.session.saves.game import Saved
from hearts.session.state import Panel, Play, Profile, State, Tab
from hearts.session.table import Table


def open_storage(visit: Visit) -> State:
    address, game = visit.url.partition("#")[0].partition("?")[0], Game.start(visit.luck, Rules())
    tab = Tab(address, visit.today, visit.instant)
    state = State(Profile(), Saved(game, DEFAULT_LEVEL), Play(Table(game)), tab=tab)
    for key in (storage.SETTINGS, storage.STATISTICS, storage.GAME):
        if key == storage.GAME:  # the settings come first, and shape the game if none is saved
            fresh = games.start(state, state.profile.settings.setup(visit.luck))
            state = replace(fresh, dialog=state.dialog)
        if key in visit.stored:
            state = storage.loaded(state, key, visit.stored[key])
    return state if storage.GAME in visit.stored else storage.storing(state, storage.GAME)


def follow_link(state: State, visit: Visit) -> State:
    try:
        parameters = link_parameters(visit.url)
        if "pace" in parameters:
            state = replace(state, tab=state.tab._replace(instant=parameters["pace"] == "instant"))
        setup = read_link(parameters, visit.today, state.saved.game.number)
    except HeartsError as error:
        return state.told(f"That link did not work. {error}")
    if not setup:
        return state
    if setup.same_game(state.saved.setup):
        return games.resume(state, setup)
    linked = games.ask_for(state, setup)
    return replace(linked, dialog=linked.dialog or (Panel.NEWER if state.tab.read_only else None))
