"""Moving cards. Each is drawn where it ends up, and animated from or to somewhere else."""

from typing import Any, NamedTuple

from js import document, window

from web import motion
from web.browser.ffi import plain
from web.motion import Flight
from web.state import State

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


class Launch(NamedTuple):
    """A card of the hand in the air, which the card in the trick is to take over from."""

    takeoff: Takeoff
    animation: Any


def launch(before: State | None, after: State) -> Launch | None:
    flight = None if after.instant else motion.tapped_card(before, after)
    if not flight:
        return None
    card = document.querySelector(flight.place)
    start, slot = _box(card), _box(document.querySelector(motion.PERSONS_SLOT))
    if not start or not slot:
        return None
    duration = 0 if _REDUCED_MOTION.matches else motion.duration(after)
    frames = {"transform": ["none", _transform(start, slot, slot.width / start.width)]}
    timing = {"id": _NAME, "duration": duration, "easing": _EASING, "fill": "forwards"}
    return Launch(Takeoff(flight, start), card.animate(plain(frames), plain(timing)))


def lift(before: State | None, after: State) -> bool:
    """Raise a card that has been chosen, ahead of the drawing that will keep it there."""
    card = None if after.instant else motion.lifted_card(before, after)
    if card:
        element = document.querySelector(card)
        element.setAttribute("aria-pressed", "true")
        element.classList.add("raised")
    return bool(card)


def prepare(before: State | None, after: State) -> list[Takeoff]:
    """Measure, before the page changes, the places that cards will fly from or to."""
    if after.instant or _REDUCED_MOTION.matches:
        return []
    if before and (not motion.is_continuous(before, after) or after.last_trick):
        for animation in document.getAnimations():
            if animation.id == _NAME:
                animation.cancel()
    flights = motion.flights(before, after)
    return [Takeoff(flight, _box(document.querySelector(flight.place))) for flight in flights]


def fly(takeoffs: list[Takeoff], state: State, launched: Launch | None) -> None:
    for takeoff in takeoffs:
        _fly(takeoff, state)
    if launched:
        animation = not _REDUCED_MOTION.matches and _fly(launched.takeoff, state)
        if animation and (began := launched.animation.startTime):
            animation.startTime = began
        launched.animation.cancel()


def _fly(takeoff: Takeoff, state: State) -> Any:
    flight, element = takeoff.flight, document.querySelector(takeoff.flight.card)
    here, there = _box(element), takeoff.place or _box(document.querySelector(flight.place))
    if not here or not there:
        return None
    from_card = "data-card" in flight.place
    size = there.width / here.width if from_card else SMALLEST
    frames = [
        {"transform": _transform(here, there, size), "opacity": int(from_card)},
        {"opacity": 1, "offset": 0.3},
        {"transform": "none", "opacity": 1},
    ]
    timing = {
        "id": _NAME,
        "duration": motion.duration(state),
        "delay": flight.delay,
        "easing": _EASING,
        "direction": "reverse" if flight.leaving else "normal",
        "fill": "forwards" if flight.leaving else "backwards",
    }
    return element.animate(plain(frames), plain(timing))


def _transform(here: Box, there: Box, size: float) -> str:
    return f"translate({there.x - here.x:.1f}px,{there.y - here.y:.1f}px) scale({size:.3f})"


def _box(element: Any) -> Box | None:
    found = element and element.getBoundingClientRect()
    if not found or not (width := found.width):
        return None
    return Box(found.x + width / 2, found.y + found.height / 2, width)
