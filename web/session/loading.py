"""Between the state and storage: when the page opens, after a change, and from another tab."""

from dataclasses import replace
from types import ModuleType

from hearts.errors import HeartsError
from web import words
from web.events import Effect, Elsewhere, Store, Unsaved
from web.saves import game as game_save
from web.saves import settings as settings_save
from web.saves import statistics as statistics_save
from web.saves.document import NewerError, read_document, write_document
from web.session.play import showing
from web.state import Dialog, State

DAMAGED_SUFFIX = ":damaged"
# Each key with the part of the state that it holds. The game is last: should the statistics fail
# to be written as a finished game leaves the table, that game stays in storage to be counted later.
PARTS: dict[str, tuple[str, ModuleType]] = {
    settings_save.KEY: ("settings", settings_save),
    statistics_save.KEY: ("statistics", statistics_save),
    game_save.KEY: ("saved", game_save),
}
KEYS = tuple(PARTS)


def store(state: State, key: str) -> Store:
    name, form = PARTS[key]
    return Store(key, write_document(form.to_document(getattr(state, name))))


def changes(before: State, state: State) -> list[Effect]:
    return [
        store(state, key)
        for key, (name, _) in PARTS.items()
        if getattr(state, name) != getattr(before, name) and key not in state.untouchable
    ]


def load(state: State, key: str, text: str) -> tuple[State, list[Effect]]:
    """Damaged text is first kept under another key, and only then replaced."""
    name, form = PARTS[key]
    try:
        if key == game_save.KEY:
            return resumed(state, game_save.read_game(text)), []
        return replace(state, **{name: form.from_document(read_document(text, form.VERSION))}), []
    except NewerError:
        return replace(state, untouchable=state.untouchable | {key}, dialog=Dialog.NEWER), []
    except game_save.DamagedError as error:
        state = resumed(state, error.rescued) if error.rescued else state
        notice = words.damaged_game(error, resumed=bool(error.rescued) or state.in_progress)
    except HeartsError as error:
        notice = words.damaged(name, error)
    return state.told(notice), [Store(key + DAMAGED_SUFFIX, text), store(state, key)]


def refused(state: State, failure: Unsaved) -> State:
    """Damaged text that could not be copied stays where it is, as its only copy."""
    if failure.key.endswith(DAMAGED_SUFFIX):
        original = failure.key.removesuffix(DAMAGED_SUFFIX)
        state = replace(state, untouchable=state.untouchable | {original})
    if state.warned_unsaved:
        return state
    return replace(state.told(words.unsaved(failure.full)), warned_unsaved=True)


def catch_up(before: State, change: Elsewhere) -> tuple[State, list[Effect]]:
    state, effects = load(before, change.key, change.text)
    if state.game != before.game and not effects:
        state = replace(state, following=True, remark=words.CAUGHT_UP)
    return state, effects


def resumed(state: State, saved: game_save.Saved) -> State:
    state = showing(state, saved.game)
    return replace(state, level=saved.level, chosen=saved.chosen, notes=saved.notes, real=None)
