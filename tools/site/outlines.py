"""Placing an SVG path by its numbers, so that many shapes can be joined in one path."""

import re
from collections.abc import Iterator

Point = tuple[float, float]

NUMBERS_TAKEN = {"M": 2, "L": 2, "Q": 4, "C": 6, "A": 7}


def placed(path: str, middle: Point, scale: float) -> str:
    """A path of absolute M, L, Q, C, A and Z, with its origin at `middle`. A negative scale turns
    it upside down. The result is in relative steps, so that equal shapes compress together."""
    steps, pen = [], (0.0, 0.0)
    for command, numbers in _commands(path):
        if command == "Z":
            steps.append("z")
            continue
        if command == "M":
            values = [middle[axis] + numbers[axis] * scale for axis in (0, 1)]
        else:
            arc, points = (numbers[:5], numbers[5:]) if command == "A" else ([], numbers)
            values = [radius * abs(scale) for radius in arc[:2]] + arc[2:]
            values += [(number - pen[axis % 2]) * scale for axis, number in enumerate(points)]
        letter = command if command == "M" else command.lower()
        steps.append(letter + " ".join(f"{round(value, 2) + 0:g}" for value in values))
        pen = (numbers[-2], numbers[-1])
    return "".join(steps)


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    for command, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in rest.split()]
        if len(numbers) != NUMBERS_TAKEN.get(command, 0):
            raise ValueError(f"Cannot place the path command {command}{rest}")
        yield command, numbers
