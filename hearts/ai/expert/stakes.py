"""What each way for a hand to end costs the player who is thinking.

The unit is a point taken. What counts is the gap to the others, so a moon of one's own is as good
as taking −13, and another's as bad as taking 13. Costs are whole hundredths, so that sums of them
are exact on every platform.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import sqrt

from hearts.ai.expert.lanes import numbers
from hearts.ai.expert.table import Table
from hearts.cards import DECK
from hearts.rules import ALL_POINTS, Rules, leaders
from hearts.view import View

Ending = int  # in binary: who took the J♦, who the Q♠, then the hearts taken by seats 2, 1 and 0

UNIT = 100
OWN_MOON_DOUBT = 2  # a moon that looks likely comes off a little less often than it is imagined to
LATE_GAME = 40  # with someone this near the target, the chance of winning starts to count
WIN_WORTH = 36  # the points that turn a sure loss into a sure win; see `_cost`
POINTS_SHARE = 0.35  # what points still count for then, so that a lost game is played sensibly
POINTS_A_HAND = 9  # how fast the highest score rises
SWING = 7  # the lead that multiplies the odds of winning by e, with one hand to go


def endings(table: Table) -> Sequence[Ending]:
    digits = [*table.hearts[0], *table.hearts[1], *table.hearts[2]]
    for takers in (table.queen, table.jack)[: 1 + table.rules.jack]:
        digits += [takers[1] | takers[3], takers[2] | takers[3]]
    return numbers(digits, table.everywhere.bit_length())


def queen_taker(ending: Ending) -> int:
    return ending >> 12 & 3


def jack_taker(ending: Ending) -> int:
    return ending >> 14


def taken(ending: Ending) -> list[int]:
    points = [ending & 15, ending >> 4 & 15, ending >> 8 & 15]
    points.append(13 - sum(points))
    points[queen_taker(ending)] += 13
    return points


@cache
def shooter(ending: Ending) -> int | None:
    points = taken(ending)
    return points.index(ALL_POINTS) if ALL_POINTS in points else None


def is_late(view: View) -> bool:
    return max(view.scores) > 0 and max(view.scores) + LATE_GAME >= view.rules.target


class Costs(dict[Ending, int]):
    """Each ending's cost, worked out when it is first met. No `scores` means points alone."""

    def __init__(self, rules: Rules, scores: tuple[int, ...] | None) -> None:
        self.rules, self.scores = rules, scores
        self._plain_total = rules.points(tuple(DECK))

    def __missing__(self, ending: Ending) -> int:
        self[ending] = cost = round(UNIT * self._cost(ending))
        return cost

    def _cost(self, ending: Ending) -> float:
        score = self.rules.score_of(taken(ending), jack_taker(ending))
        cost = score[0] - (sum(score) - self._plain_total) / 4
        if self.scores:
            totals = [old + new for old, new in zip(self.scores, score, strict=True)]
            cost = POINTS_SHARE * cost + WIN_WORTH * (1 - win_chance(totals, self.rules))
        return cost + OWN_MOON_DOUBT * (shooter(ending) == 0)


@lru_cache(maxsize=8)
def costs(rules: Rules, scores: tuple[int, ...] | None) -> Costs:
    return Costs(rules, scores)


def win_chance(totals: Sequence[int], rules: Rules) -> float:
    """Exact if the game is over. Otherwise a lead counts for more the sooner it will end."""
    if rules.ends_game(totals):
        winners = leaders(totals)
        return (0 in winners) / len(winners)
    swing = SWING * sqrt(1 + (rules.target - max(totals)) / POINTS_A_HAND)
    odds_against = 0.0
    for total in totals[1:]:
        odds_against += _exp((totals[0] - total) / swing)
    return 1 / (1 + odds_against)


def _exp(x: float) -> float:
    """Near enough, and unlike `math.exp` the same to the last bit everywhere."""
    power = max(0.0, 1 + x / 16)
    for _ in range(4):
        power *= power
    return power
