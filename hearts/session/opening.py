"""From what storage and the address bar hold to the first state."""

from contextlib import suppress
from dataclasses import replace

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.errors import HeartsError, IllegalError
from hearts.game import Game
from hearts.links import link_parameters, puzzle_day, read_link
from hearts.rules import Rules
from hearts.session import games, shelf, storage, words
from hearts.session.actions import OpenPuzzle
from hearts.session.events import Visit
from hearts.session.profile import Profile
from hearts.session.saves.game import SHELF, Saved
from hearts.session.state import Panel, Play, State, Tab
from hearts.session.table import Table


def open_storage(visit: Visit) -> State:
    address, luck = visit.url.partition("#")[0].partition("?")[0], visit.now.luck
    kept = {key: text for key, text in visit.stored.items() if key.startswith(SHELF)}
    game, tab = Game.start(luck, Rules()), Tab(address, visit.now, visit.instant)
    state = State(Profile(shelf=kept), Saved(game, DEFAULT_LEVEL), Play(Table(game)), tab=tab)
    for key in (storage.SETTINGS, storage.STATISTICS, storage.LEARNING, storage.GAME):
        if key == storage.GAME:  # the settings come first, and shape the game if none is saved
            fresh = games.start(state, state.profile.settings.setup(luck))
            state = replace(fresh, dialog=state.dialog)
        if key in visit.stored:
            state = storage.loaded(state, key, visit.stored[key])
    if not shelf.read(visit.stored.get(storage.GAME, "")):  # none, or an earlier release's
        return storage.storing(storage.shelved(state), storage.GAME, state.saved.key)
    state = storage.shelved(state)
    if state.profile.shelf.get(state.saved.key) != kept.get(state.saved.key):
        return storage.storing(state, state.saved.key)
    with suppress(HeartsError):  # another tab has played since, and this one keeps its own game
        state = state if state.notice else state.resuming(games.kept_game(state, visit.game_key))
    return state


def follow_link(state: State, visit: Visit) -> State:
    try:
        parameters = link_parameters(visit.url)
        if "pace" in parameters:
            state = replace(state, tab=state.tab._replace(instant=parameters["pace"] == "instant"))
        if "puzzle" in parameters:
            return _awaiting_puzzle(state, parameters["puzzle"])
        setup = read_link(parameters, state.today, state.saved.game.number)
    except HeartsError as error:
        return state.told(f"That link did not work. {error}")
    if not setup:
        return state
    if setup.same_game(state.saved.setup):
        return games.resume(state, setup)
    linked = games.ask_for(state, setup)
    return replace(linked, dialog=linked.dialog or (Panel.NEWER if state.tab.read_only else None))


def _awaiting_puzzle(state: State, text: str) -> State:
    day = puzzle_day(text, state.today)
    if day > state.today:
        when = words.short_date(day, state.today)
        raise IllegalError(f"The puzzle for {when} is in the future: it opens on that day.")
    return replace(state, tab=state.tab._replace(awaited=OpenPuzzle(day)))
