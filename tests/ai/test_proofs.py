"""Each proof against all four hands and every line of play, and the players against the proofs."""

import random
from collections import Counter
from dataclasses import fields, replace
from functools import cache

import pytest

from hearts.ai import expert, levels, stakes, steady
from hearts.ai.proofs import Evidence, MoonThrownAway, MustWin, OnlyWayOut, prove
from hearts.engine.cards import QUEEN_OF_SPADES, code, parse_card
from hearts.engine.record import Bookmark
from tests.helpers.every_line import at_level_scores, few_deals, finishes, true_deal, turns
from tests.helpers.reason_checks import PROVED, verify
from tests.helpers.support import EVERY_MIX, cards, position, positions
from tests.helpers.truth import of

COACHING = {case["kind"]: case for case in positions("coaching")}
FACTS = {
    *("wins", "loses", "sure_moon", "moon_thrown_away", "moon_ended"),
    *("no_more_tricks", "takes_the_rest", "only_way_out"),
}


def coaching(kind):
    return position(**{k: v for k, v in COACHING[kind]["position"].items() if k != "tried"})


@cache
def choices():
    """Two hands under each mix of house rules, and some in which a rare proof comes up."""
    seeds = (*range(2 * len(EVERY_MIX)), 135, 280, 507, 680, 756, 869, 947)
    hands = [hand for seed in seeds for hand in turns(seed)]
    views = [(hand, hand.view(hand.to_move)) for hand in hands]
    return [(hand, view, prove(view)) for hand, view in views if len(view.legal) > 1]


def kinds(proved):
    return {field.name for field in fields(proved) if getattr(proved, field.name)} & FACTS


