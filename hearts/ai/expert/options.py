"""The moves worth imagining."""

from itertools import combinations, product
from typing import NamedTuple

from hearts.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SPADES,
    Card,
    Cards,
    in_suit,
    rank_of,
    suit_of,
)
from hearts.rules import PASS_SIZE
from hearts.view import View

TOP_HEARTS = 4  # of which any may be passed, so that one can stay to stop a moon
WEAKEST = 6  # the cards from which to pass for a moon
MOON_RANKS = 88  # the least sum of ranks with which to think of it; an average hand has 78


class Option(NamedTuple):
    cards: Cards
    shooting: bool  # and then try for the moon, for as long as nobody else has a point


def equals(view: View) -> dict[Card, Card]:
    """For each legal card, the lowest that is sure to do the same, with no live card between."""
    live = {*view.unseen, *view.trick.cards}
    same: dict[Card, Card] = {}
    for below, card in zip((None, *view.legal), view.legal, strict=False):
        touches = (
            below is not None
            and suit_of(below) == suit_of(card)
            and not any(map(view.rules.is_special, (below, card)))
            and live.isdisjoint(range(below, card))
        )
        same[card] = same[below] if touches and below is not None else card
    return same


def card_options(view: View) -> list[Option]:
    styles = (False,) if any(view.taken[1:]) else (False, True)
    cards = dict.fromkeys(equals(view).values())
    return [Option((card,), shooting) for card in cards for shooting in styles]


def pass_options(view: View) -> list[Option]:
    """A quarter or so of the 286 passes. Nobody passes a low club and keeps two higher ones."""
    hand = view.hand
    spades, hearts = in_suit(hand, SPADES), in_suit(hand, HEARTS)
    top_spades = tuple(card for card in spades if card >= QUEEN_OF_SPADES)
    diamonds = in_suit(hand, DIAMONDS)
    under_jack = tuple(card for card in diamonds if card < JACK_OF_DIAMONDS)
    parts = (
        _from_the_top(in_suit(hand, CLUBS)),
        _from_the_top(diamonds) + _from_the_top(under_jack if view.rules.jack else ()),
        [*_any_of(top_spades), *(spades[-size:] for size in (1, 2, 3))],
        _any_of(hearts[-TOP_HEARTS:]),
    )
    passes = (tuple(card for part in choice for card in part) for choice in product(*parts))
    options = [Option(cards, False) for cards in passes if len(cards) == PASS_SIZE]
    if sum(map(rank_of, hand)) >= MOON_RANKS or len(hearts) >= 6:
        # A low heart is the worst loser, and a low card of a long suit is hardly one.
        weakest = sorted(hand, key=lambda card: _moon_worth(hand, card))[:WEAKEST]
        options += [Option(cards, True) for cards in combinations(sorted(weakest), PASS_SIZE)]
    return list(dict.fromkeys(options))


def _moon_worth(hand: Cards, card: Card) -> int:
    return rank_of(card) + len(in_suit(hand, suit_of(card))) - 3 * (suit_of(card) == HEARTS)


def _from_the_top(cards: Cards) -> list[Cards]:
    """The top cards, or those just under the highest."""
    return [(), *(top[-size:] for top in (cards, cards[:-1]) for size in (1, 2, 3))]


def _any_of(cards: Cards) -> list[Cards]:
    return [part for size in range(PASS_SIZE + 1) for part in combinations(cards, size)]
