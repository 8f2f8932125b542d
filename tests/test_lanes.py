"""Expert's machinery, against plain statements of what it should do."""

import random
from collections import Counter

import pytest

from hearts.ai.expert import imagine, lanes, stakes
from hearts.ai.expert.playout import exchange, next_card, pass_of
from hearts.ai.expert.policy import POLICY
from hearts.ai.expert.table import COINS, Owners, Table
from hearts.ai.expert.turn import Turn
from hearts.ai.thinking import finish
from hearts.cards import DECK, QUEEN_OF_SPADES
from hearts.deals import deal
from hearts.hand import Hand
from hearts.rules import Direction, Rules
from hearts.view import View
from tests import plain_policy
from tests.support import lopsided_deal, position, random_views
from tools.tuning.mutations import mutated

WIDTH = 48
HOUSES = (Rules(), Rules(jack=True), Rules(queen_breaks=True, first_trick_points=True))


def in_lane(planes, lane):
    return tuple(index for index, plane in enumerate(planes) if plane >> lane & 1)


def owner_in_lane(owners, card, lane):
    return (owners.low[card] >> lane & 1) + 2 * (owners.high[card] >> lane & 1)


def test_counting_in_lanes():
    rng = random.Random(1)
    planes, digits = [rng.getrandbits(WIDTH) for _ in range(13)], [0] * 16
    for plane in planes * 30:
        lanes.add_one(digits, plane)
    counts = [len(in_lane(planes, lane)) for lane in range(WIDTH)]
    assert lanes.numbers(digits, WIDTH) == [30 * count for count in counts]
    more = lanes.more_than(planes, 13)
    assert [len(in_lane(more, lane)) for lane in range(WIDTH)] == counts


@pytest.mark.parametrize("seed", range(12))
def test_every_lane_plays_as_the_plain_policy_does(seed):
    """The policy in use, then random ones, so that every word is tried."""
    rng, policy, rules = random.Random(seed), POLICY, HOUSES[seed % len(HOUSES)]
    for _ in range(60 * (seed >= 4)):
        policy = mutated(policy, rng)
    direction = list(Direction)[seed % 4]
    deals = [lopsided_deal(rng) if n % 3 else deal(seed * WIDTH + n + 1) for n in range(WIDTH)]
    planes = [[0] * 52, [0] * 52]
    for lane, dealt in enumerate(deals):
        for seat, held in enumerate(dealt):
            for card in held:
                planes[0][card] |= (seat & 1) << lane
                planes[1][card] |= (seat >> 1) << lane
    coins = [rng.getrandbits(WIDTH) for _ in range(COINS)]
    table = Table(View((), rules=rules), Owners(*planes), 2**WIDTH - 1, coins)
    moves = [pass_of(table, seat, policy) for seat in range(4)] * bool(direction.value)
    exchange(table, moves or [[0] * 52], direction)
    while table.number < 13:
        cards, ranks = next_card(Turn(table, table.trick.place), policy, table.everywhere)
        moves.append(cards)
        table.lay(cards, ranks)

    for lane, ending in enumerate(stakes.endings(table)):
        hand, shooters = Hand.start(deals[lane], direction, rules), set()
        for move in moves:
            plain = plain_policy.move(policy, hand, shooters, [coin >> lane & 1 for coin in coins])
            assert in_lane(move, lane) == tuple(sorted(plain))
            hand = hand.play(plain)
        assert rules.score_of(stakes.taken(ending), stakes.jack_taker(ending)) == hand.score


def test_every_imagined_deal_is_possible():
    views = [*random_views(12), *random_views(24, lopsided=True)][::7]
    for view in views:
        owners = finish(imagine.imagine(view, 8, random.Random(1)))
        for lane in range(8):
            seats = {card: owner_in_lane(owners, card, lane) for card in DECK}
            assert all(seats[card] in view.holders[card] for card in view.unseen)
            sizes = Counter(seats[card] for card in view.unseen)
            assert [sizes[seat] for seat in (1, 2, 3)] == list(view.hand_sizes[1:])


def shares_of(card, view, width=4096):
    owners = finish(imagine.imagine(view, width, random.Random(2)))
    seats = Counter(owner_in_lane(owners, card, lane) for lane in range(width))
    return [seats[seat] / width for seat in (1, 2, 3)]


def test_with_no_clues_each_card_is_anywhere():
    view = position(hand="2C 4C 8C AC 5D 6D 9D AS 2H 5H 7H TH QH", direction="left")
    for card in view.unseen[::5]:
        assert shares_of(card, view) == pytest.approx([1 / 3] * 3, abs=0.04)


def test_a_player_who_threw_something_else_is_the_least_likely_to_have_the_queen():
    view = position(hand="5C 7C 8D 9D TD 2S 3S 4S 2H 3H 4H 5H", played="2C KC 3C 4C 6C AD 9C")
    threw = view.trick.plays[1][0]
    shares = shares_of(QUEEN_OF_SPADES, view)
    assert shares.pop(threw - 1) + 0.1 < min(shares)


def test_the_chance_of_winning():
    rules = Rules()
    assert stakes.win_chance((50, 50, 50, 50), rules) == 0.25
    assert stakes.win_chance((40, 100, 40, 90), rules) == 0.5
    assert stakes.win_chance((41, 100, 40, 90), rules) == 0
    assert stakes.win_chance((30, 95, 50, 60), rules) > stakes.win_chance((30, 60, 50, 60), rules)