def duck(legal, trick):
    under = [card for card in legal if card // 13 != trick.suit or card < trick.best]
    return max(under or legal)


def run(order):
    return lambda legal, _: next((card for card in order if card in legal), legal[0])


def check(view, proved, lines):
    """`lines(plan)` gives finished hands in which seat 0 follows the plan, or plays anyhow."""
    rules, now, outlook = view.rules, len(view.tricks), proved.outlook

    def result(tricks):
        end = rules.reckon_tricks(view.scores, tricks)
        return end.scored[0], stakes.costs(view.scores, end, rules)[0], end.over, 0 in end.winners

    def keeps_promise(results):
        return all(
            score <= outlook.bounds.most
            and cost <= outlook.worst + 1e-9
            and (not outlook.bounds.wins_game or (over and first))
            for score, cost, over, first in results
        )

    ends = lines(None)
    for tricks in ends:
        winners, shooter = [trick.leader for trick in tricks[now:]], rules.shooter(tricks)
        assert not proved.wins or winners[0] == 0
        assert not proved.loses or 0 != winners[0] in proved.loses.takers
        assert not proved.loses or {*proved.loses.to} & {*tricks[now - 1].cards}
        assert {*proved.in_trick} <= {*tricks[now - 1].cards}
        assert shooter is None or shooter in proved.shooters
        assert not proved.moon_ended or shooter is None
        assert not proved.moon_thrown_away or shooter != 0
        assert not proved.takes_the_rest or not any(winners)
        assert not (proved.no_more_tricks and proved.no_more_tricks.forced) or all(winners)
    results = [[*map(result, ends)]]
    for score, cost, over, first in results[0]:
        assert score >= outlook.bounds.least and cost >= outlook.best - 1e-9
        assert not outlook.bounds.loses_game or (over and not first)
    if proved.no_more_tricks:
        ends = lines(duck)
        assert all(trick.leader for tricks in ends for trick in tricks[now:])
        results.append(map(result, ends))
    if moon := proved.sure_moon:
        ends = lines(run(moon.run))
        assert all(rules.shooter(tricks) == 0 for tricks in ends)
        assert not moon.every_trick or not any(t.leader for end in ends for t in end[now:])
        results.append(map(result, ends))
    assert any(map(keeps_promise, results))


def test_every_proof_holds_in_every_deal_and_line_of_a_small_ending():
    reached, mixes = Counter(), set()
    for _, view, proofs in choices():
        most = {2: 90 if proofs.moon_cards else 12, 3: 1}.get(len(view.hand))
        if not most or not (deals := few_deals(view, most)):
            continue
        for card, proved in proofs.cards.items():

            def lines(plan, view=view, card=card, deals=deals):
                return [end for held in deals for end in finishes(view, held, card, plan)]

            check(view, proved, lines)
            reached.update(kinds(proved))
            mixes.add(view.rules)
    assert set(reached) == FACTS and mixes == set(EVERY_MIX)


def test_proofs_made_early_in_a_hand_hold_in_the_true_deal():
    rng, reached = random.Random(1), Counter()
    for number, (hand, view, proofs) in enumerate(choices()):
        for card, proved in proofs.cards.items():
            if len(view.hand) > 2 and (kinds(proved) - {"wins", "loses"} or number % 20 == 0):

                def lines(plan, view=view, card=card, hand=hand):
                    return [*finishes(view, true_deal(hand), card, plan, rng)]

                check(view, proved, lines)
                reached.update(kinds(proved))
    assert set(reached) == FACTS


def test_this_trick_and_who_holds_what_are_proved_whenever_they_are_certain():
    evidence = set()
    for _, view, proofs in choices():
        if len(view.hand) > 4 or not (deals := few_deals(view, 30)):
            continue
        places = {(card, seat) for held in deals for seat in (1, 2, 3) for card in held[seat]}
        counts = Counter(card for card, _ in places)
        known = {(card, seat) for card, seat in places if counts[card] == 1}
        assert {(each.card, each.seat) for each in proofs.holdings} == known
        evidence |= {each.evidence for each in proofs.holdings}
        later = range(1, 4 - len(view.trick.cards))
        for card, proved in proofs.cards.items():
            heads = view.trick._replace(cards=(*view.trick.cards, card)).best == card
            suits = [of(card // 13, held[seat]) for held in deals for seat in later]
            assert bool(proved.wins) == (heads and all(max(s, default=0) <= card for s in suits))
            beaten = all(
                any(min(of(card // 13, held[seat]), default=0) > card for seat in later)
                for held in deals
            )
            assert bool(proved.loses) == (not heads or beaten)
    assert evidence == set(Evidence)


def decisive():
    return [each for each in choices() if each[2].playable != each[1].legal]


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_a_card_that_is_proved_worse_is_never_played(level):
    assert len(decisive()) > 40
    for _, view, proofs in decisive():
        assert levels.choose(level, view)[0] in proofs.playable, view


def test_no_price_or_chance_contradicts_a_proof():
    for _, view, proofs in (*decisive(), *choices()[::25]):
        estimates = expert.evaluate(view).estimates
        for each in estimates:
            proved = proofs[each.cards[0]]
            assert not proved.wins or each.trick == 1
            assert not proved.loses or each.trick == 0
            assert each.own_moon == 0 or 0 in proved.shooters
            assert each.their_moon == 0 or any(proved.shooters)
            assert proved.card not in proofs.moon_cards or each.own_moon == 1
            assert not (proved.loses and QUEEN_OF_SPADES in proved.in_trick) or each.queen == 0
            assert each.bounds.least >= proved.outlook.bounds.least
            for other in estimates:
                gap = proved.outlook.best - proofs[other.cards[0]].outlook.worst
                assert each.loss - other.loss >= gap - 1e-5, view


def test_steady_says_which_proof_it_follows():
    said = set()
    for hand, view, _ in decisive():
        choice = steady.decide(view)
        if choice.reason in PROVED:
            said.add(verify(hand, choice))
    assert said == PROVED


@pytest.mark.parametrize("level", ["steady", "expert"])
@pytest.mark.parametrize("kind", [kind for kind, case in COACHING.items() if "right" in case])
def test_coaching_positions(kind, level):
    assert code(levels.choose(level, coaching(kind))[0]) in COACHING[kind]["right"].split()


def test_throwing_away_a_sure_moon_costs_about_twenty_points():
    view, ten = at_level_scores(coaching("sure-moon")), parse_card("TS")
    proofs = prove(view)
    assert proofs[ten].moon_thrown_away == MoonThrownAway(ten, cards("KC AC AS"))
    assert proofs[parse_card("AC")].sure_moon.drawn == cards("QS")
    assert 18 <= expert.evaluate(view).of((ten,)).loss <= 23


@pytest.mark.parametrize(
    ("game", "moves", "card"),
    [
        (
            101153,
            "AD AS TH 6D QD KD 7C 8D JD 9D TD QS 2C KD TC QC TD AD QD JD 8S TS JS 9S 8D 9D AS 7D "
            "3C AC 6D 7C 9C 6S 5C JC 2D KC 4D KS 4S 3S 7S KH",
            "2S",
        ),
        (
            100381,
            "8C TC AD KC 7D QD 7C JC AS QC AC KS 2C KC JC AC QC TC 3C 7C 6C 4C 8H 5C 6H 5H 4H 3H "
            "AH TH QH 7H KS 3S 6S AS 8S",
            "4S",
        ),
    ],
)
def test_a_lost_trick_on_which_a_heart_will_be_thrown_spoils_a_sure_moon(game, moves, card):
    view = Bookmark(game, 1, moves).opened().view(0)
    spoilt = expert.evaluate(view).of(cards(card))
    assert prove(view).moon_cards and spoilt.own_moon < 0.3 and spoilt.loss > 15


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_a_sure_moon_that_would_lose_the_game_is_a_fact_and_not_an_order(level):
    view = replace(coaching("sure-moon"), scores=(60, 80, 21, 10))
    proofs = prove(view)
    assert proofs[parse_card("AS")].sure_moon and not proofs.moon_cards
    assert proofs[parse_card("AS")].outlook.bounds.loses_game
    assert code(levels.choose(level, view)[0]) != "AS"  # a club keeps the choice for later


def test_taking_a_point_is_proved_worse_than_never_taking_another_trick():
    proofs = prove(coaching("never-another-trick"))
    assert proofs.better_than(parse_card("9C")) == cards("4C 6C")
    assert proofs[parse_card("6C")].no_more_tricks


def test_the_only_way_out_cites_the_cards_that_are_out():
    ten, winners = parse_card("TH"), [MustWin(card, cards("2S 3S"), ()) for card in cards("8S QS")]
    assert prove(coaching("only-way-out"))[ten].only_way_out == OnlyWayOut(ten, tuple(winners))


def test_a_lead_of_the_queen_that_must_lose_is_no_slip():
    view = coaching("queen-must-lose")
    assert prove(view)[QUEEN_OF_SPADES].loses.to == cards("AS")
    assert expert.evaluate(view).of((QUEEN_OF_SPADES,)).loss < 0.5
