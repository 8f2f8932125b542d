"""localStorage and sessionStorage. Where they are blocked, merely naming them throws."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from hearts.session.events import Elsewhere, Erasable, Unsaved
from hearts.session.saves.game import Saved
from hearts.session.storage import ADVISED, FORMATS, GAME
from web.screens import loading

PACE_KEY = "hearts:pace"


class Storage:
    """Our part of localStorage, with what this tab last saw there."""

    def __init__(self) -> None:
        self.known = {key: text for key in FORMATS if (text := _read(key)) is not None}
        self._pictured: object = None

    def write(self, key: str, text: str) -> Unsaved | None:
        try:
            _method("setItem")(key, text)
        except (JsException, AttributeError) as error:
            return Unsaved(key, full="Quota" in str(error))
        self.known[key] = text
        return None

    def keep_picture(self, saved: Saved, look: dict[str, str]) -> None:
        """For the next visit. One that cannot be stored is simply not there."""
        if GAME in self.known and self._pictured != (self.known[GAME], look):
            self._pictured = self.known[GAME], look
            self.write(loading.KEY, loading.picture(saved, self.known[GAME], look))

    def has_changed(self, key: str) -> bool:
        return _read(key) != self.known.get(key)

    def changes(self) -> list[Elsewhere]:
        found = [Elsewhere(key, text) for key in FORMATS if (text := _read(key)) is not None]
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


async def ask_to_persist(send: Callable[[Erasable], None]) -> None:
    """Or Safari clears storage after a week away. Firefox would ask the person, so is left."""
    navigator = window.navigator
    installed = window.matchMedia("(display-mode: standalone)").matches
    with suppress(JsException, AttributeError):
        if "Firefox" in navigator.userAgent or await navigator.storage.persist():
            return
        if not installed and not _read(ADVISED):
            send(Erasable())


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
