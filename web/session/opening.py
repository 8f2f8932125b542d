"""From what storage and the address bar hold to the first state."""

from dataclasses import replace

from hearts.errors import HeartsError
from hearts.game import Game
from hearts.links import link_parameters
from web import words
from web.events import Effect, Store, Visit
from web.links import read_link
from web.saves import game as game_save
from web.saves import settings as settings_save
from web.saves.document import NewerError
from web.session import games
from web.settings import Settings
from web.state import Dialog, State

DAMAGED_SUFFIX = ":damaged"


def open_page(visit: Visit) -> tuple[State | None, State, list[Effect]]:
    """The state that storage holds (None if it lacks a whole game), and the state to show."""
    notices, keepsakes, newer = [], [], set()
    settings, saved, whole = Settings(), None, False

    if (text := visit.stored.get(settings_save.KEY)) is not None:
        try:
            settings = settings_save.read_settings(text)
        except NewerError:
            newer.add(settings_save.KEY)
        except HeartsError as error:
            notices.append(words.damaged_settings(error))
            keepsakes.append(Store(settings_save.KEY + DAMAGED_SUFFIX, text))
            keepsakes.append(Store(settings_save.KEY, settings_save.write_settings(settings)))

    if (text := visit.stored.get(game_save.KEY)) is not None:
        try:
            saved, whole = game_save.read_game(text), True
        except NewerError:
            newer.add(game_save.KEY)
        except game_save.DamagedError as error:
            saved = error.rescued
            notices.append(words.damaged_game(error, resumed=saved is not None))
            keepsakes.append(Store(game_save.KEY + DAMAGED_SUFFIX, text))

    fresh = settings.setup(visit.luck)
    found = State(
        *(saved or game_save.Saved(Game.start(fresh.number, fresh.rules), fresh.level)),
        settings=settings,
        address=visit.url.partition("#")[0].partition("?")[0],
        instant=visit.instant,
        untouchable=frozenset(newer),
    )
    state = _follow_link(found, visit)
    state = replace(
        state,
        notice=" ".join([*notices, state.notice]).strip(),
        dialog=Dialog.NEWER if newer else state.dialog,
    )
    return found if whole else None, state, [*keepsakes]


def _follow_link(state: State, visit: Visit) -> State:
    try:
        parameters = link_parameters(visit.url)
        if "pace" in parameters:
            state = replace(state, instant=parameters["pace"] == "instant")
        setup = read_link(parameters, visit.today, state.game.number)
    except HeartsError as error:
        return replace(state, notice=words.bad_link(error))
    return games.ask_for(state, setup) if setup and setup != state.setup else state
