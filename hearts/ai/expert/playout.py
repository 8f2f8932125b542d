"""Playing the imagined deals to their end."""

from collections.abc import Sequence
from functools import partial

from hearts.ai.expert.fixed_rules import in_full
from hearts.ai.expert.lanes import Lanes, Planes, union, without
from hearts.ai.expert.rule import Policy, Rule, apply, where
from hearts.ai.expert.table import RANKS, SUIT_CARDS, Table
from hearts.ai.expert.turn import Turn
from hearts.ai.thinking import Thinking
from hearts.cards import (
    DECK,
    HAND_SIZE,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEATS,
    TWO_OF_CLUBS,
    rank_of,
    suit_of,
)
from hearts.rules import PASS_SIZE, Direction, is_penalty

_HEARTS = [card for card in DECK if suit_of(card) == HEARTS]
_PENALTIES = [card for card in DECK if is_penalty(card)]


def play_out(table: Table, policy: Policy) -> Thinking[None]:
    while table.number < HAND_SIZE:
        table.lay(*next_card(Turn(table, table.trick.place), policy, table.everywhere))
        yield


def next_card(turn: Turn, policy: Policy, lanes: Lanes) -> tuple[Planes, Planes | None]:
    """The card played in each of the lanes and, where it follows suit, its rank."""
    policy = in_full(policy, turn.table.rules.jack)
    if not turn.place:
        return _lead(turn, policy, lanes), None
    ranks = turn.trick.ranks(turn.hand)
    following = union(ranks) & lanes
    hand = _barring(turn.hand, _PENALTIES, 0 if turn.table.rules.first_trick_points else turn.first)
    cards = apply(policy.discarding, turn, lanes ^ following, hand, partial(getattr, turn))
    ranks = _follow(turn, policy.following, following, ranks)
    for led, suit in zip(turn.trick.led, SUIT_CARDS, strict=True):
        for card, chosen in enumerate(ranks, suit.start):
            if chosen and turn.hand[card]:
                cards[card] |= chosen & led
    return cards, ranks


def pass_of(table: Table, seat: int, policy: Policy) -> Planes:
    """The three cards that a seat passes. Seat 0 must still be the table's leader."""
    turn, passed = Turn(table, seat), [0] * len(DECK)
    for _ in range(PASS_SIZE):
        hand = list(map(int.__xor__, turn.hand, passed))
        chosen = apply(policy.passing, turn, table.everywhere, hand, partial(getattr, turn))
        passed = list(map(int.__or__, passed, chosen))
    return passed


def exchange(table: Table, passes: list[Planes], direction: Direction) -> None:
    """Hand the passes on, and give the lead to the 2♣."""
    table.hand_on([union(lanes) for lanes in zip(*passes, strict=True)], direction.value)
    table.give_lead([table.held(seat)[TWO_OF_CLUBS] for seat in SEATS])


def _lead(turn: Turn, policy: Policy, lanes: Lanes) -> Planes:
    if turn.first:
        return [lanes * (card == TWO_OF_CLUBS) for card in DECK]
    table = turn.table
    if trying := union(where(turn, when, lanes & turn.moon_open) for when in policy.shoot):
        table.shooting = [
            s | (trying & led) for s, led in zip(table.shooting, table.leader, strict=True)
        ]
    hand = _barring(turn.hand, _HEARTS, turn.everywhere ^ table.broken)
    return apply(policy.leading, turn, lanes, hand, partial(getattr, turn))


def _follow(turn: Turn, rules: Sequence[Rule], lanes: Lanes, ranks: Planes) -> Planes:
    # Only the rank matters now. So the suit led stands in the place of the clubs, whose cards are
    # the ranks, which is a quarter of the work. Cards that score for themselves keep their places.
    special = (QUEEN_OF_SPADES, JACK_OF_DIAMONDS)[: 1 + turn.table.rules.jack]
    hand, over = ([*by_rank, *[0] * 39] for by_rank in (ranks, turn.trick.over))
    for card in special:
        hand[card] = turn.hand[card] & turn.trick.led[suit_of(card)]
        hand[rank_of(card)] ^= hand[card]
        over[card] = over[rank_of(card)]
    chosen = apply(rules, turn, lanes, hand, {"over": over}.__getitem__, (*RANKS, *special))
    for card in special:
        chosen[rank_of(card)] |= chosen[card]
    return chosen[: len(RANKS)]


def _barring(hand: Planes, barred: list[int], lanes: Lanes) -> Planes:
    """The hand without the barred cards, in those of the lanes where that leaves it any."""
    if not lanes:
        return hand
    allowed = list(hand)
    for card in barred:
        allowed[card] = 0
    lanes &= union(allowed)
    for card in barred:
        allowed[card] = hand[card] and without(hand[card], lanes)
    return allowed
