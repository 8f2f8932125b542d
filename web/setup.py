"""What makes one game the same as another."""

from typing import NamedTuple

from hearts.rules import Rules

LEVELS = ("steady",)
DEFAULT_LEVEL = "steady"


class Setup(NamedTuple):
    number: int
    rules: Rules = Rules()
    level: str = DEFAULT_LEVEL
