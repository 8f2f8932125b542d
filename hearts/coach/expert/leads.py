"""What can be said for any card led."""

from collections.abc import Iterator

from hearts.ai.reasons import Reason
from hearts.ai.steady.leading import PLENTY_OUT, SHORT
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SPADES, label, suit_of
from hearts.coach.expert.case import Case
from hearts.view import OTHERS


def sentences(case: Case) -> Iterator[str]:
    count, card, suit = case.count, case.card, suit_of(case.card)
    if card == QUEEN_OF_SPADES:
        yield from _queen(case)
    if not case.out:
        yield from case.queen_risk()
        yield f"Nobody else has {case.suit}s, so your {case.name} wins and you keep the lead."
    if count.queen_out and card in count.guards:
        if not count.top_spades:
            yield case.say(Reason.HUNT_QUEEN)
        yield f"Lead the {case.name}: it is too low to catch the Q♠, and may force her out."
    if count.cannot_win(card):
        yield case.say(Reason.LEAD_SURE_LOSER)
    if count.has_queen and suit != SPADES and len(case.held) <= SHORT:
        yield case.say(Reason.SHORTEN_FOR_QUEEN)
    if _high_while_all_follow(case):
        yield case.say(Reason.LEAD_HIGH_EARLY)
    if len(case.held) == 1 and len(case.out) > len(OTHERS):
        yield (
            f"Lead your last {case.suit}, the {case.name}: "
            "then you can throw bad cards on that suit."
        )
    yield from case.queen_risk()
    if case.below and (low := case.below[0]) != QUEEN_OF_SPADES and count.higher(low):
        yield f"Lead the {case.name} now, and keep your {label(low)} to lose a later trick."
    if count.higher(card):
        yield case.say(Reason.LEAD_LOW)
    yield f"Nobody can beat your {case.name}, so use it up while someone must still follow suit."


def _queen(case: Case) -> Iterator[str]:
    if case.count.cannot_win(case.card):
        yield case.say(Reason.LEAD_QUEEN)
    if case.count.higher(case.card):
        yield "Lead the Q♠: a player whose only spades are higher would have to take her."
    yield "Nobody can beat your Q♠, so leading her takes her 13 points now."


def _high_while_all_follow(case: Case) -> bool:
    count, suit = case.count, suit_of(case.card)
    costly = suit == HEARTS or (suit == SPADES and count.queen_out)
    shown_out = any(suit in voids for voids in count.view.voids)
    high = len(count.lower(case.card)) > len(count.higher(case.card))
    return high and len(case.out) >= PLENTY_OUT and not costly and not shown_out
