"""Going from one game to another."""

from dataclasses import replace
from datetime import date

from hearts.errors import HeartsError
from hearts.game import Game
from hearts.links import game_number, game_of_the_day, link_parameters
from web import words
from web.links import read_link
from web.saves.game import Notes
from web.session.play import showing
from web.setup import Setup
from web.state import Dialog, State


def start(state: State, setup: Setup) -> State:
    day = state.today if setup.number == game_of_the_day(state.today) else None
    state = replace(
        showing(state, Game.start(setup.number, setup.rules)),
        level=setup.level,
        notes=Notes(day=day, to_beat=setup.to_beat),
        statistics=state.statistics.including(state.saved),
        graded={},
        hints_seen=frozenset(),
        told_of_judge=False,
        dialog=None,
        offer=None,
    )
    as_usual = setup == state.settings.setup(setup.number)
    return state if as_usual else state.told(words.introduction(setup))


def resume(state: State, setup: Setup) -> State:
    """Go on with this game, taking up the score to beat if the link has a new one."""
    if setup.to_beat in (None, state.notes.to_beat):
        return state
    state = replace(state, notes=state.notes._replace(to_beat=setup.to_beat))
    return state.told(words.introduction(setup))


def ask_for(state: State, setup: Setup) -> State:
    """Start that game, unless it is this one, or this one would be lost without a word."""
    if setup.same_game(state.setup) and not state.game.over:
        return replace(resume(state, setup), dialog=None)
    if state.in_progress:
        return replace(state, dialog=Dialog.REPLACE, offer=setup)
    return start(state, setup)


def open_typed(state: State, text: str, today: date) -> State:
    try:
        number = game_number(text, today)
        linked = read_link(link_parameters(text), today, number)
    except HeartsError as error:
        return replace(state, notice=str(error))
    this_one = number == state.game.number and not state.game.over
    return ask_for(state, linked or (state.setup if this_one else state.settings.setup(number)))


def change_setting(state: State, assignment: str) -> State:
    name, _, value = assignment.partition("=")
    number, before = state.game.number, state.settings
    state = replace(
        state, settings=before.chosen(name, value), hint=None, pondering=False, picked=None
    )
    setup = state.settings.setup(number)
    if setup == before.setup(number) or state.in_progress or state.game.over:
        return state
    restarted = start(state, setup)
    chosen = state.chosen if restarted.hand.passing else ()
    return replace(restarted, dialog=state.dialog, chosen=chosen, notes=state.notes)
