"""What makes one game the same as another."""

from typing import NamedTuple

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.rules import Rules


class Setup(NamedTuple):
    number: int
    rules: Rules = Rules()
    level: str = DEFAULT_LEVEL
