"""Thought that can be paused: a generator that yields every few milliseconds, then answers."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Thinking = Generator[None, None, T]


def finish(thinking: Thinking[T]) -> T:
    """Think it through without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            answer: T = end.value
            return answer
