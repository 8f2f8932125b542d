"""What a finger on a card means: a tap, however shaky, a throw, or a change of mind."""

from math import dist
from typing import Literal, NamedTuple

STILL_PIXELS = 5  # within these the browser makes a click by itself
SHAKE_PIXELS = 24
THROW_PIXELS = 60  # upwards
FLICK_SPEED = 0.4  # pixels a millisecond, upwards
FLICK_MILLISECONDS = 100  # over which that is measured


class Touch(NamedTuple):
    x: float
    y: float
    time: float  # milliseconds


def reach(path: list[Touch]) -> float:
    return max(dist(touch[:2], path[0][:2]) for touch in path)


def meaning(path: list[Touch]) -> Literal["click", "tap", "throw", "nothing"]:
    if reach(path) < SHAKE_PIXELS:
        return "click" if reach(path) < STILL_PIXELS else "tap"
    end = path[-1]
    lately = next(touch for touch in path if end.time - touch.time <= FLICK_MILLISECONDS)
    rise, speed = path[0].y - end.y, (lately.y - end.y) / max(1, end.time - lately.time)
    flicked = rise >= SHAKE_PIXELS and speed >= FLICK_SPEED
    return "throw" if flicked or rise >= THROW_PIXELS else "nothing"
