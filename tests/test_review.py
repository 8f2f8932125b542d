"""Grading, the review screen and practice."""

import json
import random

import pytest

from hearts.ai import levels
from hearts.ai.thinking import finish
from hearts.cards import code
from hearts.coach.review import grade
from hearts.deals import deal
from hearts.hand import Hand
from hearts.rules import Rules
from tests.support import ROOT, cards, playthrough, position
from tests.tab import Tab
from tests.test_fairness import rearranged
from web.state import Phase


def careless(tab, phase=Phase.HAND_OVER):
    """Pass the lowest cards and always play the highest."""
    while tab.wait().state.phase is not phase:
        view = tab.state.view
        if tab.state.scoring:
            tab.do("next-hand")
        else:
            tab.move(view.hand[:3] if view.passing else view.legal[-1:])
    return tab


@pytest.fixture(scope="module")
def graded():
    return careless(Tab("?game=2")).do("review").settle()


@pytest.fixture
def tab(graded):
    copy = Tab(storage=dict(graded.storage))
    copy.state = graded.state
    return copy


def test_nine_in_ten_known_wrong_cards_are_marked_and_no_right_one_in_two():
    marks = {True: [], False: []}
    for line in (ROOT / "tests/data/situations.jsonl").read_text().splitlines():
        case = json.loads(line)
        view = position(**case["position"])
        for card in view.legal:
            marks[code(card) in case["right"]].append(finish(grade(view, (card,))).costly)
    assert sum(marks[False]) >= 0.9 * len(marks[False])
    assert sum(marks[True]) < 0.5 * len(marks[True])


@pytest.mark.parametrize("scores", [(0, 0, 0, 0), (80, 91, 75, 60)])
def test_following_experts_hints_is_never_marked(scores):
    hand = Hand.start(deal(3), Rules().direction(1), Rules(), scores)
    while not hand.over:
        view = hand.view(hand.to_move)
        move = levels.choose("steady" if hand.to_move else "expert", view)
        assert hand.to_move or not finish(grade(view, move)).costly
        hand = hand.play(move)


def test_grades_do_not_change_when_hidden_cards_are_rearranged():
    for hand in list(playthrough(5))[2:50:8]:
        twin = rearranged(hand, random.Random(1))
        view, other = hand.view(hand.to_move), twin.view(hand.to_move)
        move = view.legal[: 3 if view.passing else 1]
        assert twin.held != hand.held and finish(grade(view, move)) == finish(grade(other, move))


def test_a_costly_play_says_what_was_better_and_why(tab):
    step, worst = max(tab.state.grades_of(0).items(), key=lambda item: item[1].played.loss)
    text = tab.do("moment", f"0 {step}").text("review")
    assert worst.costly and f"about {round(worst.played.loss)} points better. {worst.why}" in text


def test_each_step_shows_the_cards_still_held_and_the_trick(tab):
    tricks = tab.state.hand.tricks
    for step in range(1, 14):
        shown = cards(" ".join(tab.do("step-on").cards_in("review")))
        assert shown == tuple(sorted(card for trick in tricks[step - 1 :] for card in trick.cards))
    assert tab.do("step-on").state.review.step == 13


@pytest.mark.parametrize("step", [0, 1, 7])
def test_try_again_never_touches_the_real_game(tab, step):
    real, stored = tab.state.game, dict(tab.storage)
    tab.do("moment", f"0 {step}").do("try-again")
    assert tab.state.my_turn and len(tab.state.view.hand) == min(13, 14 - step)
    tab.do("hint").play_to(Phase.HAND_OVER).do("next-hand").do("key", "m")
    assert "in practice" in tab.text() and tab.state.hand != real.hand
    assert tab.do("try-again").state.my_turn
    tab.do("leave-practice")
    assert (tab.state.game, tab.state.review.step, tab.storage) == (real, step, stored)


def test_a_second_try_is_judged_at_once_and_again_after_undo(tab):
    grades = tab.state.grades_of(0)
    step = max(range(1, 14), key=lambda step: grades[step].played.loss)
    tab.do("moment", f"0 {step}").do("try-again").move(grades[step].played.cards).wait()
    assert f"costs about {round(grades[step].played.loss)} points" in tab.text("message")
    assert "Well played" in tab.do("undo").move(grades[step].best.cards).wait().text("message")
    assert tab.move().wait().state.notice == ""


def test_a_second_try_at_the_pass_is_judged(tab):
    best = tab.state.grades_of(0)[0].best.cards
    tab.do("moment", "0 0").do("try-again").move(best).wait()
    assert "Well played: that pass" in tab.text("message")


def test_a_costly_play_that_was_the_hint_is_owned_up_to():
    tab = Tab("?game=7").do("hint").play_to(Phase.HAND_OVER).do("review").settle()
    said = ["The hint" in tab.do("moment", f"0 {step}").text("review") for step in range(14)]
    assert any(said) and said == [grade.costly for grade in tab.state.grades_of(0).values()]


def test_undo_makes_a_hands_grades_stale(tab):
    for _ in range(6):
        tab.do("leave-review").do("undo")
    assert tab.play_to(Phase.HAND_OVER).state.grades_of(0) is None


def test_the_end_of_a_game_has_a_chart_and_the_costliest_moments():
    tab = careless(Tab("?game=2&to=50"), Phase.GAME_OVER)
    assert len(tab.find(points=True)) == 4 + 3 and "looking over" in tab.text()
    moments = [node.attributes["data-value"] for node in tab.settle().find(data_action="moment")]
    grades = [tab.state.grades_of(index) for index in range(len(tab.state.game.hands))]
    losses = [
        grades[hand][step].played.loss for hand, step in (map(int, m.split()) for m in moments)
    ]
    assert losses == sorted(g.played.loss for each in grades for g in each.values())[:-4:-1]
    assert "better" in tab.do("moment", moments[0]).text("review")
