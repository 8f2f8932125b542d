"""Taking stored text into the state: when the page opens, and when another tab has written."""

from dataclasses import replace

from hearts.errors import HeartsError
from web import words
from web.events import Effect, Elsewhere, Store
from web.saves import game as game_save
from web.saves import settings as settings_save
from web.saves.document import NewerError
from web.session.play import showing
from web.state import Dialog, State

KEYS = (settings_save.KEY, game_save.KEY)
DAMAGED_SUFFIX = ":damaged"


def load(state: State, key: str, text: str) -> tuple[State, list[Effect]]:
    """Damaged text is first kept under another key, and only then replaced."""
    try:
        if key == game_save.KEY:
            return _resumed(state, game_save.read_game(text)), []
        return replace(state, settings=settings_save.read_settings(text)), []
    except NewerError:
        return replace(state, untouchable=state.untouchable | {key}, dialog=Dialog.NEWER), []
    except game_save.DamagedError as error:
        state = _resumed(state, error.rescued) if error.rescued else state
        notice = words.damaged_game(error, resumed=bool(error.rescued) or state.in_progress)
        mended = game_save.write_game(state.saved)
    except HeartsError as error:
        notice, mended = words.damaged_settings(error), settings_save.write_settings(state.settings)
    return state.told(notice), [Store(key + DAMAGED_SUFFIX, text), Store(key, mended)]


def catch_up(before: State, change: Elsewhere) -> tuple[State, list[Effect]]:
    state, effects = load(before, change.key, change.text)
    if state.game != before.game and not effects:
        state = replace(state, following=True, remark=words.CAUGHT_UP)
    return state, effects


def _resumed(state: State, saved: game_save.Saved) -> State:
    return replace(showing(state, saved.game), level=saved.level, chosen=saved.chosen)
