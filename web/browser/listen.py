"""DOM events -> actions. The listeners are few, delegated and made once."""

from collections.abc import Callable
from typing import Any

from js import document
from pyodide.ffi import create_proxy

from web.browser import focus
from web.keys import SHORTCUTS
from web.taps import Tap, TapGuard

CONTROLS = "#page :is(button[data-action], #hand button, a, label)"
HAND_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
REVIEW_KEYS = {"ArrowLeft": "step-back", "ArrowRight": "step-on", "Escape": "leave-review"}


class Listener:
    def __init__(
        self, act: Callable[[str, str], None], upload: Callable[[Any], None], guarded: bool
    ) -> None:
        self._act, self._upload = act, upload
        self._guard = TapGuard() if guarded else None
        handlers = {
            "click": self._click,
            "keydown": self._key,
            "change": self._change,
            "submit": self._submit,
            "close": self._close,
        }
        for name, handler in handlers.items():
            document.addEventListener(name, create_proxy(handler), True)  # `close` does not bubble

    def _click(self, event: Any) -> None:
        target = event.target
        if not (control := target.closest(CONTROLS)):
            # That is its backdrop, unless a drag that selects a field's text has ended there.
            outside = target.tagName == "DIALOG" and document.activeElement.tagName != "INPUT"
            if outside and self._admits("close", event):
                self._act("close", "")
            return
        attribute = control.getAttribute
        if card := attribute("data-card"):
            if self._admits(attribute("data-gesture"), event):
                self._act("card", card)
            return
        action = attribute("data-action")
        if not self._admits(action or "setting", event):
            event.preventDefault()
        elif action:
            self._act(action, attribute("data-value") or "")

    def _admits(self, gesture: str, event: Any) -> bool:
        place = (event.clientX, event.clientY) if event.detail else None
        return not self._guard or self._guard.admits(Tap(gesture, event.timeStamp, place))

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends a keydown without one
        if key == "Enter" and event.repeat:
            event.preventDefault()
        elif event.ctrlKey or event.metaKey or event.altKey or document.querySelector("dialog"):
            return
        elif key in REVIEW_KEYS and document.getElementById("review"):
            self._act(REVIEW_KEYS[key], "")
        elif key in HAND_KEYS and focus.move_in_hand(key):
            event.preventDefault()
        elif key.lower() in SHORTCUTS and not event.repeat:
            self._act("key", key.lower())

    def _change(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            self._upload(field)
        elif field.type in ("radio", "checkbox"):
            value = field.value if field.type == "radio" else field.checked
            self._act("setting", f"{field.name}={value}")

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        form = event.target
        self._act(form.getAttribute("data-submit"), form.querySelector("input").value)

    def _close(self, _: Any) -> None:
        self._act("close", "")
