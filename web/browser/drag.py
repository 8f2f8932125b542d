"""A card under a finger or the mouse. `web.drags` says what the movement means."""

from collections.abc import Callable
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy

from web.drags import SHAKE_PIXELS, Touch, meaning, reach


class Dragger:
    def __init__(self, release: Callable[[Any, Any, bool], None]) -> None:
        """`release` is given the card, the event, and whether it was thrown or only tapped."""
        self._release, self._on_move = release, create_proxy(self._move)
        self._card: Any = None
        self._pointer, self._path, self._lifted = 0, list[Touch](), False
        self.spent = False  # the click that follows this press has been dealt with
        handlers = {"pointerdown": self._down, "pointerup": self._up, "pointercancel": self.cancel}
        for name, handler in handlers.items():
            document.addEventListener(name, create_proxy(handler))

    def cancel(self, _event: Any = None) -> bool:
        """Let any card spring back, and say whether there was one."""
        card, self._card = self._card, None
        if card:
            document.removeEventListener("pointermove", self._on_move)
            self.spent = True
            if self._lifted:
                card.removeAttribute("data-dragged")
                card.style.transform = ""
        return bool(card)

    def _down(self, event: Any) -> None:
        self.cancel()
        self.spent = False
        if not event.button and (card := event.target.closest("#hand button")):
            self._card, self._pointer, self._path = card, event.pointerId, [_touch(event)]
            self._lifted = False
            document.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        start, now = self._path[0], _touch(event)
        self._path.append(now)
        if not self._lifted and reach(self._path) >= SHAKE_PIXELS:
            self._lifted = True
            self._card.setAttribute("data-dragged", "")
        if self._lifted:
            self._card.style.transform = f"translate({now.x - start.x}px,{now.y - start.y}px)"

    def _up(self, event: Any) -> None:
        if not self._card or event.pointerId != self._pointer:
            return
        meant = meaning([*self._path, _touch(event)])
        if meant in ("tap", "throw"):  # first, so that the card flies on from where it is
            self._release(self._card, event, meant == "throw")
        self.cancel()
        self.spent = meant != "click"


def _touch(event: Any) -> Touch:
    return Touch(event.clientX, event.clientY, event.timeStamp)
