"""How much a holding is likely to cost later, which decides what to pass, throw and lead."""

from hearts.ai.counting import Count
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards, Suit, suit_of

CLEARED = 1.5  # lower cards that fall in each round of a suit which a low card of ours can follow
SAFE_LOWER = 0.5  # a card with no more lower cards out than this can always get under
HEART_WEIGHT = 1.2  # winning a heart trick always costs
SPADE_WEIGHT = 0.2  # while the Q♠ is about, lower spades are shelter rather than danger
LENGTH_COST = 0.3  # each round that must be followed is one chance fewer to throw a card away
LENGTH_COST_WITH_QUEEN = 0.6  # and such chances are worth more with the Q♠ to throw
ROUNDS = 3  # a suit is seldom led more often
SPREAD = 3.0  # keeps a suit with few cards out from looking too dangerous


def trouble(count: Count, suit: Suit, cards: Cards) -> float:
    """In rough points. A high card counts for less with low cards to play before it."""
    out = len(count.out[suit])
    if not out:
        return 0.0
    exposure = 0.0
    for rounds, card in enumerate(cards):
        exposure += max(0.0, len(count.lower(card)) - CLEARED * rounds - SAFE_LOWER)
    exposure *= SPREAD / (out + SPREAD)
    if suit == SPADES and QUEEN_OF_SPADES not in count.view.played:
        return exposure * SPADE_WEIGHT
    if suit == HEARTS:
        return exposure * HEART_WEIGHT
    length_cost = LENGTH_COST_WITH_QUEEN if count.has_queen else LENGTH_COST
    return exposure + length_cost * min(len(cards), ROUNDS)


def relief(count: Count, card: Card) -> float:
    """The trouble that goes with this card."""
    suit = suit_of(card)
    cards = count.mine[suit]
    rest = tuple([other for other in cards if other != card])
    return trouble(count, suit, cards) - trouble(count, suit, rest)
