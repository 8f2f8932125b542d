"""One JSON value a line, in UTF-8, within limits that no line can get round."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import BinaryIO

from hearts.errors import MalformedError

MAX_LINE_BYTES = 65_536  # a position takes under 400; the rest is room for callers' own fields
MAX_NESTING = 32

# The closing quote is optional so that a string left open is scanned once, not from every quote.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line. One over the limit is cut short, so that it can be refused before it ends."""
    while line := source.readline(MAX_LINE_BYTES + len(b"\r\n")):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(MAX_LINE_BYTES)


def decode(line: bytes) -> object:
    content = line.removesuffix(b"\n").removesuffix(b"\r")
    if len(content) > MAX_LINE_BYTES:
        raise MalformedError(f"The line is too long: the limit is {MAX_LINE_BYTES:,} bytes.")
    text = _as_text(content)
    if not text.strip():
        raise MalformedError("The line is blank: send one JSON object a line.")
    if _too_deep(text):
        raise MalformedError(f"The JSON is nested too deeply: the limit is {MAX_NESTING} levels.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(
            f"The line is not JSON ({error.msg.removesuffix(' at')} at column {error.pos + 1}): "
            "send one whole object a line."
        ) from error
    except ValueError as error:  # Python will not read an integer of thousands of digits
        raise MalformedError("A number in the line has too many digits.") from error


def encode(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode() + b"\n"


def _as_text(content: bytes) -> str:
    if b"\0" in content:
        raise MalformedError("The line has zero bytes in it, as UTF-16 does: send UTF-8.")
    try:
        return content.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise MalformedError(f"The line is not UTF-8, at byte {error.start + 1}.") from error


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    changes = (_DEPTH_CHANGE.get(token, 0) for token in _STRING_OR_BRACKET.findall(text))
    return max(accumulate(changes)) > MAX_NESTING
