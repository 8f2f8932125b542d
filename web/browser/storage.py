"""localStorage and sessionStorage. Where they are blocked, merely naming them throws."""

from contextlib import suppress

from js import Object, window
from pyodide.ffi import JsException

from web.events import Unsaved

PREFIX = "hearts:"
PACE_KEY = "hearts:pace"


def read_all() -> dict[str, str]:
    try:
        storage = window.localStorage
        return {key: storage.getItem(key) for key in Object.keys(storage) if key.startswith(PREFIX)}
    except (JsException, AttributeError, TypeError):
        return {}


def write(key: str, text: str) -> Unsaved | None:
    try:
        window.localStorage.setItem(key, text)
    except (JsException, AttributeError) as error:
        return Unsaved(full="Quota" in str(error))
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
