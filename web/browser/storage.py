"""localStorage and sessionStorage. Where they are blocked, merely naming them throws."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from hearts.session.events import Elsewhere, Erasable, Unsaved
from hearts.session.saves.game import SHELF
from hearts.session.state import State
from hearts.session.storage import ADVISED, FORMATS, GAME, text_of
from web.screens import loading

# In sessionStorage, which is a tab's own.
PACE_KEY, TAB_KEY = "hearts:pace", "hearts:tab"


class Storage:
    """Our part of localStorage, with what this tab last saw there."""

    def __init__(self) -> None:
        self.known = _read_all()
        self._pictured: object = None

    def write(self, key: str, text: str | None) -> Unsaved | None:
        try:
            if text is None:
                _method("removeItem")(key)
                self.known.pop(key, None)
            else:
                _method("setItem")(key, text)
                if _is_read(key):
                    self.known[key] = text
        except (JsException, AttributeError) as error:
            return Unsaved(key, "Quota" in str(error), self.known.get(key, ""))
        return None

    def keep_picture(self, state: State) -> None:
        """For the next visit. One that cannot be stored is simply not there."""
        text, names = self.known.get(GAME, ""), state.profile.settings.names
        if self._pictured != (text, names) and text == text_of(state, GAME):
            self._pictured = text, names
            self.write(loading.KEY, loading.picture(state, text))

    def has_changed(self, key: str) -> bool:
        return _read(key) != self.known.get(key)

    def changes(self) -> list[Elsewhere]:
        before, self.known = self.known, _read_all()
        gone = {key: "" for key in before if key.startswith(SHELF)}
        found = (gone | self.known).items()
        return [Elsewhere(key, text) for key, text in found if text != before.get(key)]


def _is_read(key: str) -> bool:
    return key in FORMATS or key.startswith(SHELF)


def _read_all() -> dict[str, str]:
    with suppress(JsException, AttributeError):
        keys = filter(_is_read, window.Object.keys(window.localStorage))
        return {key: text for key in sorted(keys, reverse=True) if (text := _read(key)) is not None}
    return {}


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


def recall(key: str) -> str:
    with suppress(JsException, AttributeError):
        return window.sessionStorage.getItem(key) or ""
    return ""


def remember(key: str, text: str) -> None:
    with suppress(JsException, AttributeError):
        window.sessionStorage.setItem(key, text)
