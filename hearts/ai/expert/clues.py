"""What the pass and the play so far suggest about who holds each hidden card.

A clue is a name, such as "minor ducked/between": this player followed a club or a diamond under the
winning card, and the card in question lies between the two. `weights` says how far each clue makes
it more or less likely that the player holds the card.
"""

from collections.abc import Iterator

from hearts.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SEVEN,
    SPADES,
    TEN,
    Card,
    Cards,
    Seat,
    rank_of,
    suit_of,
)
from hearts.rules import Direction, penalty
from hearts.tricks import Trick
from hearts.view import OTHERS, View

Clue = tuple[Seat, Card, str]

OPENING_TRICKS = 4
_SUITS = ("minor", "minor", "spade", "heart")


def _kind(card: Card) -> str:
    if suit_of(card) == SPADES and card >= QUEEN_OF_SPADES:
        return "queen" if card == QUEEN_OF_SPADES else "top spade"
    height = "high" if rank_of(card) >= TEN else "middle" if rank_of(card) >= SEVEN else "low"
    return f"{height} {_SUITS[suit_of(card)]}"


_KINDS = [_kind(card) for card in range(52)]


def clues(view: View, hidden: Cards) -> Iterator[Clue]:
    if view.received:
        yield from _from_the_pass(view, hidden)
    taken, queen_out = [0] * 4, True
    for number, trick in enumerate(view.tricks):
        for place, (seat, card) in enumerate(trick.plays):
            if seat and (number or place):
                before = Trick(trick.leader, trick.cards[:place])
                deed = _deed(number, before, card, queen_out)
                alone = 0 < taken[seat] == sum(taken)
                yield from _from_a_card(seat, card, before, deed, alone, hidden)
            queen_out = queen_out and card != QUEEN_OF_SPADES
        if trick.cards:
            taken[trick.winner] += penalty(trick.cards)


def _from_the_pass(view: View, hidden: Cards) -> Iterator[Clue]:
    giver, receiver = view.direction.giver(0), view.direction.receiver(0)
    for seat in OTHERS:
        if seat == receiver:  # we know all that it was given, so the rest are cards that it kept
            role = "partner" if view.direction is Direction.ACROSS else "receiver"
        else:
            role = "giver" if seat == giver else "bystander"
        yield from ((seat, card, f"{role}/{_KINDS[card]}") for card in hidden)
    for given in view.received:
        for card in hidden:
            if suit_of(card) == suit_of(given):
                side = "higher" if card > given else "lower"
                other = _KINDS[card] if card >= QUEEN_OF_SPADES > card - 3 else side
                yield giver, card, f"passed {_KINDS[given]}/{other}"
            elif _KINDS[card] in ("queen", "top spade", "high heart"):
                yield giver, card, f"passed {_KINDS[given]}/{_KINDS[card]}"


def _deed(number: int, before: Trick, card: Card, queen_out: bool) -> str:
    """What kind of play it was."""
    suit = _SUITS[suit_of(card)] if queen_out or suit_of(card) != SPADES else "minor"
    if not before.cards:
        height = _KINDS[card].split()[0]
        return f"{suit} led {height} {'early' if number < OPENING_TRICKS else 'late'}"
    if suit_of(card) != before.suit:
        return f"threw {_KINDS[card]}{'' if number else ' first'}"
    if not number:
        return "first trick"
    how = "ducked" if card < before.best else "covered"
    stake = " points" if penalty(before.cards) and suit_of(card) != HEARTS else ""
    return f"{suit} {how}{stake}{' last' if len(before.cards) == 3 else ''}"


def _from_a_card(
    seat: Seat, played: Card, before: Trick, deed: str, alone: bool, hidden: Cards
) -> Iterator[Clue]:
    suit = suit_of(played)
    best = before.best if before.cards and before.suit == suit else played
    bottom, top = min(played, best), max(played, best)
    # A player with all the points who goes on winning tricks may be after the moon.
    bold = alone and rank_of(played) >= TEN and (not before.cards or played > best)
    for card in hidden:
        kind = _KINDS[card]
        if suit_of(card) != suit or kind in ("queen", "top spade"):
            yield seat, card, f"{deed}/{kind}"
        else:
            side = "lower" if card < bottom else "higher" if card > top else "between"
            yield seat, card, f"{deed}/{side}"
        if bold:
            yield seat, card, f"bold/{kind}"
