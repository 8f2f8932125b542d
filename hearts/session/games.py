"""Going from one game to another. The one on the table is already on the shelf, so none is lost."""

from dataclasses import replace

from hearts.errors import HeartsError
from hearts.game import Game
from hearts.house_rules import names_of
from hearts.links import game_number, game_of_the_day, link_parameters, read_link
from hearts.session import shelf, words
from hearts.session.saves.game import Entry, Notes, Saved, read_game
from hearts.session.settings import Settings
from hearts.session.state import Judge, Offer, Play, State
from hearts.session.table import Phase
from hearts.setup import Setup


def start(state: State, setup: Setup, again: bool = False) -> State:
    today, time, luck = state.tab.now
    day = today if setup.number == game_of_the_day(today) else None
    notes = Notes(False, day, setup.to_beat, f"{time}-{luck}", time, today, again)
    state = _switched(state, Saved(Game.start(setup.number, setup.rules), setup.level, (), notes))
    as_usual = setup == state.profile.settings.setup(setup.number)
    state = state if as_usual else state.told(words.introduction(setup))
    return state.told(words.AGAIN) if again else state


def deal(state: State, setup: Setup, again: bool = False) -> State:
    """Start a game, once there is room. The oldest goes, and an unfinished one only if agreed."""
    for entry in reversed(state.profile.games[shelf.LIMIT :]):
        if not entry.over:
            return replace(state, dialog=Offer(setup, again, entry))
        state = dropped(state, entry)
    return start(state, setup, again)


def dropped(state: State, entry: Entry) -> State:
    profile = state.profile
    if entry not in profile.games:  # another tab has dropped it, or played on
        return state
    kept, totals = shelf.without(profile.shelf, entry.key), profile.statistics.including(entry)
    return replace(state, profile=profile._replace(shelf=kept, statistics=totals))


def kept_game(state: State, key: str) -> Saved:
    """Raises `HeartsError` if it is damaged."""
    return state.saved if key == state.saved.key else read_game(state.profile.shelf.get(key, ""))


def take_up(state: State, saved: Saved) -> State:
    notes = saved.notes if saved.game.over else saved.notes._replace(opened=state.tab.now.time)
    return _switched(state, saved._replace(notes=notes))


def resume(state: State, setup: Setup) -> State:
    """Go on with this game, taking up the score to beat if the link has a new one."""
    if setup.to_beat in (None, state.saved.notes.to_beat):
        return state
    state = state.noting(state.saved.notes._replace(to_beat=setup.to_beat))
    if state.saved.game.over:
        return replace(state, dialog=Offer(setup, again=True))
    return state.told(words.introduction(setup))


def ask_for(state: State, setup: Setup) -> State:
    """That game: the one on the table, one put aside, or a new one."""
    if not setup.same_game(state.saved.setup):
        same = [entry for entry in state.profile.games if setup.same_game(entry.setup)]
        whole = sorted((entry for entry in same if entry.whole), key=lambda entry: entry.over)
        if not whole:
            return deal(state, setup, again=bool(same))
        try:
            state = take_up(state, kept_game(state, whole[0].key))
        except HeartsError as error:
            return deal(state, setup).told(f"Your earlier try at this game was damaged. {error}")
    offer = state.saved.game.over and setup.number != game_of_the_day(state.today)
    return resume(replace(state, dialog=Offer(setup, again=True) if offer else None), setup)


def open_typed(state: State, text: str) -> State:
    try:
        number = game_number(text, state.today)
        linked = read_link(link_parameters(text), state.today, number)
    except HeartsError as error:
        return state.told(str(error))
    if linked or number == game_of_the_day(state.today):
        return ask_for(state, linked or Setup(number))
    open_games = [state.saved.setup] * (not state.saved.game.over)
    open_games += [entry.setup for entry in state.profile.games if not entry.over]
    usual = state.profile.settings.setup(number)
    return ask_for(state, next((each for each in open_games if each.number == number), usual))


def todays_entry(state: State) -> Entry | None:
    """The first try at today's game, which is the one that counts."""
    setup = Setup(game_of_the_day(state.today))
    tries = [entry for entry in state.profile.games if setup.same_game(entry.setup)]
    return min(tries, key=lambda entry: entry.notes.counted, default=None)


def with_streak(state: State) -> State:
    saved, profile = state.saved, state.profile
    if not (saved.notes.day and isinstance(state.screen, Play) and state.phase is Phase.GAME_OVER):
        return state
    statistics = profile.statistics.with_day(saved.level, saved.notes.day)
    return replace(state, profile=profile._replace(statistics=statistics))


def is_settled(saved: Saved) -> bool:
    """Whether it is too late for Settings to change this game. Today's is the same for everyone."""
    return saved.begun or bool(saved.notes.day)


def settings_shown(state: State) -> Settings:
    """While a change applies to this game, the form shows this game's."""
    saved, settings = state.saved, state.profile.settings
    if is_settled(saved):
        return settings
    rules = saved.game.rules
    return replace(settings, level=saved.level, target=rules.target, rules=names_of(rules))


def change_setting(state: State, name: str, value: str) -> State:
    saved = state.saved
    setup = settings_shown(state).chosen(name, value).setup(saved.game.number)
    profile = state.profile._replace(settings=state.profile.settings.chosen(name, value))
    state = replace(state, profile=profile)
    if is_settled(saved) or setup.same_game(saved.setup):
        table = replace(state.table, hint=None, pondering=False, picked=None)
        return state if table == state.table else state.at(table)
    game = Game.start(setup.number, setup.rules)
    chosen = saved.chosen if game.hand.passing else ()
    state = state.resuming(Saved(game, setup.level, chosen, saved.notes._replace(to_beat=None)))
    return state if saved.notes.to_beat is None else state.told(words.CHALLENGE_DROPPED)


def _switched(state: State, saved: Saved) -> State:
    aside = state.saved.in_progress and saved.key != state.saved.key
    judge = Judge(state.judge.status, state.judge.fault)
    state = replace(state.resuming(saved), judge=judge, dialog=None)
    return state.told(words.PUT_ASIDE) if aside else state
