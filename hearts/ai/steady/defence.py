"""Stopping another player’s moon: a few points now are better than 26."""

from hearts.ai.odds import QUEEN_POINTS, Odds
from hearts.ai.reasons import Choice, Reason
from hearts.ai.steady.rule import play
from hearts.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards, Seat, in_suit, rank_of, suit_of
from hearts.rules import is_penalty, penalty

ALARM_HEARTS = 5  # hearts in one player’s tricks that look like more than bad luck
ALARM_HEARTS_WITH_QUEEN = 1  # a player with the Q♠ has little more to lose by trying
BOLD_RANK = 8  # a player who has points and still leads a ten or better wants more
CHEAP = 6.0  # the most points to expect from a trick taken to stop a moon


def suspect(odds: Odds) -> Seat | None:
    """The other player who has every point, and either many of them or a taste for more."""
    seat = odds.sole_taker
    if not seat or (odds.pot and _cannot_win_trick(odds, seat)):
        return None
    queen_taken = not (odds.queen_out or odds.has_queen or QUEEN_OF_SPADES in odds.trick.cards)
    alarm = QUEEN_POINTS + ALARM_HEARTS_WITH_QUEEN if queen_taken else ALARM_HEARTS
    return seat if odds.view.taken[seat] >= alarm or _has_led_boldly(odds, seat) else None


def could_stop(odds: Odds, card: Card) -> bool:
    """Whether a suit’s top card has about enough low ones with it to outlast those above it."""
    return bool(odds.lower(card)) and len(odds.higher(card)) <= len(odds.mine[suit_of(card)])


def take_a_point(odds: Odds, cards: Cards) -> Choice | None:
    seat, high = suspect(odds), cards[-1]
    if seat and odds.pot and high > odds.trick.best and odds.stake(high) <= CHEAP:
        return play(high, Reason.STOP_BY_TAKING, seat)
    return None


def save_high_card(odds: Odds, cards: Cards) -> Choice | None:
    """Do not waste under the suspect’s winner a card that could win a later trick."""
    seat, high = suspect(odds), cards[-1]
    wasted = odds.trick.winner == seat and high < odds.trick.best
    if seat and wasted and len(cards) > 1 and could_stop(odds, high):
        return Choice((cards[-2],), Reason.SAVE_STOPPER, seat, kept=high)
    return None


def lead_top_heart(odds: Odds, cards: Cards) -> Choice | None:
    seat, hearts = suspect(odds), in_suit(cards, HEARTS)
    if not seat or not hearts or odds.view.taken[seat] < ALARM_HEARTS:
        return None
    if not odds.higher(hearts[-1]) and odds.stake(hearts[-1]) <= CHEAP:
        return play(hearts[-1], Reason.STOP_BY_LEADING, seat)
    return None


def give_a_point_elsewhere(odds: Odds, cards: Cards) -> Choice | None:
    seat, hearts = suspect(odds), in_suit(cards, HEARTS)
    if seat and hearts and _cannot_win_trick(odds, seat):
        return play(hearts[-1], Reason.STOP_BY_GIVING, seat)
    return None


def keep_high_cards(odds: Odds, cards: Cards) -> Choice | None:
    """Throw the card least likely to win a trick, and no heart if there is a choice."""
    seat, hearts = suspect(odds), in_suit(cards, HEARTS)
    if not seat or not hearts or len(cards) == 1 or not odds.lower(hearts[-1]):
        return None
    others = [card for card in cards if card != hearts[-1]]
    card = min(others, key=lambda card: (is_penalty(card), odds.height(card)))
    return Choice((card,), Reason.KEEP_STOPPER, seat, kept=hearts[-1])


def _cannot_win_trick(odds: Odds, seat: Seat) -> bool:
    return odds.trick.winner != seat and seat not in odds.later


def _has_led_boldly(odds: Odds, seat: Seat) -> bool:
    scored = False
    for trick in odds.view.tricks:
        if scored and trick.leader == seat and rank_of(trick.cards[0]) >= BOLD_RANK:
            return True
        scored = scored or penalty(trick.cards) > 0
    return False
