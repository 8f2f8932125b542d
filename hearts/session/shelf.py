"""The games that are kept, the one on the table among them. Each is its saved text, by its key.

A text is read only when it is wanted, so a full shelf does not slow the table.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, reduce

from hearts.errors import HeartsError
from hearts.session.saves.document import read_document, write_document
from hearts.session.saves.game import VERSION, Entry, Saved, entry_of, to_document
from hearts.session.statistics import Statistics

Shelf = Mapping[str, str]

LIMIT = 50  # put aside, besides the one on the table


def entries(shelf: Shelf) -> list[Entry]:
    """The latest first. One that is damaged is left out, and left alone."""
    found = [entry for key, text in shelf.items() if (entry := read(text)) and entry.key == key]
    return sorted(found, key=lambda entry: (entry.notes.opened, entry.key), reverse=True)


@lru_cache(maxsize=2 * LIMIT)
def read(text: str) -> Entry | None:
    with suppress(HeartsError):
        return entry_of(read_document(text, VERSION))
    return None


def holding(shelf: Shelf, saved: Saved) -> Shelf:
    """A game in which the person has not moved is not worth keeping."""
    if not saved.begun:
        return without(shelf, saved.key)
    return {**shelf, saved.key: write_document(to_document(saved))}


def without(shelf: Shelf, key: str) -> Shelf:
    return {other: text for other, text in shelf.items() if other != key}


def thinned(text: str) -> str:
    """A finished game without its moves, which still counts in the statistics."""
    return write_document({**read_document(text, VERSION), "hands": []})


def counted_in(statistics: Statistics, shelf: Shelf) -> Statistics:
    return reduce(Statistics.including, reversed(entries(shelf)), statistics)
