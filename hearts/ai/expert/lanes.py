"""Thousands of imagined deals at once.

Each imagined deal has one bit, its lane, in every integer. So a yes-or-no fact about all the deals
is one integer, and `a & b` decides "a and b" in all of them with one operation. `~` is never used:
negative integers are slow.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

Lanes = int  # the deals in which something is so
Planes = list[Lanes]  # the same for each card, rank, suit or seat


def union(planes: Iterable[Lanes]) -> Lanes:
    return reduce(or_, filter(None, planes), 0)


def without(lanes: Lanes, others: Lanes) -> Lanes:
    return lanes ^ (lanes & others)


def more_than(planes: Iterable[Lanes], limit: int) -> Planes:
    """Counts in each lane. Entry n has the lanes in which more than n of the planes are set."""
    counts = [0] * limit
    for lanes in filter(None, planes):
        for n in range(limit - 1, 0, -1):
            counts[n] |= counts[n - 1] & lanes
        counts[0] |= lanes
    return counts


def add_one(digits: Planes, lanes: Lanes) -> None:
    """Add 1, in those lanes, to a number whose binary digits are planes, the lowest first."""
    for place, digit in enumerate(digits):
        if not lanes:
            return
        digits[place], lanes = digit ^ lanes, digit & lanes


def repeated(lanes: Lanes, width: int, times: int) -> Lanes:
    """Copies side by side. `width` is a whole number of bytes."""
    return int.from_bytes(lanes.to_bytes(width // 8, "little") * times, "little")


def numbers(digits: Planes, width: int) -> Sequence[int]:
    """The number in each lane, from up to 16 binary digits."""
    ones, both = int.from_bytes(b"\1" * width, "big"), bytearray(2 * width)
    for half in (0, 1):
        spread = 0  # a byte to a lane
        for place, digit in enumerate(digits[8 * half : 8 * half + 8]):
            if digit:  # as text, each lane is a byte that ends in its bit
                spread |= (int.from_bytes(f"{digit:b}".encode(), "big") & ones) << place
        both[half::2] = spread.to_bytes(width, "little")
    return memoryview(both).cast("H").tolist()
