"""What the coach says in positions where it once fell short, and when it is asked."""

import json
import re

import pytest

from hearts.ai import expert, levels
from hearts.cli.advise import answer
from hearts.coach.asking import why_not, why_played
from hearts.coach.comparing import compare
from hearts.coach.expert_hints import expert_hint
from hearts.coach.findings.case import Case
from hearts.coach.grades import grade
from hearts.coach.hints import hint
from hearts.coach.plan import plan
from hearts.text.reader import english
from tests.helpers.mixed import mixed_hands
from tests.helpers.support import cards, position, positions

FIELDS = {case["kind"]: case["position"] for case in positions("coaching")}


def view_of(kind):
    return position(**{name: value for name, value in FIELDS[kind].items() if name != "tried"})


@pytest.mark.parametrize("adviser", [hint, expert_hint])
@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("sure-moon", "shoot the moon for certain"),
        ("never-another-trick", "nobody can make you take another trick"),
        ("only-way-out", "only way off lead"),
        ("equal-cards", "Play the 8♦ or 7♦. It still loses to Carol’s A♦. Keep the 5♦"),
    ],
)
def test_both_levels_say_what_counting_shows(adviser, kind, words):
    assert words in english(adviser(view_of(kind)).why)


def test_the_rival_is_the_other_idea_and_not_the_queen():
    assert "the 5♠ and 9♠ to guard her" in english(expert_hint(view_of("the-real-rival")).why)


def test_the_score_is_given_with_names():
    view = view_of("the-score")
    advice = expert_hint(view)
    assert "Ben is on 91" in english(advice.why) and "Anne is ahead" in english(advice.why)
    assert "The Q♠ can wait" in english(plan(view, advice.cards))


def test_a_queen_that_must_lose_is_not_faulted():
    assert not grade(view_of("queen-must-lose"), cards("QS")).costly


def test_a_pass_is_explained_by_the_hand_that_it_leaves():
    shape = hint(view_of("a-pass-for-shape"))
    assert "could win" not in english(shape.why)
    why = english(grade(view_of("a-bad-pass"), cards("QS AS AH")).why)
    assert "kept the K♠, which can now catch her. With 5 spades" in why


def test_the_protocol_gives_equal_cards_and_a_plan():
    def ask(kind, **more):
        return answer(json.dumps({**FIELDS[kind], **more}).encode(), hint)

    assert ask("equal-cards")["equal"] == "7D" and ask("only-way-out")["equal"] == ""
    assert "plan" not in ask("equal-cards") and "equal" not in ask("a-pass-for-shape")
    assert ask("the-real-rival", plan=True)["plan"].startswith("Your danger is the Q♠, with")
    assert "“plan”" in ask("equal-cards", plan="yes")["error"]


def test_a_card_that_was_not_played_has_its_price_and_its_reason():
    why = english(why_not(view_of("the-real-rival"), cards("QS")[0]))
    assert why.startswith("The Q♠ would have taken this trick") and "points more than" in why
    assert "exactly as good" in " ".join(
        english(why_not(view_of("equal-cards"), card)) for card in cards("7D 8D")
    )


def test_an_opponents_reason_names_that_opponent_and_no_gender():
    for number, hand in enumerate(mixed_hands()[::13]):
        view, level = hand.view(hand.to_move), levels.LEVELS[number % 3]
        why = english(why_played(view, levels.choose(level, view), level, 2))
        assert "Ben" in why and not re.search(r"\b(he|she|his|him|your?)\b", why), why


