"""What can be said for any card thrown away."""

from collections.abc import Iterator

from hearts.ai.reasons import Reason
from hearts.ai.steady.leading import SHORT
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SPADES, SUIT_NAMES, suit_of
from hearts.coach.expert.case import Case
from hearts.phrases import counted

HIGH = 0.5  # the share of its suit’s cards out that a high card beats


def sentences(case: Case) -> Iterator[str]:
    count, card, name = case.count, case.card, case.name
    start = f"You have no {SUIT_NAMES[count.trick.suit]}, so"
    if card == QUEEN_OF_SPADES:
        yield case.say(Reason.THROW_QUEEN)
    if count.queen_out and card in count.top_spades:
        yield case.say(Reason.THROW_TOP_SPADE)
    if (
        QUEEN_OF_SPADES in count.view.legal
        and suit_of(card) != SPADES
        and len(count.guards) > SHORT
    ):
        guards = counted(len(count.guards), "lower spade")
        yield f"Throw the {name} first: the Q♠ can wait, since you have {guards}."
    if suit_of(card) == HEARTS:
        moon_possible = max(count.view.taken[1:]) == sum(count.view.taken)
        if moon_possible and case.above and count.height(case.held[-1]) > HIGH:
            yield case.say(Reason.KEEP_HEART_IN_CASE, kept=case.held[-1])
        if card == case.held[-1]:
            yield case.say(Reason.THROW_HEART)
        yield f"{start} give away a point with the {name}."
    if not case.out:
        yield case.say(Reason.THROW_DEAD_SUIT)
    if len(case.held) == 1:
        yield case.say(Reason.THROW_LAST_OF_SUIT)
    if count.height(card) > HIGH and not case.above:
        yield case.say(Reason.THROW_HIGH)
    if len(case.held) == SHORT:
        yield f"Throw the {name}: with one {case.suit} left, you will soon be out of them too."
    yield from case.queen_risk()
    if count.lower(card):
        yield case.say(Reason.THROW_HIGH)
    yield case.say(Reason.THROW_SPARE)
