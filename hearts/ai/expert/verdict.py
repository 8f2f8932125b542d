"""What a search has found."""

from typing import NamedTuple

from hearts.cards import Cards


class Estimate(NamedTuple):
    """One card, or one pass. Its costs are in points a hand; see `stakes`."""

    cards: Cards
    shooting: bool  # it is best followed by a try for the moon
    cost: float
    loss: float  # how much more it costs than the best, in the same imagined deals
    error: float  # the standard error of `loss`
    queen: float  # the chance of taking the Q♠ without shooting the moon
    own_moon: float  # the chance of shooting it
    their_moon: float  # the chance that another player does
    jack: float = 0  # the chance of taking the J♦, under the rule that makes it count


class Verdict(NamedTuple):
    estimates: tuple[Estimate, ...]  # every legal card, or each pass tried; the best first
    for_the_win: bool  # the game is near its end, and costs also weigh the chance of winning it

    @property
    def best(self) -> Estimate:
        return self.estimates[0]
