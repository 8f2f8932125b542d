"""Easy: a beginner, who looks at its own cards and the trick, fears the Q♠, and counts nothing."""

from hearts.ai.counting import Count
from hearts.ai.reasons import Choice, Reason
from hearts.ai.steady.forced import forced
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SPADES, SUITS, Cards, in_suit, rank_of, suit_of
from hearts.rng import SplitMix64
from hearts.rules import PASS_SIZE, penalty
from hearts.view import View

TIMID = 67  # in a hundred turns: it plays its lowest card when a higher one was as safe
LEAD_WHIM = 9  # the ranks by which a lead may be above the lowest in the hand


def choose(view: View) -> Cards:
    """Three sorted cards to pass, or one to play."""
    return decide(view).cards


def decide(view: View) -> Choice:
    if view.passing:
        return _pass(view.hand)
    if choice := forced(Count(view)):
        return choice
    if not view.trick.cards:
        return _lead(view)
    return _follow(view) if suit_of(view.legal[0]) == view.trick.suit else _discard(view)


def _dice(view: View) -> SplitMix64:
    """Seeded by the position, so that it always gets the same card."""
    state = 0
    for card in (*view.hand, *view.played):
        state = state * 53 + card
    return SplitMix64(state)


def _pass(hand: Cards) -> Choice:
    by_fear = sorted(hand, key=lambda card: (card == QUEEN_OF_SPADES, rank_of(card)))
    reason = Reason.PASS_QUEEN_AND_HIGHEST if QUEEN_OF_SPADES in hand else Reason.PASS_HIGHEST
    return Choice(tuple(sorted(by_fear[-PASS_SIZE:])), reason)


def _lead(view: View) -> Choice:
    lowest = [held[0] for suit in SUITS if (held := in_suit(view.legal, suit))]
    feared = in_suit(view.legal, SPADES) if QUEEN_OF_SPADES not in view.played else ()
    safe = [card for card in lowest if card < QUEEN_OF_SPADES or card not in feared]
    if not safe and QUEEN_OF_SPADES in lowest:
        return Choice(view.legal[-1:], Reason.HOLD_BACK_QUEEN)
    dice = _dice(view)
    card = min(safe or lowest, key=lambda card: rank_of(card) + dice.next() % (LEAD_WHIM + 1))
    return Choice((card,), Reason.LEAD_LOWEST)


def _follow(view: View) -> Choice:
    trick, cards = view.trick, view.legal
    if QUEEN_OF_SPADES in cards and trick.best > QUEEN_OF_SPADES:
        return Choice((QUEEN_OF_SPADES,), Reason.DROP_QUEEN)
    cards = tuple(card for card in cards if card != QUEEN_OF_SPADES)
    under = tuple(card for card in cards if card < trick.best)
    if under and _dice(view).next() % 100 < TIMID:
        return Choice(under[:1], Reason.LOWEST_LOSER)
    last = len(trick.cards) == 3
    if last and not penalty(trick.cards):
        return Choice(cards[-1:], Reason.FREE_LAST_PLACE)
    if under:
        return Choice(under[-1:], Reason.HIGHEST_LOSER)
    if cards != view.legal:
        return Choice(cards[:1], Reason.NOT_OWN_QUEEN)
    if last:
        return Choice(cards[-1:], Reason.WINS_ANYWAY)
    return Choice(cards[:1], Reason.LOWEST_OVER)


def _discard(view: View) -> Choice:
    if QUEEN_OF_SPADES in view.legal:
        return Choice((QUEEN_OF_SPADES,), Reason.THROW_QUEEN)
    if hearts := in_suit(view.legal, HEARTS):
        return Choice(hearts[-1:], Reason.THROW_HEART)
    return Choice((max(view.legal, key=rank_of),), Reason.THROW_HIGHEST)
