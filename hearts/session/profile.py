"""All that is kept about the person."""

from collections.abc import Mapping
from typing import NamedTuple

from hearts.session.learning import Learning
from hearts.session.saves.game import Entry
from hearts.session.settings import Settings
from hearts.session.shelf import counted_in, entries
from hearts.session.statistics import Statistics


class Profile(NamedTuple):
    settings: Settings = Settings()
    statistics: Statistics = Statistics()  # of the games that have left the shelf
    learning: Learning = Learning()
    shelf: Mapping[str, str] = {}

    @property
    def games(self) -> list[Entry]:
        return entries(self.shelf)

    @property
    def record(self) -> Statistics:
        """Of every game."""
        return counted_in(self.statistics, self.shelf)

    @property
    def is_new(self) -> bool:
        """Whether to offer the first hand unasked."""
        return not (self.learning.invited or self.shelf or self.statistics.games)
