"""The cards in a hand that may take points, and those that lose the lead."""

from hearts.ai.counting import Count
from hearts.engine.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    Card,
    Cards,
    in_suit,
    suit_of,
)

HIGH, LOW = 0.5, 0.3  # the share of its suit's cards out that a high card beats, and a low one
VERY_HIGH = 0.7
LONG = 5  # cards of a suit, among which a high one is seldom forced out
WELL_GUARDED = 3  # low cards


def cover(count: Count, card: Card, kept: Cards) -> Cards:
    """The low cards of its suit that can be played in its place."""
    others = tuple(each for each in in_suit(kept, suit_of(card)) if each != card)
    if card == QUEEN_OF_SPADES:
        return others
    if count.queen_out and card in count.top_spades:
        return tuple(each for each in others if each < QUEEN_OF_SPADES)
    return tuple(each for each in others if each < card and count.height(each) <= HIGH)


def can_be_forced(count: Count, card: Card) -> bool:
    """Whether more cards can be led under it than there are lower ones to play in its place."""
    under = count.lower(card)
    spare = [each for each in count.mine[suit_of(card)] if under and each < under[-1]]
    return len(spare) < len(under)


def dangers(count: Count, kept: Cards) -> Cards:
    """The worst first: the Q♠, a spade that can catch her, then high cards with little cover."""
    if QUEEN_OF_SPADES in kept:
        spades: Cards = (QUEEN_OF_SPADES,)
    elif count.queen_out or (count.has_queen and count.view.passing):
        spades = tuple(card for card in reversed(count.top_spades) if card in kept)
        guards = len({*count.guards} & {*kept})
        if guards >= min(WELL_GUARDED + len(spades) - 1, len(count.out[SPADES])):
            spades = ()
    else:
        spades = ()
    # While the Q♠ is to come, any other spade is a guard and not a danger.
    shelter = SPADES if count.queen_out or count.has_queen else None
    high = [card for card in kept if suit_of(card) != shelter and _exposed(count, card, kept)]

    def urgency(card: Card) -> tuple[float, ...]:
        lowest = in_suit(kept, suit_of(card))[0]
        holder = count.queen_holder
        thrown_on = holder is not None and suit_of(card) in count.view.voids[holder]
        catches_queen = thrown_on or (count.queen_out and not count.higher(lowest))
        guards = len(cover(count, card, kept))
        return catches_queen, suit_of(card) == HEARTS, -guards, count.height(card), card

    return (*spades, *sorted(high, key=urgency, reverse=True))


def _exposed(count: Count, card: Card, kept: Cards) -> bool:
    guards, rounds = len(cover(count, card, kept)), (len(count.out[suit_of(card)]) + 1) // 2
    high = count.height(card) >= (VERY_HIGH if guards else HIGH)
    suit = in_suit(kept, suit_of(card))
    low = cover(count, suit[-1], kept)
    if card in low or (len(suit) >= LONG and len(low) > 1):
        return False
    return high and guards < min(WELL_GUARDED, rounds) and card not in count.prized


def ways_out(count: Count, kept: Cards) -> Cards:
    """The lowest card of each suit that should lose if it is led, the surest first."""
    lowest = [cards[0] for suit in SUITS if (cards := in_suit(kept, suit))]
    low = [card for card in lowest if count.height(card) <= LOW and card != QUEEN_OF_SPADES]
    return tuple(sorted(low, key=count.height))


def losers(count: Count, kept: Cards) -> Cards:
    """The cards that may still be beaten after their suit's winners are led, the lowest first."""
    sure = winners(count, kept)
    found = (
        card
        for card in kept
        if count.higher(card) and len(in_suit(sure, suit_of(card))) < len(count.out[suit_of(card)])
    )
    return tuple(sorted(found, key=count.height))


def winners(count: Count, kept: Cards) -> Cards:
    """The cards that nothing out can beat, hearts first."""
    return tuple(card for card in reversed(kept) if not count.higher(card))
