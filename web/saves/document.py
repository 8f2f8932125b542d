"""What every stored format shares: a JSON object with a version, read with suspicion."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from hearts.errors import HeartsError, MalformedError, quoted
from hearts.jsontext import NotJsonError, load_json

T = TypeVar("T")
Document = Mapping[str, Any]

MAX_LENGTH = 100_000  # characters; a long game takes 4,000


class NewerError(HeartsError):
    """Data from a later release, which this one must leave alone."""


def write_document(version: int, fields: Document) -> str:
    return json.dumps({"version": version, **fields}, separators=(",", ":"))


def read_document(text: str, version: int, max_length: int = MAX_LENGTH) -> Document:
    """The object in `text`, if it is of this version or an earlier one."""
    if len(text) > max_length:
        raise MalformedError(f"It is longer than the limit of {max_length:,} characters.")
    if not text.strip():
        raise MalformedError("It is empty.")
    try:
        document = load_json(text)
    except NotJsonError as error:
        cut = text.lstrip().startswith("{") and not text.rstrip().endswith("}")
        raise MalformedError("It is cut short." if cut else "It is not JSON.") from error
    return check_document(document, version)


def check_document(document: object, version: int) -> Document:
    if not isinstance(document, dict):
        raise MalformedError("It is not a JSON object.")
    found = field(document, "version", int)
    if found > version:
        raise NewerError("It comes from a newer release of Hearts.")
    if found < 1:
        raise MalformedError(f"There is no version {quoted(found)}.")
    return document


def field(document: Document, name: str, kind: type[T]) -> T:
    if name not in document:
        raise MalformedError(f"Its {quoted(name)} is missing.")
    value = document[name]
    if type(value) is not kind:  # exactly, since to Python a bool is an int
        raise MalformedError(f"Its {quoted(name)} cannot be {quoted(value)}.")
    return value


def choice(document: Document, name: str, choices: Sequence[T]) -> T:
    value = field(document, name, type(choices[0]))
    if value not in choices:
        raise MalformedError(f"Its {quoted(name)} cannot be {quoted(value)}.")
    return value
