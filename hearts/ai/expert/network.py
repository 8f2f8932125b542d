"""The trained network, in plain Python.

A column of a matrix is one big integer with a 32-bit lane for each output, so one `*` and one `+`
do a whole column. Sums are exact integers and the rest is IEEE arithmetic: every machine agrees.
"""

import struct
from collections.abc import Sequence
from io import BytesIO
from math import fsum, sqrt
from operator import add, mul

MAGIC = b"hearts-net-2"
LEVELS = 4095  # inputs are rounded to this many steps, which keeps a sum inside its lane
ZERO, MIDDLE = 128, 1 << 31  # added to a weight and to a lane, so that neither is negative


class Layer:
    """Stored as inputs and outputs (uint16), a scale an output (float32), then a byte a weight."""

    def __init__(self, file: BytesIO) -> None:
        inputs, self._size = struct.unpack("<HH", file.read(4))
        self._scales = struct.unpack(f"<{self._size}f", file.read(4 * self._size))
        lanes, width = bytearray(4 * inputs * self._size), 4 * self._size
        lanes[::4] = file.read(inputs * self._size)
        self._columns = [
            int.from_bytes(lanes[start : start + width], "little")
            for start in range(0, len(lanes), width)
        ]
        self._ones = int.from_bytes(b"\1\0\0\0" * self._size, "little")

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        unit = (max(map(abs, inputs)) or 1) / LEVELS
        steps = [round(x / unit) if x else 0 for x in inputs]
        terms = [column * step for column, step in zip(self._columns, steps, strict=True) if step]
        total = sum(terms, (MIDDLE - ZERO * sum(steps)) * self._ones)
        lanes = struct.unpack(f"<{self._size}I", total.to_bytes(4 * self._size, "little"))
        return [(x - MIDDLE) * scale * unit for x, scale in zip(lanes, self._scales, strict=True)]


class Network:
    """The first layer, then pairs of layers that each add to the stream, then the last."""

    def __init__(self, data: bytes) -> None:
        file = BytesIO(data)
        if file.read(len(MAGIC)) != MAGIC:
            raise ValueError("not a file of weights")
        self._first, *middle, self._last = (Layer(file) for _ in range(file.read(1)[0]))
        self._blocks = list(zip(middle[::2], middle[1::2], strict=True))

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        stream = self._first(inputs)
        for up, down in self._blocks:
            hidden = [x * x if x > 0 else 0 for x in up(_normal(stream))]
            stream = list(map(add, stream, down(hidden)))
        return self._last(_normal(stream))


def _normal(values: Sequence[float]) -> list[float]:
    size = sqrt(fsum(map(mul, values, values)) / len(values) + 1e-6)
    return [x / size for x in values]
