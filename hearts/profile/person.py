"""All that is kept about the person."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from hearts.ai.levels import LEVELS
from hearts.profile import shelf
from hearts.profile.games import KeptGame, Saved
from hearts.profile.learning import Learning
from hearts.profile.ledger import Ledger
from hearts.profile.results import Result, key_of
from hearts.profile.settings import Settings
from hearts.profile.shelf import Shelf
from hearts.profile.skill import Skill, summed
from hearts.profile.statistics import Statistics
from hearts.profile.streak import Streak
from hearts.setup import Setup


@dataclass(frozen=True)
class Profile:
    settings: Settings = Settings()
    learning: Learning = field(default_factory=Learning)
    shelf: Shelf = field(default_factory=dict)
    ledger: Ledger = Ledger()
    balances: Mapping[str, Statistics] = field(default_factory=dict)  # by level
    streak: Streak = Streak()  # of today's games

    @cached_property
    def games(self) -> list[KeptGame]:
        return shelf.latest_first(self.shelf)

    def statistics_by_rules(self, level: str) -> dict[tuple[str, ...], Statistics]:
        results = [result for result in self.ledger.results if result.level == level]
        return self.balances.get(level, Statistics()).by_rules(results)

    @property
    def games_finished(self) -> int:
        by_level = map(self.statistics_by_rules, LEVELS)
        return sum(each.games for by_rules in by_level for each in by_rules.values())

    @cached_property
    def skills(self) -> list[Skill]:
        """Game by game. One that has no skill in the ledger yet counts as far as it is graded."""
        graded = {each.key: (each.order, each.skill) for each in self.ledger.results if each.skill}
        for game in reversed(self.games):
            if game.notes.skill and not self.is_replay(game):
                graded.setdefault(key_of(game.setup), (game.notes.order, summed(game.notes.skill)))
        return [skill for _, skill in sorted(graded.values(), key=lambda pair: pair[0])]

    @property
    def has_results(self) -> bool:
        return bool(self.ledger.size or self.balances)

    @property
    def has_games(self) -> bool:
        return bool(self.shelf) or self.has_results

    @property
    def is_new(self) -> bool:
        """Whether to offer the first hand unasked."""
        return not (self.learning.invited or self.has_games)

    def next_order(self, seconds: int) -> int:
        """A place in the order of play: by the clock, unless that has been set back."""
        return max([seconds, *(game.notes.order + 1 for game in self.shelf.values())])

    def has_finished(self, setup: Setup) -> bool:
        """A finished game has no line only if an earlier release counted it."""
        return bool(self.ledger.get(key_of(setup))) or any(
            game.notes.ended and game.setup.same_game(setup) for game in self.shelf.values()
        )

    def is_replay(self, game: Saved | KeptGame) -> bool:
        return game.notes.replay or (not game.notes.ended and self.has_finished(game.setup))

    def has_played(self, number: int) -> bool:
        kept = (game.setup.number for game in self.shelf.values())
        return self.ledger.has_number(number) or number in kept

    def with_results(self, results: Iterable[Result]) -> "Profile":
        return replace(self, ledger=self.ledger.with_results(results))

    def with_day(self, day: date) -> "Profile":
        return self if day in self.streak.days else replace(self, streak=self.streak.with_day(day))

    def with_figures(self, game: KeptGame, complete: bool = True) -> "Profile":
        """Fill in the game's line with its par, and with its skill if no more will be graded."""
        known = self.ledger.get(key_of(game.setup))
        if not known or game.notes.replay or known.summary != game.summary:
            return self
        latest = Result.of(game, known.day)
        filled = known.filled_from(latest if complete else replace(latest, skill=None))
        return self if filled == known else self.with_results([filled])

    def without_games(self, games: Iterable[KeptGame]) -> "Profile":
        """Their moves go. Their results stay in the ledger."""
        profile = self
        for game in games:
            profile = replace(
                profile.with_figures(game), shelf=shelf.without(profile.shelf, game.id)
            )
        return profile

    def merged(self, other: "Profile") -> "Profile":
        """The same in either order, but for the settings, which stay this one's."""
        balances = dict(self.balances)
        for level, balance in other.balances.items():
            balances[level] = balance.merged(balances.get(level, balance))
        return Profile(
            self.settings,
            self.learning.merged(other.learning),
            shelf.merged(self.shelf, other.shelf),
            self.ledger.with_results(other.ledger.results),
            balances,
            self.streak.merged(other.streak),
        )
