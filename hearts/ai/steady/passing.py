"""Which three cards to pass."""

from itertools import combinations_with_replacement

from hearts.ai.counting import Count
from hearts.ai.reasons import Choice, Reason
from hearts.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    Cards,
    Suit,
    in_suit,
    rank_of,
)
from hearts.rules import PASS_SIZE

# All costs are in rough points a hand.
QUEEN_COST = (6.0, 5.0, 3.5, 1.5, 0.0)  # by the number of lower spades that guard her
TOP_SPADE_COST = (3.0, 2.5, 1.5, 0.5, 0.0)  # the same, for the K♠ or the A♠
GUARD_WORTH = 0.7  # a low spade is shelter against a Q♠ that may be passed to us
RANK_COST = (0.12, 0.14, 0.0, 0.17)  # by suit; one high club goes free on the first trick
SAFE_RANK = 2.0  # a lowest card of this rank can get under nearly any lead
COVER = 1.5  # the ranks that each lower card in the suit takes off a high one
SUIT_COST = 0.3  # holding clubs or diamonds at all delays the first discard
HIGH_RANK = 8  # a ten or better is "high" in a hint


def choose(count: Count) -> Choice:
    cards = min(_candidates(count), key=lambda cards: _cost_without(count, cards))
    return Choice(cards, _main_reason(count, cards))


def _candidates(count: Count) -> list[Cards]:
    """Every way to take three cards from the tops of the suits, the Q♠ before any other spade."""
    spades = sorted(count.mine[SPADES], key=lambda card: card == QUEEN_OF_SPADES)
    found = []
    for suits in combinations_with_replacement(SUITS, PASS_SIZE):
        left = [spades[:] if suit == SPADES else list(count.mine[suit]) for suit in SUITS]
        cards = sorted(left[suit].pop() for suit in suits if left[suit])
        if len(cards) == PASS_SIZE:
            found.append(tuple(cards))
    return found


def _cost_without(count: Count, passed: Cards) -> float:
    cost = 0.0
    for suit in SUITS:
        kept = [card for card in count.mine[suit] if card not in passed]
        cost += _spade_cost(kept) if suit == SPADES else _suit_cost(suit, kept)
    return cost


def _spade_cost(kept: list[int]) -> float:
    guards = sum(card < QUEEN_OF_SPADES for card in kept)
    tops = sum(card > QUEEN_OF_SPADES for card in kept)
    if QUEEN_OF_SPADES in kept:  # the K♠ and A♠ cannot catch her then, so they guard her too
        return QUEEN_COST[min(guards + tops, len(QUEEN_COST) - 1)] - GUARD_WORTH * guards
    return tops * TOP_SPADE_COST[min(guards, len(TOP_SPADE_COST) - 1)] - GUARD_WORTH * guards


def _suit_cost(suit: Suit, kept: list[int]) -> float:
    cost = SUIT_COST if kept and suit != HEARTS else 0.0
    for below, card in enumerate(kept):
        cost += RANK_COST[suit] * max(0.0, rank_of(card) - SAFE_RANK - COVER * below)
    return cost


def _main_reason(count: Count, cards: Cards) -> Reason:
    if QUEEN_OF_SPADES in cards:
        return Reason.PASS_QUEEN if count.guards else Reason.PASS_BARE_QUEEN
    if any(card in cards for card in count.top_spades):
        return Reason.PASS_TOP_SPADE
    if any(in_suit(cards, suit) == count.mine[suit] != () for suit in (CLUBS, DIAMONDS)):
        return Reason.PASS_WHOLE_SUIT
    if count.has_queen:
        return Reason.PASS_AROUND_QUEEN
    if sum(rank_of(card) >= HIGH_RANK for card in in_suit(cards, HEARTS)) > 1:
        return Reason.PASS_HIGH_HEARTS
    return Reason.PASS_HIGH_CARDS
