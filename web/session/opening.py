"""From what storage and the address bar hold to the first state."""

from dataclasses import replace

from hearts.errors import HeartsError
from hearts.game import Game
from hearts.links import link_parameters
from hearts.rules import Rules
from web import words
from web.events import Effect, Visit
from web.links import read_link
from web.saves import game as game_save
from web.session import games, loading
from web.state import Dialog, State


def open_storage(visit: Visit) -> tuple[State, list[Effect]]:
    address = visit.url.partition("#")[0].partition("?")[0]
    state = State(
        Game.start(visit.luck, Rules()), address=address, instant=visit.instant, today=visit.today
    )
    effects: list[Effect] = []
    for key in loading.KEYS:
        if key == game_save.KEY:  # the settings come first, and shape the game if none is saved
            fresh = games.start(state, state.settings.setup(visit.luck))
            state = replace(fresh, dialog=state.dialog)
        if key in visit.stored:
            state, mending = loading.load(state, key, visit.stored[key])
            effects += mending
    if game_save.KEY not in visit.stored:
        effects.append(loading.store(state, game_save.KEY))
    return state, effects


def follow_link(state: State, visit: Visit) -> State:
    try:
        parameters = link_parameters(visit.url)
        if "pace" in parameters:
            state = replace(state, instant=parameters["pace"] == "instant")
        setup = read_link(parameters, visit.today, state.game.number)
    except HeartsError as error:
        return state.told(words.bad_link(error))
    if not setup:
        return state
    if setup.same_game(state.setup):
        return games.resume(state, setup)
    linked = games.ask_for(state, setup)
    return replace(linked, dialog=linked.dialog or (Dialog.NEWER if state.untouchable else None))
