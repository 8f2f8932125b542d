"""Expert's choices."""

import json
import random

import pytest

from hearts.ai import expert, levels
from hearts.ai.thinking import finish
from hearts.cards import code
from hearts.coach.hints import think_hint
from tests.support import ROOT, cards, playthrough, position
from tests.tab import Tab
from tests.test_fairness import rearranged
from web.events import Elapsed
from web.state import Phase

SITUATIONS = [
    json.loads(line) for line in (ROOT / "tests/data/situations.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("case", SITUATIONS, ids=lambda case: case["kind"])
def test_situations(case):
    (card,) = levels.choose("expert", position(**case["position"]))
    assert code(card) in case["right"].split()


@pytest.mark.parametrize("seed", range(4))
def test_nothing_changes_when_hidden_cards_are_rearranged(seed):
    moved = 0
    for hand in list(playthrough(seed))[:50:7]:
        other = rearranged(hand, random.Random(seed))
        moved += other.held != hand.held
        views = hand.view(hand.to_move), other.view(hand.to_move)
        assert finish(expert.weigh(views[0])) == finish(expert.weigh(views[1]))
        assert finish(think_hint("expert", views[0])) == finish(think_hint("expert", views[1]))
    assert moved > 4


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_card_gets_a_cost_and_an_error(seed):
    for hand in list(playthrough(seed, lopsided=True))[4:-1:3]:
        view = hand.view(hand.to_move)
        estimates = finish(expert.weigh(view)).estimates
        assert sorted(card for each in estimates for card in each.cards) == list(view.legal)
        assert estimates[0].loss == 0 <= min(each.error for each in estimates)
        assert all(-14 <= each.cost <= 40 and 0 <= each.queen <= 1 for each in estimates)


def test_any_pass_can_be_weighed():
    view = position(hand="2C 3C 8C AC 5D 6D 9D QS AS 2H 7H TH QH", direction="left")
    verdict = finish(expert.weigh(view, also=cards("2C 3C 2H")))
    silly = next(each for each in verdict.estimates if each.cards == cards("2C 3C 2H"))
    assert silly.loss > 3 and silly.error < 0.5
    assert set(cards("QS")) <= set(verdict.best.cards)


def test_it_does_not_end_a_game_that_it_is_losing():
    # Last to play, with the Q♠ to throw on a trick that Ben is winning.
    case = SITUATIONS[2]["position"]

    def choice(scores):
        return code(levels.choose("expert", position(**case | {"scores": scores}))[0])

    assert choice([30, 40, 86, 40]) == "QS"  # it ends the game, and wins it
    assert choice([45, 30, 86, 30]) != "QS"


def test_the_table_plays_at_the_links_level_and_keeps_it():
    tab = Tab("?game=1&level=expert").move().wait()
    hand = tab.state.hand
    assert hand.passes[1] == levels.choose("expert", hand.rewound(1).view(1))
    assert tab.reloaded().do("share").effects[0].link.endswith("?game=1&level=expert")


@pytest.mark.parametrize(
    ("level", "hints", "thinks"),
    [("easy", "table", False), ("steady", "expert", True), ("expert", "table", True)],
)
def test_whose_hints(level, hints, thinks):
    tab = Tab().do("setting", f"level={level}").do("setting", f"hints={hints}").do("hint")
    assert tab.state.pondering == thinks
    expected = finish(think_hint("expert" if thinks else "steady", tab.state.view))
    assert (tab.tick() if thinks else tab).state.hint == expected


def test_a_hint_that_comes_too_late_is_dropped():
    tab = Tab("?game=1&level=expert").do("hint")
    late = Elapsed(tab.timer.revision, finish(tab.timer.thinking))
    assert tab.do("new-game").send(late).state.hint is None
    assert tab.state.phase is Phase.PASSING