# What was once said falsely of each position.
UNTRUE = [
    ("hint", "JC AC 2D 3D 6D 9D AD 5S 6S 8S 2H 7H 9H", "2C", "J♣ to lose"),
    (
        "hint",
        "5C 7C 9C 4H 6H KH AH",
        "2C AD KS AC 4D 7H 2D 3D 8S 7S 6S TS 2S 3S 4S JS QS 9H AS 3H KD KC 7D JD",
        "cheap",
    ),
    (
        "hint",
        "5C 8C QC 2D 6D 8D",
        "2C KC TC JC KD AH JD TD 3H 2H TH JS 9S 4S TS 8S 4D KH 5D AD 3D QD QH AS 6H 5H 9H AC 3C",
        "should follow",
    ),
    (
        "hint",
        "2D 4D 5D 7D 9D TD 2H 3H 4H QH",
        "2C AC QC 4S 6S JS AH KS AS 3S 5S 8D KC 7C 9C",
        "forced",
    ),
    (
        "hint",
        "5C 7C 9C QC KC 2S AS 5H",
        "2C JC AC 4C 4D 8D AD 9D 8S 7S 6S JS TS 8C 5S 3S 9S KD KS QS 5D",
        "could take points",
    ),
    (
        "hint",
        "3D 5D 6D 7D TD QD 2S 3S 3H",
        "2C QC JC KC 3C AC TC 8C JS 9S 6S AS 4C 9C AH 8H 5C AD",
        "could take points",
    ),
    (
        "hint",
        "3C 4C 8C QC 2D 3D 3S 8S JS KS AS",
        "2C 6C KC TC JC 7C AC AD 9C KD 5C",
        "to lose a later",
    ),
    (
        "plan",
        "2D 3D QS 9H QH",
        "2C AC 8D KS 4D KD QD TH 6H 3H 2H 5H 7H KH JH 4H 8S 3S 9S TS "
        "5D JD KC AS 6S 2S 7S JS AD TD 8H AH",
        "clubs are led",
    ),
    ("plan", "6C KC AC 3D 4D 6D 8D QD 3S 6H 7H", "2C TC QC 9C AD JD KD 5D 4C 3C", "under a higher"),
    ("plan", "5C 6C 8C 9C TC JC QC AC 5S 6S 4H 7H 8H", "2C", "no low club"),
    (
        "hint",
        "3C 4C 7C JC 2H 5H 6H 8H AH",
        "2C QC KC KD 8S 7S 6S 5S 3S JS 4S 2S QS AS KH AD 3H 4H",
        "more may fall",
    ),
]


@pytest.mark.parametrize(("kind", "hand", "played", "words"), UNTRUE)
def test_a_claim_is_checked_against_the_cards_out(kind, hand, played, words):
    view = position(hand=hand, played=played)
    advice = expert_hint(view)
    assert words not in english(advice.why if kind == "hint" else plan(view, advice.cards))


@pytest.mark.parametrize(
    ("hand", "played", "move", "words"),
    [
        (
            "7C 8C JC 6D 3S TS JS AS KH",
            "2C 3C KC AC 4D JD 3D AD 9S 8S 5S 2S 5D QS 2D KD",
            "3S",
            "must lose",
        ),
        (
            "3D 4D 7D 5S 8S JS QS KS AH",
            "2C 7C 5C KC 9D AD KD 8D 6D 2D 5D QD 3C AC 6C 9C 8C 4C",
            "QS",
            "could give",
        ),
    ],
)
def test_the_fault_of_a_card_that_spoils_a_moon_is_told_truly(hand, played, move, words):
    graded = grade(position(hand=hand, played=played), cards(move))
    assert graded.costly and words not in english(graded.why)


def test_a_lone_club_is_no_danger_since_it_goes_on_the_first_trick():
    view = position(hand="9C JC QC 2D TD KD 3S 4S 8S 9S TS AS JH", direction="right")
    assert english(plan(view, cards("JC QC JH"))).startswith("Your danger is the K♦")


def test_spades_above_the_queen_are_counted():
    view = position(
        **{**FIELDS["a-pass-for-shape"], "hand": "4C 6C 7C 9C AC TD 4S 6S 7S 9S QS AS KH"}
    )
    assert "With 6 spades" in english(grade(view, cards("AC QS AS")).why)


def test_two_cards_that_must_both_lose_are_graded_alike():
    view = position(
        direction="across",
        passed="KC TH QH",
        received="QC 6D TD",
        hand="QC 5D 6D TD 3S 4S 2H 4H 8H",
        played="2C 4C KC AC JS 9S TS 8S JC 8C 3C TC AD 4D KD AH 3H",
    )
    assert grade(view, cards("2H")).loss == grade(view, cards("4H")).loss


def test_a_player_who_was_passed_a_club_cannot_throw_the_queen_on_clubs():
    view = position(
        direction="left",
        passed="9C KC QS",
        received="8C TC JC",
        hand="8C JC 4D 5D 8D 2S 3S 5S 2H 8H 9H KH",
        played="2C AC TC KC 5C",
    )
    assert "Q♠" not in english(expert_hint(view).why)


def test_no_way_off_lead_is_in_a_suit_that_this_trick_draws():
    view = position(
        hand="5C 6C 3D 4D 5D 6D 2H 4H KH", played="2C 3C 4C AC AD 2D KD QD 7D 9D 8D TD 5S 6S AS 7S"
    )
    said = english(plan(view, cards("3D")))
    assert "5♣" in said and "4♦" not in said


