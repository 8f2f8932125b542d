"""Links and game numbers as people paste them."""

import re
from datetime import date
from urllib.parse import parse_qsl

from hearts.deals import parse_game_number
from hearts.errors import MalformedError

MAX_LINK_LENGTH = 2_000

_FRAGMENT = re.compile(r"#\S*")
_QUERY = re.compile(r'\?+([^\s<>"“”()\[\]]*)')
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp;)+")
_END_OF_SENTENCE = ".,;:!?…。'’»`*"


def link_parameters(text: str) -> dict[str, str]:
    """The query of the link in `text`. Of several links, the first that names a game counts."""
    if len(text) > MAX_LINK_LENGTH:
        raise MalformedError(
            f"That is too long to be a link: the limit is {MAX_LINK_LENGTH:,} characters."
        )
    queries = [_read(query) for query in _QUERY.findall(_FRAGMENT.sub("", text)) if "=" in query]
    return next((query for query in queries if "game" in query), queries[0] if queries else {})


def game_number(text: str, today: date) -> int:
    """The game that `text` names: by its number, as `today`, or with a link."""
    parameters = link_parameters(text)
    if "game" not in parameters and (parameters or "://" in text):
        raise MalformedError("That link has no game number. It should end like ?game=123456.")
    named = parameters.get("game", text)
    if named.strip().removesuffix(".").casefold() == "today":
        return game_of_the_day(today)
    return parse_game_number(named)


def game_of_the_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def _read(query: str) -> dict[str, str]:
    plain = _ESCAPED_AMPERSAND.sub("&", query).rstrip(_END_OF_SENTENCE)
    parameters: dict[str, str] = {}
    for name, value in parse_qsl(plain, keep_blank_values=True):
        parameters.setdefault(name, value)
    return parameters
