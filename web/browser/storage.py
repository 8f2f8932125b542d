"""localStorage and sessionStorage. Where they are blocked, merely naming them throws."""

from contextlib import suppress
from functools import cache
from typing import Any

from js import window
from pyodide.ffi import JsException

from web.events import Elsewhere, Unsaved
from web.session.loading import KEYS

PACE_KEY = "hearts:pace"


class Storage:
    """Our part of localStorage, with what this tab last saw there."""

    def __init__(self) -> None:
        self.known = {key: text for key in KEYS if (text := _read(key)) is not None}

    def write(self, key: str, text: str) -> Unsaved | None:
        try:
            _method("setItem")(key, text)
        except (JsException, AttributeError) as error:
            return Unsaved(key, full="Quota" in str(error))
        self.known[key] = text
        return None

    def has_changed(self, key: str) -> bool:
        return _read(key) != self.known.get(key)

    def changes(self) -> list[Elsewhere]:
        found = [Elsewhere(key, text) for key in KEYS if (text := _read(key)) is not None]
        changes = [change for change in found if change.text != self.known.get(change.key)]
        self.known.update(changes)
        return changes


@cache
def _method(name: str) -> Any:
    return getattr(window.localStorage, name)


def _read(key: str) -> str | None:
    with suppress(JsException, AttributeError):
        text = _method("getItem")(key)
        return text if isinstance(text, str) else None  # a missing key gives jsnull
    return None


def was_instant() -> bool:
    with suppress(JsException, AttributeError):
        return bool(window.sessionStorage.getItem(PACE_KEY) == "instant")
    return False


def remember_instant(instant: bool) -> None:
    with suppress(JsException, AttributeError):
        if instant:
            window.sessionStorage.setItem(PACE_KEY, "instant")
        else:
            window.sessionStorage.removeItem(PACE_KEY)
