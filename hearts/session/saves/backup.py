"""The file that carries everything to another device."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from hearts.errors import HeartsError, MalformedError
from hearts.session.profile import Profile
from hearts.session.saves import game, learning, settings, statistics
from hearts.session.saves.document import (
    Document,
    NewerError,
    check_version,
    field,
    objects,
    parse,
    write_document,
)
from hearts.session.shelf import LIMIT, holding

T = TypeVar("T")

VERSION = 2
MARK = "hearts"
MAX_BYTES = 2_000_000  # a full one takes 400,000
MOST_GAMES = 2 * LIMIT  # several tabs may each add one to a full shelf


class Backup(NamedTuple):
    saved: game.Saved
    profile: Profile


def write_backup(backup: Backup) -> str:
    profile = backup.profile
    document = {
        "app": MARK,
        "version": VERSION,
        "game": game.to_document(backup.saved),
        "settings": settings.to_document(profile.settings),
        "statistics": statistics.to_document(profile.statistics),
        "learning": learning.to_document(profile.learning),
        "games": [json.loads(profile.shelf[entry.key]) for entry in profile.games],
    }
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def read_backup(content: bytes) -> Backup:
    if len(content) > MAX_BYTES:
        raise MalformedError(f"It is larger than the limit of {MAX_BYTES // 10**6} MB.")
    document = parse(_text(content), MAX_BYTES)
    if document.get("app") != MARK:
        raise MalformedError("It was not exported from Hearts.")
    check_version(document, VERSION)
    if document["version"] == 1:
        document = {**document, "learning": learning.to_document(Profile().learning), "games": []}
    saved, chosen, totals, progress = (
        _part(name, field(document, name, dict), form.VERSION, form.from_document)
        for name, form in {
            "game": game,
            "settings": settings,
            "statistics": statistics,
            "learning": learning,
        }.items()
    )
    rows = objects(document, "games", MOST_GAMES)
    shelf = dict(_part("games", row, game.VERSION, _kept) for row in rows)
    return Backup(saved, Profile(chosen, totals, progress, holding(shelf, saved)))


def _part(name: str, found: Document, version: int, read: Callable[[Document], T]) -> T:
    try:
        return read(check_version(found, version))
    except NewerError:
        raise
    except HeartsError as error:
        raise MalformedError(f"Its “{name}” is damaged. {error}") from error


def _kept(document: Document) -> tuple[str, str]:
    entry = game.entry_of(document)
    checked = game.to_document(game.from_document(document)) if entry.whole else document
    return entry.key, write_document(checked)


def _text(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise MalformedError("It is not a text file.") from error
    # Mail and word processors turn spaces into no-break ones, and old tools add an end mark.
    text = text.lstrip("\ufeff").replace("\xa0", " ").strip("\0\x1a\r\n ")
    return text.strip("`").removeprefix("json")  # a chat program's fence
