"""Between the state and storage: when the page opens, after a change, and from another tab."""

from dataclasses import replace
from typing import Any

from hearts.errors import HeartsError
from hearts.session import words
from hearts.session.events import Elsewhere, Store, Unsaved
from hearts.session.saves import game, settings, statistics
from hearts.session.saves.document import NewerError, read_document, write_document
from hearts.session.state import Panel, State

GAME, SETTINGS, STATISTICS = game.KEY, settings.KEY, statistics.KEY
ADVISED = "hearts:advised"  # is there once the person has been told that storage may be erased
DAMAGED = ":damaged"
# In the order of writing. Should the statistics be refused as a finished game leaves the table,
# the game is not overwritten, and so is counted later.
FORMATS = {STATISTICS: statistics, GAME: game, SETTINGS: settings}
HANDS_TO_LOSE = 3


def with_changes(before: State, state: State) -> State:
    """Whatever storage has refused is tried again with the next change."""
    old, new = _parts(before), _parts(state)
    changed = {key for key in FORMATS if old[key] is not new[key] and old[key] != new[key]}
    if not changed:
        return state
    keys = [key for key in FORMATS if key in changed | state.tab.unsaved]
    return storing(replace(state, tab=state.tab._replace(unsaved=frozenset())), *keys)


def storing(state: State, *keys: str) -> State:
    if state.tab.read_only:
        return state
    documents = {key: FORMATS[key].to_document(_parts(state)[key]) for key in keys}
    return state.asking(*(Store(key, write_document(each)) for key, each in documents.items()))


def loaded(state: State, key: str, text: str) -> State:
    """Damaged text is first kept under another key, and only then replaced."""
    name, form = key.partition(":")[2], FORMATS[key]
    try:
        if key == GAME:
            return state.resuming(game.read_game(text))
        part = form.from_document(read_document(text, form.VERSION))
        return replace(state, profile=state.profile._replace(**{name: part}))
    except NewerError:
        return replace(state, tab=state.tab._replace(read_only=True), dialog=Panel.NEWER)
    except game.DamagedError as error:
        state = state.resuming(error.rescued) if error.rescued else state
        notice = words.damaged_game(error, resumed=bool(error.rescued) or state.saved.in_progress)
    except HeartsError as error:
        notice = f"Your saved {name} were damaged. {error} A copy has been kept."
    return storing(state.told(notice).asking(Store(key + DAMAGED, text)), key)


def refused(state: State, failure: Unsaved) -> State:
    """Damaged text that could not be copied stays where it is, as its only copy."""
    tab, read_only = state.tab, state.tab.read_only or failure.key.endswith(DAMAGED)
    state = state if tab.warned else state.told(words.unsaved(failure.full))
    unsaved = tab.unsaved | {failure.key}
    return replace(state, tab=tab._replace(read_only=read_only, unsaved=unsaved, warned=True))


def caught_up(before: State, change: Elsewhere) -> State:
    state = loaded(before, change.key, change.text)
    if state.saved.game == before.saved.game or state.effects:
        return state
    return state.at(replace(state.table, following=True, remark=words.CAUGHT_UP))


def advised(state: State) -> State:
    """Once there is something to lose, say once that the browser may erase it."""
    if not state.tab.erasable or not state.table.scoring:
        return state
    if len(state.saved.game.hands) < HANDS_TO_LOSE and not state.profile.statistics.games:
        return state
    state = replace(state.told(words.ERASABLE), tab=state.tab._replace(erasable=False))
    return state.asking(Store(ADVISED, "1"))


def _parts(state: State) -> dict[str, Any]:
    return {
        STATISTICS: state.profile.statistics,
        GAME: state.saved,
        SETTINGS: state.profile.settings,
    }
