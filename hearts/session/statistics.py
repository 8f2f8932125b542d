"""The person's record, as running totals: ten thousand games take no more room than fifty.

A finished game is added only when it leaves the shelf. Until then it is shown on top of the totals.
So no reload, undo or second tab can count it twice.
"""

from collections.abc import Mapping
from datetime import date
from operator import add
from typing import NamedTuple

from hearts.rules import place_of
from hearts.session.saves.game import Entry

TREND_GAMES = 50  # at each level


class Tally(NamedTuple):
    places: tuple[int, ...] = (0, 0, 0, 0)  # games in which the person came first, second, …
    hands: int = 0
    points: int = 0
    queens: int = 0  # not counting those taken in a moon
    moons: int = 0

    @property
    def games(self) -> int:
        return sum(self.places)

    def plus(self, other: "Tally") -> "Tally":
        return Tally(tuple(map(add, self.places, other.places)), *map(add, self[1:], other[1:]))


class Result(NamedTuple):
    level: str
    helped: bool
    points: int
    hands: int


class Streak(NamedTuple):
    """Days in a row."""

    last: date | None = None
    days: int = 0
    best: int = 0

    def with_day(self, day: date | None) -> "Streak":
        if not day or (self.last and day <= self.last):
            return self
        days = 1 + (self.days if self.last and (day - self.last).days == 1 else 0)
        return Streak(day, days, max(days, self.best))

    def alive(self, today: date) -> int:
        return self.days if self.last and (today - self.last).days <= 1 else 0


class Statistics(NamedTuple):
    tallies: Mapping[tuple[str, bool], Tally] = {}  # by level, and whether with hints or undo
    recent: tuple[Result, ...] = ()
    streak: Streak = Streak()  # at any level
    streaks: Mapping[str, Streak] = {}  # by level

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    def tally(self, level: str, helped: bool) -> Tally:
        return self.tallies.get((level, helped), Tally())

    def streak_at(self, level: str) -> Streak:
        return self.streaks.get(level, Streak())

    def trend(self, level: str) -> list[Result]:
        return [result for result in self.recent if result.level == level]

    def with_day(self, level: str, day: date | None) -> "Statistics":
        """With today's game finished on that day. To add a day again changes nothing."""
        streaks = {**self.streaks, level: self.streak_at(level).with_day(day)}
        return self._replace(streak=self.streak.with_day(day), streaks=streaks) if day else self

    def including(self, entry: Entry) -> "Statistics":
        """With that game too, if it is finished."""
        if not entry.over or entry.notes.counted:
            return self
        level, helped, points = entry.setup.level, entry.notes.helped, entry.totals[0]
        places = tuple(int(each == place_of(0, entry.totals)) for each in range(4))
        tally = Tally(places, entry.hands, points, entry.queens, entry.moons)
        others = [each for each in self.recent if each.level != level]
        trend = [*self.trend(level), Result(level, helped, points, entry.hands)]
        return self.with_day(level, entry.notes.day)._replace(
            tallies={**self.tallies, (level, helped): self.tally(level, helped).plus(tally)},
            recent=(*others, *trend[-TREND_GAMES:]),
        )
