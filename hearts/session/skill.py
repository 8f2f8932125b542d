"""Points given away: what the person's own choices were expected to cost, whatever came of them."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from hearts.coach.habits import HABITS
from hearts.rules import ALL_POINTS

if TYPE_CHECKING:
    from hearts.coach.grades import Grade

# A hand, by each level in the person's seat: `python -m tools.bench.skill`.
USUAL = {"easy": 4.1, "steady": 1.9, "expert": 0.0}


class Skill(NamedTuple):
    hands: float = 0.0  # one played partly with help counts in part
    costs: tuple[float, ...] = (0.0,) * len(HABITS)

    @property
    def given(self) -> float:
        return sum(self.costs)

    @property
    def rate(self) -> float:
        return self.given / self.hands

    @property
    def habit(self) -> tuple[str, float]:
        """The costliest, and what it costs a hand."""
        cost = max(self.costs)
        return list(HABITS)[self.costs.index(cost)], cost / self.hands


def summed(parts: Iterable[Skill]) -> Skill:
    hands, costs = zip(Skill(), *parts, strict=True)
    return Skill(sum(hands), tuple(map(sum, zip(*costs, strict=True))))


def skill_of(grades: Mapping[int, "Grade"], aided: int) -> Skill:
    """Of one hand. `aided` has a bit for each step at which the person had help."""
    real = {step: grade for step, grade in grades.items() if grade.options}
    own = [grade for step, grade in real.items() if not aided >> step & 1]
    # A choice that throws a game away is priced far above any hand, and would swamp the rest.
    costs = (sum(min(g.loss, ALL_POINTS) for g in own if g.habit == name) for name in HABITS)
    return Skill(round(len(own) / (len(real) or 1), 2), tuple(round(cost, 1) for cost in costs))
