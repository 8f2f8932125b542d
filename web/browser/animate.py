"""Moving cards. Each is drawn where it ends up, and animated from or to somewhere else."""

from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import to_js

from web.table import motion
from web.table.model import TableModel
from web.table.motion import Flight

SMALLEST = 0.45  # a card's size as it leaves or reaches a player
_REDUCED_MOTION = window.matchMedia("(prefers-reduced-motion: reduce)")
_NAME = "flight"
_EASING = "cubic-bezier(.2,.7,.3,1)"


class Box(NamedTuple):
    x: float  # of its middle
    y: float
    width: float


class Takeoff(NamedTuple):
    flight: Flight
    place: Box | None  # None if it was not yet on the page


def prepare(before: TableModel, after: TableModel) -> list[Takeoff]:
    """Measure, before the page changes, the places that cards will fly from or to."""
    if _REDUCED_MOTION.matches:
        return []
    if not motion.is_continuous(before, after):
        for animation in document.getAnimations():
            if animation.id == _NAME:
                animation.cancel()
    flights = motion.flights(before, after)
    return [Takeoff(flight, _box(document.querySelector(flight.place))) for flight in flights]


def fly(takeoff: Takeoff, duration: int) -> None:
    flight, element = takeoff.flight, document.querySelector(takeoff.flight.card)
    here, there = _box(element), takeoff.place or _box(document.querySelector(flight.place))
    if not here or not there:
        return
    from_card = "data-card" in flight.place
    size = there.width / here.width if from_card else SMALLEST
    frames = [
        {"transform": _transform(here, there, size), "opacity": int(from_card)},
        {"opacity": 1, "offset": 0.3},
        {"transform": "none", "opacity": 1},
    ]
    timing = {
        "id": _NAME,
        "duration": duration,
        "delay": flight.delay,
        "easing": _EASING,
        "direction": "reverse" if flight.leaving else "normal",
        "fill": "forwards" if flight.leaving else "backwards",
    }
    element.animate(to_js(frames), to_js(timing))


def _transform(here: Box, there: Box, size: float) -> str:
    return f"translate({there.x - here.x:.1f}px,{there.y - here.y:.1f}px) scale({size:.3f})"


def _box(element: Any) -> Box | None:
    found = element and element.getBoundingClientRect()
    if not found or not (width := found.width):
        return None
    return Box(found.x + width / 2, found.y + found.height / 2, width)
