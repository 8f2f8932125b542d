"""The file that carries everything to another device."""

import json
from typing import NamedTuple

from hearts.errors import HeartsError, MalformedError
from hearts.session.saves import game, settings, statistics
from hearts.session.saves.document import NewerError, check_version, field, parse
from hearts.session.settings import Settings
from hearts.session.statistics import Statistics

VERSION = 1
MARK = "hearts"
MAX_BYTES = 1_000_000  # a full one takes 30,000


class Backup(NamedTuple):
    saved: game.Saved
    settings: Settings
    statistics: Statistics


def write_backup(backup: Backup) -> str:
    document = {
        "app": MARK,
        "version": VERSION,
        "game": game.to_document(backup.saved),
        "settings": settings.to_document(backup.settings),
        "statistics": statistics.to_document(backup.statistics),
    }
    return json.dumps(document, indent=1) + "\n"


def read_backup(content: bytes) -> Backup:
    if len(content) > MAX_BYTES:
        raise MalformedError(f"It is larger than the limit of {MAX_BYTES // 10**6} MB.")
    document = parse(_text(content), MAX_BYTES)
    if document.get("app") != MARK:
        raise MalformedError("It was not exported from Hearts.")
    check_version(document, VERSION)
    parts = []
    for name, part in (("game", game), ("settings", settings), ("statistics", statistics)):
        found = field(document, name, dict)
        try:
            parts.append(part.from_document(check_version(found, part.VERSION)))
        except NewerError:
            raise
        except HeartsError as error:
            raise MalformedError(f"Its “{name}” is damaged. {error}") from error
    return Backup(*parts)


def _text(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise MalformedError("It is not a text file.") from error
    # Mail and word processors turn spaces into no-break ones, and old tools add an end mark.
    text = text.lstrip("\ufeff").replace("\xa0", " ").strip("\0\x1a\r\n ")
    return text.strip("`").removeprefix("json")  # a chat program's fence
