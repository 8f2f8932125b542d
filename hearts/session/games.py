"""Going from one game to another."""

from dataclasses import replace

from hearts.errors import HeartsError
from hearts.game import Game
from hearts.house_rules import names_of
from hearts.links import game_number, game_of_the_day, link_parameters, read_link
from hearts.session import words
from hearts.session.saves.game import Notes, Saved
from hearts.session.settings import Settings
from hearts.session.state import Judge, Offer, State
from hearts.setup import Setup


def start(state: State, setup: Setup) -> State:
    today, profile = state.tab.today, state.profile
    notes = Notes(
        day=today if setup.number == game_of_the_day(today) else None, to_beat=setup.to_beat
    )
    state = replace(
        state.resuming(Saved(Game.start(setup.number, setup.rules), setup.level, (), notes)),
        profile=profile._replace(statistics=profile.statistics.including(state.saved)),
        judge=Judge(state.judge.status, state.judge.fault),
        dialog=None,
    )
    as_usual = setup == profile.settings.setup(setup.number)
    return state if as_usual else state.told(words.introduction(setup))


def resume(state: State, setup: Setup) -> State:
    """Go on with this game, taking up the score to beat if the link has a new one."""
    saved = state.saved
    if setup.to_beat in (None, saved.notes.to_beat):
        return state
    state = replace(state, saved=saved._replace(notes=saved.notes._replace(to_beat=setup.to_beat)))
    if saved.game.over:
        return replace(state, dialog=Offer(setup))
    return state.told(words.introduction(setup))


def ask_for(state: State, setup: Setup) -> State:
    """Start that game, unless it is this one, or this one would be lost without a word."""
    saved = state.saved
    challenge = setup.to_beat not in (None, saved.notes.to_beat)
    if setup.same_game(saved.setup) and (challenge or not saved.game.over):
        return resume(replace(state, dialog=None), setup)
    return replace(state, dialog=Offer(setup)) if saved.in_progress else start(state, setup)


def open_typed(state: State, text: str) -> State:
    saved, today = state.saved, state.tab.today
    try:
        number = game_number(text, today)
        linked = read_link(link_parameters(text), today, number)
    except HeartsError as error:
        return state.told(str(error))
    this_one = number == saved.game.number and not saved.game.over
    usual = saved.setup if this_one else state.profile.settings.setup(number)
    return ask_for(state, linked or usual)


def settings_shown(state: State) -> Settings:
    """Until the person moves, a change applies to this game, so the form shows this game's."""
    saved, settings = state.saved, state.profile.settings
    if saved.begun:
        return settings
    rules = saved.game.rules
    return replace(settings, level=saved.level, target=rules.target, rules=names_of(rules))


def change_setting(state: State, name: str, value: str) -> State:
    saved, setup = (
        state.saved,
        settings_shown(state).chosen(name, value).setup(state.saved.game.number),
    )
    profile = state.profile._replace(settings=state.profile.settings.chosen(name, value))
    state = replace(state, profile=profile)
    if saved.begun or setup.same_game(saved.setup):
        table = replace(state.table, hint=None, pondering=False, picked=None)
        return state if table == state.table else state.at(table)
    game = Game.start(setup.number, setup.rules)
    chosen = saved.chosen if game.hand.passing else ()
    state = state.resuming(Saved(game, setup.level, chosen, saved.notes._replace(to_beat=None)))
    return state if saved.notes.to_beat is None else state.told(words.CHALLENGE_DROPPED)
