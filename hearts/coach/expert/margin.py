"""How much better the best card is than the next, when the search can tell."""

from hearts.ai.expert.verdict import Estimate, Verdict
from hearts.cards import label
from hearts.coach.equals import equal
from hearts.phrases import counted
from hearts.view import View

CLEAR = 2.5  # standard errors; more than 2, since the best of several is flattered by luck
CLOSE = 1.0  # points: a loss still below this with its error added is not worth a thought


def next_best(view: View, verdict: Verdict) -> Estimate | None:
    """The best of the choices that really differ from the best."""
    for other in verdict.estimates[1:]:
        pairs = zip(verdict.best.cards, other.cards, strict=True)
        if not all(equal(view, *pair) for pair in pairs):
            return other
    return None


def margin(view: View, verdict: Verdict) -> str:
    """A short sentence, or nothing if there was no choice or the search leaves it in doubt."""
    rival = next_best(view, verdict)
    if len(verdict.estimates) == 1 or view.all_points_fallen:
        return ""
    if not rival:
        return f"{_named(view, verdict.estimates[1])} is just as good."
    if rival.loss > CLEAR * rival.error and (points := round(rival.loss)) >= 1:
        if verdict.for_the_win:
            return "Best chance to win the game."
        return f"Saves about {counted(points, 'point')}."
    if rival.loss + rival.error >= CLOSE:
        return ""
    return f"{_named(view, rival)} is about as good."


def _named(view: View, estimate: Estimate) -> str:
    return "Another pass" if view.passing else f"The {label(estimate.cards[0])}"
