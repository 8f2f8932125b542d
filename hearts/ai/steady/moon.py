"""Trying for all 26 points. It is judged afresh at every turn, which is how it is given up."""

from hearts.ai.counting import Count
from hearts.ai.reasons import Choice, Reason
from hearts.ai.steady.rule import play
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SUITS, Cards, Suit, rank_of, suit_of
from hearts.rules import PASS_SIZE, is_penalty

LONGEST_SHARE = 0.55  # of the cards out in a suit, what the longest holding is taken to be
EARLY_TRICKS = 4  # until then a trick can be lost without points in it
EARLY_LOSERS = 2  # the losers that there is then time to be rid of
COMMITTED = 13  # with this many points taken, failing costs little more than giving up
COMMITTED_LOSERS = 1
HEARTS_NEEDED = 3  # with fewer, hearts get thrown on the tricks that we lose


def pass_for_moon(count: Count) -> Choice | None:
    """Pass the losers, if that leaves none and the hearts are long."""
    weak = [card for suit in SUITS for card in _losers(count, suit)]
    if len(weak) > PASS_SIZE or len(count.mine[HEARTS]) < HEARTS_NEEDED:
        return None
    order = sorted(count.view.hand, key=lambda c: (c not in weak, is_penalty(c), rank_of(c)))
    return Choice(tuple(sorted(order[:PASS_SIZE])), Reason.PASS_FOR_MOON)


def shoot(count: Count) -> Choice | None:
    if not _worth_trying(count):
        return None
    cards = count.view.legal
    if not count.trick.cards:
        return _lead(count, cards)
    if suit_of(cards[0]) == count.trick.suit:
        return _follow(count, cards)
    return _discard(count, cards)


def _losers(count: Count, suit: Suit) -> Cards:
    """The low cards that will be beaten if the suit is led from the top until others run out."""
    mine, out = count.mine[suit], count.out[suit]
    rounds = min(len(mine), int(len(out) * LONGEST_SHARE + 1), len(out))
    lost = 0
    for card in mine[::-1][:rounds]:
        lost += len(count.higher(card)) > lost
    return mine[:lost]


def _worth_trying(count: Count) -> bool:
    view = count.view
    if any(view.taken[1:]):
        return False
    losers = sum(len(_losers(count, suit)) for suit in SUITS)
    if view.taken[0] >= COMMITTED:
        return losers <= COMMITTED_LOSERS
    if _losers(count, HEARTS):
        return False
    early = len(view.tricks) <= EARLY_TRICKS and len(count.mine[HEARTS]) >= HEARTS_NEEDED
    return losers <= (EARLY_LOSERS if early else 0)


def _lead(count: Count, cards: Cards) -> Choice | None:
    # Hearts wait till last, so that nobody sees the danger and keeps a card to stop it.
    plain = [card for card in cards if not is_penalty(card)]
    weak = [card for card in plain if card in _losers(count, suit_of(card))]
    if weak and not count.view.taken[0] and count.higher(weak[0]):
        return play(weak[0], Reason.MOON_LEAD_LOSER)
    winners = [card for card in cards if not count.higher(card)]
    if winners:
        card = max(winners, key=lambda card: (not is_penalty(card), rank_of(card)))
        return play(card, Reason.MOON_LEAD_WINNER)
    card = min(cards, key=lambda card: (len(count.higher(card)), -card))
    return None if card == QUEEN_OF_SPADES else play(card, Reason.MOON_LEAD_HIGH)


def _follow(count: Count, cards: Cards) -> Choice | None:
    over = [card for card in cards if card > count.trick.best]
    if over:
        card = over[-1] if count.later else over[0]
        if card == QUEEN_OF_SPADES and count.later and count.higher(card):
            return None
        return play(card, Reason.MOON_TAKE)
    return _discard(count, cards)


def _discard(count: Count, cards: Cards) -> Choice | None:
    plain = [card for card in cards if not is_penalty(card)]
    if count.pot or not plain:
        return None  # this trick gives someone else a point, and the moon is gone
    card = max(plain, key=lambda card: (card in _losers(count, suit_of(card)), -rank_of(card)))
    return play(card, Reason.MOON_KEEP_WINNERS)
