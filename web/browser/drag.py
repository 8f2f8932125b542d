"""A card under a finger or the mouse. `web.drags` says what the movement means."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy

from web.drags import SHAKE_PIXELS, Touch, meaning, reach


@dataclass(frozen=True)
class Press:
    card: Any
    path: list[Touch]


class Dragger:
    """Each finger is followed by itself, since one may only be a thumb at rest."""

    def __init__(self, release: Callable[[Any, Any, bool], None]) -> None:
        """`release` is given the card, the event, and whether it was thrown or only tapped."""
        self._release, self._on_move = release, create_proxy(self._move)
        self._presses: dict[int, Press] = {}  # by pointer
        self._lifted: Any = None  # the card that is following its finger
        self.spent = False  # the click that follows this press has been dealt with
        handlers = {"pointerdown": self._down, "pointerup": self._up, "pointercancel": self._lost}
        for name, handler in handlers.items():
            document.addEventListener(name, create_proxy(handler))

    def cancel(self) -> bool:
        """Let any card spring back, and say whether there was one."""
        if not self._presses:
            return False
        document.removeEventListener("pointermove", self._on_move)
        if self._lifted:
            self._lifted.removeAttribute("data-dragged")
            self._lifted.style.transform = ""
        self._presses, self._lifted, self.spent = {}, None, True
        return True

    def _down(self, event: Any) -> None:
        if event.isPrimary:  # no other finger is down, whatever we have failed to hear
            self.cancel()
        self.spent = False
        if not event.button and not self._lifted and (card := event.target.closest("#hand button")):
            self._presses[event.pointerId] = Press(card, [_touch(event)])
            document.addEventListener("pointermove", self._on_move)
            # A finger has no use for the focus, and moving it off a played card costs a layout.
            if event.pointerType == "touch":
                event.preventDefault()

    def _move(self, event: Any) -> None:
        if not (press := self._presses.get(event.pointerId)):
            return
        start, now = press.path[0], _touch(event)
        press.path.append(now)
        if not self._lifted and reach(press.path) >= SHAKE_PIXELS:
            self._presses, self._lifted = {event.pointerId: press}, press.card
            press.card.setAttribute("data-dragged", "")
        if self._lifted:
            press.card.style.transform = f"translate({now.x - start.x}px,{now.y - start.y}px)"

    def _up(self, event: Any) -> None:
        if not (press := self._presses.get(event.pointerId)):
            return
        meant = meaning([*press.path, _touch(event)])
        if meant == "click" and not event.isPrimary:  # browsers make no click for a second finger
            meant = "tap"
        if meant in ("tap", "throw"):  # first, so that the card flies on from where it is
            self._release(press.card, event, meant == "throw")
            self.cancel()
        else:
            self._lost(event)
        self.spent = meant != "click"

    def _lost(self, event: Any) -> None:
        if list(self._presses) == [event.pointerId]:
            self.cancel()
        self._presses.pop(event.pointerId, None)


def _touch(event: Any) -> Touch:
    return Touch(event.clientX, event.clientY, event.timeStamp)
