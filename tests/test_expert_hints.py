"""Whatever card a search picks, its hint is true of the whole deal, plain and short."""

import random
import re
import subprocess
import sys

import pytest

from hearts.ai import expert, steady
from hearts.ai.expert.verdict import Estimate, Verdict
from hearts.ai.thinking import finish
from hearts.cards import label
from hearts.cli.advise import advice
from hearts.coach.expert import MAX_LENGTH, explain, reason_for
from hearts.coach.expert.margin import margin, next_best
from hearts.coach.hints import hint
from tests import facts
from tests.expert_facts import EXPERT_CLAIMS, OWN_CLAIMS, OWN_JACK_CLAIMS
from tests.players import house_turns, many_turns, turns
from tests.support import EVERY_MIX, ROOT, cards, position, random_move
from tests.test_hints import JARGON

TAIL = re.compile(
    r"(Saves about (1 point|\d+ points)|Best chance to win the game"
    r"|(Another pass|The \S+) is (about|just) as good)\.|"
)
CHOICE = position(hand="3D 9D TD AD 2S 3S 4S 5S 2H 3H 4H 5H", played="2C AC 3C 4C QD 4D 5D")


def estimate(text, loss=0.0, error=0.0):
    return Estimate(cards(text), False, loss, loss, error, 0.0, 0.0, 0.0)


def made_up(hand, rng):
    moves = dict.fromkeys(tuple(sorted(random_move(hand, rng))) for _ in range(4))
    estimates = []
    for place, move in enumerate(moves):
        loss, error = place * 3 * rng.random(), bool(place) * rng.random()
        chances = [rng.random() if rng.random() < 0.2 else 0.0 for _ in range(3)]
        if hand.rules.jack:
            chances.append(rng.random() if rng.random() < 0.4 else 0.0)
        estimates.append(Estimate(move, rng.random() < 0.3, loss, loss, error, *chances))
    return Verdict(tuple(estimates), rng.random() < 0.3)


def check(hand, verdict, why):
    view, marked = hand.view(hand.to_move), verdict.best.cards
    reason, _, tail = why.partition(". ")
    reason = reason.removesuffix(".") + "."
    assert len(why) <= MAX_LENGTH and TAIL.fullmatch(tail) and not JARGON.search(why), why
    assert all(label(card) in reason for card in marked), why
    rival = next_best(view, verdict)
    return facts.verify(hand, marked, reason, EXPERT_CLAIMS, estimate=verdict.best, rival=rival)


def made_up_verdicts():
    rng = random.Random(1)
    return [(hand, made_up(hand, rng)) for hand in many_turns()[::2]]


def test_every_fact_is_true_for_any_card_and_every_sentence_is_reached():
    reached = {
        check(hand, verdict, explain(hand.view(hand.to_move), verdict))
        for hand, verdict in made_up_verdicts()
    }
    assert set(OWN_CLAIMS) - reached == set()


def test_every_fact_is_true_for_any_card_under_house_rules():
    rng, reached = random.Random(2), set()
    for hand in house_turns():
        verdict = made_up(hand, rng)
        reached.add(check(hand, verdict, explain(hand.view(hand.to_move), verdict)))
    assert set(OWN_JACK_CLAIMS) - reached == set()


def test_real_hints_mark_experts_card_and_are_true():
    for hand in (*list(turns(1))[::2], *list(turns(10))[::3], *list(turns(3, EVERY_MIX[-1]))[::4]):
        view = hand.view(hand.to_move)
        verdict, (marked, why) = finish(expert.weigh(view)), advice("expert", view)
        assert marked == verdict.best.cards
        check(hand, verdict, why)


def test_steadys_sentence_is_used_only_when_the_aim_is_the_same():
    same = estimate("AD")
    assert same.cards == steady.choose(CHOICE)
    assert reason_for(CHOICE, same) == hint(CHOICE).why
    assert "all 26" in reason_for(CHOICE, same._replace(shooting=True, own_moon=0.6))


@pytest.mark.parametrize(
    ("loss", "error", "for_the_win", "expected"),
    [
        (3.2, 0.4, False, "Saves about 3 points."),
        (0.8, 0.1, False, "Saves about 1 point."),
        (3.2, 0.4, True, "Best chance to win the game."),
        (0.3, 0.05, False, "The 3♦ is about as good."),
        (0.2, 0.3, True, "The 3♦ is about as good."),
        (1.5, 1.0, False, ""),
        (0.1, 2.0, False, ""),
    ],
)
def test_the_margin_is_to_a_different_card_and_only_told_if_clear(
    loss, error, for_the_win, expected
):
    estimates = (estimate("TD"), estimate("9D"), estimate("3D", loss, error), estimate("AD", 9, 1))
    assert margin(CHOICE, Verdict(estimates, for_the_win)) == expected


def test_cards_that_are_all_equal_are_said_to_be():
    view = position(hand="9D TD 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H", played="2C AC 3C 4C QD 4D 5D")
    why = explain(view, Verdict((estimate("9D"), estimate("TD")), False))
    assert (
        why == "Your 9♦ loses to Anne’s Q♦, so you cannot win this trick. The 10♦ is just as good."
    )


def test_a_steady_table_starts_without_expert():
    script = "import sys, hearts.coach.hints; print([m for m in sys.modules if 'expert' in m])"
    assert subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT).strip() == b"[]"
