"""Words for Expert’s cards. A search gives only numbers, so the reason is found afterwards.

Each module offers the sentences that are true of a card, the most telling first.
"""

from collections.abc import Iterator

from hearts.ai import steady
from hearts.ai.counting import Count
from hearts.ai.expert.verdict import Estimate, Verdict
from hearts.ai.steady.forced import forced
from hearts.cards import suit_of
from hearts.coach.equals import all_equal
from hearts.coach.expert import discards, follows, jacks, leads, moons, passes
from hearts.coach.expert.case import Case
from hearts.coach.expert.margin import margin, next_best
from hearts.coach.sentences import sentence
from hearts.view import View

MAX_LENGTH = 110


def explain(view: View, verdict: Verdict) -> str:
    """Why the best card is best, and by how much."""
    tail = margin(view, verdict)
    room = MAX_LENGTH - len(f" {tail}")
    return f"{reason_for(view, verdict.best, next_best(view, verdict), room)} {tail}".rstrip()


def reason_for(
    view: View, estimate: Estimate, rival: Estimate | None = None, room: int = MAX_LENGTH
) -> str:
    """One true sentence for any legal card or pass, as against `rival`. `room` is 80 or more."""
    case = Case(Count(view), estimate, rival)
    return next(text for text in _sentences(case) if len(text) <= room)


def _sentences(case: Case) -> Iterator[str]:
    view, trick = case.count.view, case.count.trick
    if not view.passing and (choice := forced(case.count)):
        yield case.say(choice.reason)
    choice, shooting = steady.decide(view), moons.is_shooting(case)
    agrees = choice.cards == case.estimate.cards and (choice.reason in moons.REASONS) == shooting
    if not shooting:
        yield from jacks.winning(case)
    if agrees and not all_equal(view):  # of equal cards, Steady would only say what the margin does
        yield sentence(view, choice)
    yield from moons.shooting(case) if shooting else moons.stopping(case)
    yield from jacks.otherwise(case)
    if view.passing:
        yield from passes.sentences(case)
    elif not trick.cards:
        yield from leads.sentences(case)
    elif suit_of(case.card) == trick.suit:
        yield from follows.sentences(case)
    else:
        yield from discards.sentences(case)
