"""Thought that can be paused: a generator that yields every few milliseconds, then answers."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Thinking = Generator[None, None, T]


def at_once(work: Callable[[], T]) -> Thinking[T]:
    """Short work, put off until it is asked for."""
    yield
    return work()


def finish(thinking: Thinking[T]) -> T:
    """Think it through without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            answer: T = end.value
            return answer
