"""The person's preferences."""

from dataclasses import dataclass, replace
from typing import Any

from hearts.ai.levels import DEFAULT_LEVEL, LEVELS
from hearts.rules import TARGETS, Rules
from web.setup import Setup

# Every value that each setting can have. Forms and stored settings are both checked against this.
CHOICES: dict[str, tuple[Any, ...]] = {
    "target": TARGETS,
    "level": LEVELS,
    "hints": ("table", "expert"),
    "pace": ("relaxed", "normal", "quick"),
    "text": ("normal", "large"),
}


@dataclass(frozen=True)
class Settings:
    target: int = 100
    level: str = DEFAULT_LEVEL
    hints: str = "table"
    pace: str = "normal"
    text: str = "normal"

    def setup(self, number: int) -> Setup:
        """The game of that number, played as the person likes it."""
        return Setup(number, Rules(self.target), self.level)

    def chosen(self, name: str, value: str) -> "Settings":
        """The settings after a form has named one of the choices."""
        return replace(self, **{name: {str(choice): choice for choice in CHOICES[name]}[value]})
