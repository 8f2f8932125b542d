"""Between the state and storage: when the page opens, after a change, and from another tab."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hearts.errors import HeartsError
from hearts.session import shelf, words
from hearts.session.events import Elsewhere, Store, Unsaved
from hearts.session.saves import game, learning, settings, statistics
from hearts.session.saves.document import NewerError, read_document, write_document
from hearts.session.state import Panel, Play, Review, State

GAME, SETTINGS, STATISTICS, LEARNING = game.KEY, settings.KEY, statistics.KEY, learning.KEY
ADVISED = "hearts:advised"  # is there once the person has been told that storage may be erased
DAMAGED = ":damaged"
FORMATS = {STATISTICS: statistics, GAME: game, SETTINGS: settings, LEARNING: learning}
HANDS_TO_LOSE = 3


def with_changes(before: State, state: State) -> State:
    """Whatever storage has refused is tried again with the next change."""
    old, new = _parts(before), _parts(state)
    changed = {key for key in FORMATS if old[key] is not new[key] and old[key] != new[key]}
    state = shelved(state) if GAME in changed else state
    was, now = before.profile.shelf, state.profile.shelf
    if was is not now:
        changed |= {key for key in {*was, *now} if was.get(key) != now.get(key)}
    if not changed:
        return state
    keys = _in_order(state, changed | state.tab.unsaved)
    return storing(replace(state, tab=state.tab._replace(unsaved=frozenset())), *keys)


def shelved(state: State) -> State:
    return _with_shelf(state, shelf.holding(state.profile.shelf, state.saved))


def storing(state: State, *keys: str) -> State:
    return (
        state if state.tab.read_only else state.asking(*(Store(k, text_of(state, k)) for k in keys))
    )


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
        if rescued := error.rescued:
            with suppress(HeartsError):  # its copy on the shelf may be whole
                rescued = game.read_game(state.profile.shelf.get(rescued.key, ""))
            state = state.resuming(rescued)
        notice = words.damaged_game(error, resumed=bool(rescued) or state.saved.in_progress)
    except HeartsError as error:
        what = "learning progress was" if key == LEARNING else f"{name} were"
        notice = f"Your saved {what} damaged. {error} A copy has been kept."
    return storing(state.told(notice).asking(Store(key + DAMAGED, text)), key)


def refused(state: State, failure: Unsaved) -> State:
    """To make room, the oldest finished game loses its moves. Its result stays, and all else."""
    tab, kept = state.tab, state.profile.shelf
    unsaved = tab.unsaved | {failure.key, *failure.skipped}
    spare = [e.key for e in state.profile.games if e.over and e.whole and e.key != state.saved.key]
    entry = shelf.read(kept.get(failure.key, ""))
    # Damaged text that could not be copied stays where it is, as its only copy.
    read_only = tab.read_only or failure.key.endswith(DAMAGED)
    if entry and not entry.whole and failure.kept:  # not even less can be written
        state = _with_shelf(state, {**kept, failure.key: failure.kept})
        unsaved -= {failure.key}
    elif failure.full and spare and not read_only:
        state = _with_shelf(state, {**kept, spare[-1]: shelf.thinned(kept[spare[-1]])})
        state = replace(state, tab=tab._replace(unsaved=frozenset()))
        return storing(state, spare[-1], *_in_order(state, unsaved - {spare[-1]}))
    state = state if tab.warned else state.told(words.unsaved(failure.full))
    return replace(state, tab=tab._replace(read_only=read_only, unsaved=unsaved, warned=True))


def caught_up(before: State, change: Elsewhere) -> State:
    """Another tab on the same game is followed. One on another game is left to it."""
    key, text = change
    saved, kept, state = before.saved, before.profile.shelf, before
    if key.startswith(game.SHELF):
        state = _with_shelf(state, {**kept, key: text} if text else shelf.without(kept, key))
        if not text:  # it may have gone into the totals, and must not go in again
            gone = key == saved.key and saved.game.over
            return state.noting(saved.notes._replace(counted=True)) if gone else state
    elif key != GAME:
        return loaded(state, key, text)
    entry = shelf.read(text)
    if (entry.key != saved.key) if entry else (key != GAME):
        return state
    if text == kept.get(saved.key):
        return state
    state = loaded(state, GAME, text)
    if state.effects or state.saved.game == saved.game:
        same_table = state.saved[:3] == saved[:3] or not isinstance(before.screen, Play)
        return replace(state, screen=before.screen) if same_table else state
    state = state.at(replace(state.table, following=True, remark=words.CAUGHT_UP))
    return replace(state, screen=before.screen) if _is_apart(before) else state


def advised(state: State) -> State:
    """Once there is something to lose, say once that the browser may erase it."""
    if not state.tab.erasable or not state.table.scoring:
        return state
    if len(state.saved.game.hands) < HANDS_TO_LOSE and not state.profile.record.games:
        return state
    state = replace(state.told(words.ERASABLE), tab=state.tab._replace(erasable=False))
    return state.asking(Store(ADVISED, "1"))


def _parts(state: State) -> dict[str, Any]:
    return {
        STATISTICS: state.profile.statistics,
        GAME: state.saved,
        SETTINGS: state.profile.settings,
        LEARNING: state.profile.learning,
    }


def text_of(state: State, key: str) -> str | None:
    kept = state.profile.shelf
    if key not in FORMATS or (key == GAME and state.saved.key in kept and not state.effects):
        return kept.get(state.saved.key if key == GAME else key)
    return write_document(FORMATS[key].to_document(_parts(state)[key]))


def _in_order(state: State, keys: Iterable[str]) -> list[str]:
    """A refusal stops the later writes. So a game is counted before it leaves the shelf, and is on
    the shelf before another takes its place."""
    places = {STATISTICS: 0, GAME: 2, state.saved.key: 3, SETTINGS: 4, LEARNING: 5}
    return sorted(keys, key=lambda key: (places.get(key, 1), key in state.profile.shelf, key))


def _with_shelf(state: State, kept: shelf.Shelf) -> State:
    return replace(state, profile=state.profile._replace(shelf=kept))


def _is_apart(state: State) -> bool:
    """Whether the screen on show has nothing to do with the saved game."""
    return state.reviewed is not state.saved or not isinstance(state.task, Review | None)
