"""Grading a choice by what it was expected to cost, from what the player knew at the time."""

from typing import NamedTuple

from hearts.ai import expert, steady
from hearts.ai.expert.stakes import is_late
from hearts.ai.expert.verdict import Estimate
from hearts.ai.thinking import Thinking
from hearts.cards import Cards
from hearts.coach.expert import reason_for
from hearts.view import View

# A loss is marked only if it is worth a player's attention, and cannot be the search's own noise.
COSTLY_POINTS = 1.0
COSTLY_ERRORS = 3.0


class Grade(NamedTuple):
    played: Estimate
    estimates: tuple[Estimate, ...]  # the best first
    costly: bool
    why: str  # what speaks for the best
    steady: bool  # Steady, and so its hint, would have made the same move

    @property
    def best(self) -> Estimate:
        return self.estimates[0]


def grade(view: View, move: Cards) -> Thinking[Grade]:
    move = tuple(sorted(move))
    estimates = (yield from expert.weigh(view, also=move, points_only=True)).estimates
    played = next(estimate for estimate in estimates if estimate.cards == move)
    costly = is_costly(played)
    if costly and is_late(view):  # points are well spent on a better chance of winning the game
        for_the_win = (yield from expert.weigh(view, also=move)).estimates
        costly = is_costly(next(each for each in for_the_win if each.cards == move))
    rival = played if played.loss else next((each for each in estimates if each.loss), None)
    best = estimates[0] if played.loss else played
    as_steady = steady.choose(view) == move
    return Grade(played, estimates, costly, reason_for(view, best, rival), as_steady)


def is_costly(estimate: Estimate) -> bool:
    return estimate.loss >= max(COSTLY_POINTS, COSTLY_ERRORS * estimate.error)