def test_two_players_cannot_duck_with_the_same_card():
    """Carol has no clubs, and only the 4♣ is under the 5♣. Anne or Ben would need all seven."""
    view = position(
        direction="right",
        passed="JD QD JH",
        received="KC KD AD",
        hand="5C 8C KC AD 4S 5S 6H",
        played="2C AC AS 3C 5D QD 7D TD TS 3S 9H 9S 3D 9D 8H 4D 2H 4H 5H 3H 2D 6D KD TH",
    )
    evaluation = expert.evaluate(view)
    case = Case(view, evaluation.of(cards("6H")), evaluation.of(cards("5C")))
    assert case.chance_wins(case.worse) == pytest.approx(2 / 2**7)


@pytest.mark.parametrize(
    ("fields", "better", "worse", "untrue"),
    [
        (
            {
                "hand": "7D 9D TD JD KD AD 4H 8H",
                "played": "2C TC AC KC JS 9S TS 8S 4C QC JC TH QD 5D 2D AS 4D 3D 6D QH",
            },
            "4H",
            "7D",
            "forced to win",
        ),
        (
            {
                "hand": "4C 9C QC KC 7S 9S 8H 9H",
                "played": "2C 4D AC KS TS 2S 3S JS AD 6H 8D 3D AS 3C 2D 6S 5D 5C 7D KD",
            },
            "9S",
            "4C",
            "force out",
        ),
        (
            {
                "hand": "9C AD 8H 9H TH",
                "played": "2C AS JC QC 8C 7C 5H 6C 3H KH 2H QH 8S JS TS KS "
                "6D JD TD KD 8D 7D 4D QD 5S 9S AH 7S 4H 7H 9D 5D",
            },
            "8H",
            "9C",
            "best chance",
        ),
        (
            {
                "hand": "7C TD 5S KS",
                "played": "2C 4C 3C KC 2D 6D AD JD JS 8S TS 6S 3D 5D 9D 4D 4S JH 9S 3S "
                "2H 3H 8H KH 5C AS QS 8C 6C AC AH QH 9H 7S 7H TH",
            },
            "7C",
            "5S",
            "Anne",
        ),
        (
            {
                "hand": "4C TC 2H 3H 7H 8H JH",
                "played": "2C JC AC 9C JS 9S 7S TS 3S 8S KS QS 7D 9D AD KD "
                "7C 5C 6C 8D 3D TD 2D 5D 3C",
            },
            "4C",
            "TC",
            "Anne or Ben",
        ),
    ],
)
def test_no_stock_reason_is_given_that_the_cards_out_refute(fields, better, worse, untrue):
    view = position(**fields)
    evaluation = expert.evaluate(view)
    words = compare(view, evaluation.of(cards(better)), evaluation.of(cards(worse)))
    assert untrue not in english(words.warning) + english(words.advice)


def test_a_plan_spares_a_player_who_would_end_the_game():
    fields = {
        "hand": "3D TD 3H 6H 7H 8H",
        "played": "2C 6C QC 8C 4S JS KS QS KC 2S TC 7C 5S AS AH TS "
        "QD 5D AD KD 4D 7D 8D 2D 3S KH 6S AC 5C",
    }
    behind, ahead = (position(**fields, scores=[mine, 22, 30, 97]) for mine in (33, 3))
    assert "Keep points away from Carol, on 98" in english(plan(behind, cards("TD")))
    assert "Keep points away" not in english(plan(ahead, cards("TD")))


def test_a_guard_is_not_the_danger():
    view = position(
        hand="5D 6D QD 6S",
        played="2C QC 8D KC 3C 4C TC KH TS 5S 9S AS 8C 6C QH KS 9C 7C JH 6H "
        "JC 5C TH 5H 7H TD 3H 4H AH 9D 9H 2H 3S 7S 4S AD",
    )
    assert english(plan(view, cards("6S"))).startswith("Your danger is the Q♦")


def test_a_plan_gives_away_no_point_that_is_not_held():
    view = position(
        hand="4C 5C 8C JC QC 3D 5D 7D",
        played="2C TC AS AC TS 9S JS KS 6S 8S 7S 8H 4S 3S KD 5S 3H AH KH AD JD QS",
    )
    assert "Take a point if you can. " in english(plan(view, cards("7D")))


def test_a_top_spade_is_not_the_card_to_throw_once_the_queen_has_gone():
    view = position(
        hand="KC 2S 4S KS AS 3H 4H TH JH AH",
        played="2C QC TC AC TS 6S 8S JS 5S 7S 9S QS AD 9D JD",
        scores=[56, 24, 66, 62],
    )
    said = english(plan(view, cards("KC")))
    assert "throw the A♥" in said and "Aim your points" not in said
