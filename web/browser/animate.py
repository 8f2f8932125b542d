"""Moving cards. Each is drawn where it ends up, and animated from or to somewhere else."""

from typing import Any

from js import document, window

from web import motion
from web.browser.ffi import plain
from web.motion import Flight
from web.state import State

Takeoff = tuple[Flight, Any]  # with the rectangle of its other place

_REDUCED_MOTION = window.matchMedia("(prefers-reduced-motion: reduce)")
_NAME = "flight"
SMALLEST = 0.45  # a card's size as it leaves or reaches a player


def prepare(before: State | None, after: State) -> list[Takeoff]:
    """Measure, before the page changes, the places that cards will fly from or to."""
    if after.instant or _REDUCED_MOTION.matches:
        return []
    if before and (not motion.is_continuous(before, after) or after.last_trick):
        for animation in document.getAnimations():
            if animation.id == _NAME:
                animation.cancel()
    return [(flight, _rectangle(flight.place)) for flight in motion.flights(before, after)]


def fly(takeoffs: list[Takeoff], state: State) -> None:
    for flight, measured in takeoffs:
        element, there = document.querySelector(flight.card), measured or _rectangle(flight.place)
        if not element or not there:
            continue
        here = element.getBoundingClientRect()
        across = there.x + there.width / 2 - here.x - here.width / 2
        down = there.y + there.height / 2 - here.y - here.height / 2
        from_card = "data-card" in flight.place
        size = there.width / here.width if from_card and here.width else SMALLEST
        away = {"transform": f"translate({across}px,{down}px) scale({size})", "opacity": +from_card}
        frames = [away, {"opacity": 1, "offset": 0.3}, {"transform": "none", "opacity": 1}]
        timing = {
            "id": _NAME,
            "duration": motion.duration(state),
            "delay": flight.delay,
            "easing": "cubic-bezier(.2,.7,.3,1)",
            "direction": "reverse" if flight.leaving else "normal",
            "fill": "forwards" if flight.leaving else "backwards",
        }
        element.animate(plain(frames), plain(timing))


def _rectangle(selector: str) -> Any:
    element = document.querySelector(selector)
    return element and element.getBoundingClientRect()
