"""Stopping another player’s moon: a few points now are better than 26."""

from hearts.ai.odds import QUEEN_POINTS, Odds
from hearts.ai.reasons import Choice, Reason
from hearts.ai.steady.rule import play
from hearts.ai.steady.trouble import relief
from hearts.cards import HEARTS, QUEEN_OF_SPADES, Cards, Seat, in_suit, suit_of

ALARM_HEARTS = 5  # hearts in one player’s tricks that look like more than bad luck
ALARM_HEARTS_WITH_QUEEN = 1  # a player with the Q♠ has little more to lose by trying
URGENT_HEARTS = 6  # worth spending a lead on
CHEAP = 5.0  # the most points to expect from a trick taken to stop a moon


def suspect(odds: Odds, alarm: int | None = None) -> Seat | None:
    """The other player who has every point, and enough of them to worry about."""
    seat = odds.sole_taker
    if not seat:
        return None
    points = odds.view.taken[seat]
    gone = not (odds.queen_out or odds.has_queen or QUEEN_OF_SPADES in odds.trick.cards)
    hearts = points - QUEEN_POINTS * gone
    usual = ALARM_HEARTS_WITH_QUEEN if gone else ALARM_HEARTS
    return seat if hearts >= (alarm or usual) else None


def take_a_point(odds: Odds, cards: Cards) -> Choice | None:
    seat = suspect(odds)
    if not seat or not odds.pot or not (odds.trick.winner == seat or seat in odds.later):
        return None
    over = [card for card in cards if card > odds.trick.best and card != QUEEN_OF_SPADES]
    if over and odds.stake(over[-1]) <= CHEAP:
        return play(over[-1], Reason.STOP_BY_TAKING, seat)
    return None


def lead_top_heart(odds: Odds, cards: Cards) -> Choice | None:
    seat, hearts = suspect(odds, URGENT_HEARTS), in_suit(cards, HEARTS)
    if seat and hearts and not odds.higher(hearts[-1]) and odds.stake(hearts[-1]) <= CHEAP:
        return play(hearts[-1], Reason.STOP_BY_LEADING, seat)
    return None


def give_a_point_elsewhere(odds: Odds, cards: Cards) -> Choice | None:
    seat, hearts = suspect(odds), in_suit(cards, HEARTS)
    if seat and hearts and odds.trick.winner != seat and seat not in odds.later:
        return play(hearts[-1], Reason.STOP_BY_GIVING, seat)
    return None


def keep_top_heart(odds: Odds, cards: Cards) -> Choice | None:
    """Throw anything but the heart that might win a trick."""
    seat, hearts = suspect(odds), in_suit(cards, HEARTS)
    if not seat or not hearts or not odds.lower(hearts[-1]) or len(cards) == 1:
        return None
    others = [card for card in cards if card != hearts[-1]]
    card = max(others, key=lambda card: (suit_of(card) != HEARTS, relief(odds, card), card))
    return play(card, Reason.KEEP_STOPPER, seat)
