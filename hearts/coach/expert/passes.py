"""What can be said for any three cards passed."""

from collections.abc import Iterator

from hearts.ai.reasons import Reason
from hearts.ai.steady.passing import HIGH_RANK, QUEEN_GUARDS
from hearts.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_NAMES,
    in_suit,
    label,
    rank_of,
)
from hearts.coach.expert.case import Case
from hearts.phrases import listed_cards


def sentences(case: Case) -> Iterator[str]:
    count, cards = case.count, case.estimate.cards
    start, spades = f"Pass {listed_cards(cards)}:", in_suit(cards, SPADES)
    if QUEEN_OF_SPADES in cards:
        if len(count.guards) < QUEEN_GUARDS:
            yield case.say(Reason.PASS_QUEEN if count.guards else Reason.PASS_BARE_QUEEN)
        yield f"{start} if you kept the Q♠, she could cost you 13 points."
    if count.has_queen and not spades and len(count.mine[SPADES]) > QUEEN_GUARDS:
        yield case.say(Reason.PASS_AROUND_QUEEN)
    if count.queen_out and spades and spades[-1] > QUEEN_OF_SPADES:
        yield case.say(Reason.PASS_TOP_SPADE)
    left = {
        SUIT_NAMES[suit]: len(count.mine[suit]) - len(passed)
        for suit in (CLUBS, DIAMONDS)
        if (passed := in_suit(cards, suit))
    }
    for name, number in left.items():
        if not number:
            yield f"{start} with no {name}, you can throw bad cards on them."
    high = [card for card in cards if rank_of(card) >= HIGH_RANK]
    if hearts := in_suit(high, HEARTS):
        yield f"{start} the {label(hearts[-1])} could win a trick full of hearts."
    for name, number in left.items():
        if number == 1:
            yield f"{start} with one {name[:-1]} left, you can soon throw bad cards."
    if high:
        yield f"{start} the {label(max(high, key=rank_of))} could win a trick with points in it."
    yield f"{start} with fewer {case.suit}s, you run out of them sooner."
