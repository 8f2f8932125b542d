"""The person's record, as running totals: ten thousand games take no more room than fifty.

A finished game is added only when it leaves the table. Until then it is shown on top of the totals.
So a reload, or an undo from the final score, can never count it twice.
"""

from collections.abc import Mapping
from datetime import date
from operator import add
from typing import NamedTuple

from hearts.cards import QUEEN_OF_SPADES
from hearts.game import Game
from hearts.rules import place_of
from hearts.session.saves.game import Saved
from hearts.tricks import cards_won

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
    """Today's games finished on days in a row."""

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

    def including(self, saved: Saved) -> "Statistics":
        """With that game too, if it is finished."""
        if not saved.game.over:
            return self
        level, notes, tally = saved.level, saved.notes, _tally(saved.game)
        result = Result(level, notes.helped, tally.points, tally.hands)
        others = [each for each in self.recent if each.level != level]
        return Statistics(
            {**self.tallies, (level, notes.helped): self.tally(level, notes.helped).plus(tally)},
            (*others, *[*self.trend(level), result][-TREND_GAMES:]),
            self.streak.with_day(notes.day),
            {**self.streaks, level: self.streak_at(level).with_day(notes.day)},
        )


def _tally(game: Game) -> Tally:
    place = place_of(0, game.totals)
    moons = sum(game.rules.shooter(hand.tricks) == 0 for hand in game.hands)
    queens = sum(QUEEN_OF_SPADES in cards_won(hand.tricks)[0] for hand in game.hands)
    places = tuple(int(each == place) for each in range(4))
    return Tally(places, len(game.hands), game.totals[0], queens - moons, moons)
