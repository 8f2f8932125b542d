"""The first hand, the lessons and the puzzles."""

import hashlib
import json
import random
import re
from collections import Counter
from datetime import date, timedelta

import pytest

from hearts.ai import expert
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SEAT_NAMES, SUIT_NAMES, in_suit, label
from hearts.cli import main
from hearts.learn import knowledge
from hearts.learn.lessons import lessons
from hearts.learn.puzzles import CYCLE, puzzle_of, puzzles
from hearts.position import read_position
from hearts.session.events import JudgeLoaded
from hearts.session.state import Panel
from hearts.session.table import Phase
from tests.support import ROOT, playthrough
from tests.tab import TODAY, Tab
from tools.bench import tips
from web.scene import scene
from web.screens.tabletop import model_for


def real_games(tab):
    return {key: text for key, text in tab.storage.items() if key != "hearts:learning"}


def test_the_invitation_blocks_nothing_and_once_declined_does_not_come_back():
    assert Tab().reloaded().find(data_action="first-hand")
    assert not Tab().move().wait().do("new-game").find(data_action="first-hand")
    declined = Tab().do("decline").reloaded()
    assert not declined.find(data_action="first-hand")
    assert declined.do("menu").find(data_action="first-hand")


def check_sentence(table, title, text):
    """What the first hand says, against the cards."""
    view, said = table.view, f"{title}. {text}"
    last = table.hand.tricks[-2] if len(table.hand.tricks) > 1 else None
    hearts_before = in_suit(view.played[:-4] if table.notes else view.played, HEARTS)
    if title == "A trick.":
        whose = f"{SEAT_NAMES[last.winner]}’s" if last.winner else "your"
        assert f"{whose} {label(max(in_suit(last.cards, last.suit)))}" in text
    elif title == "Hearts cost points.":
        assert re.search(
            f"{SEAT_NAMES[last.winner]} takes? {len(in_suit(last.cards, HEARTS))} ", text
        )
    elif title == "Hearts are broken.":
        assert in_suit(last.cards, HEARTS) and not hearts_before
    elif title == "The queen.":
        assert QUEEN_OF_SPADES in last.cards and f"{SEAT_NAMES[last.winner]} take" in text
    elif title == "Follow suit":
        assert view.legal == in_suit(view.hand, view.trick.suit) != ()
        assert f"{SEAT_NAMES[view.trick.leader]} led a {SUIT_NAMES[view.trick.suit][:-1]}" in text
    elif title.startswith("You have no"):
        assert SUIT_NAMES[view.trick.suit] in title and not in_suit(view.hand, view.trick.suit)
    assert "any card" not in said or view.legal == view.hand
    assert "may not lead a heart" not in said or not (hearts_before or in_suit(view.legal, HEARTS))
    assert "You took the last" not in said or last.winner == 0
    assert len(re.findall(r"[.?!]( |$)", text)) <= 2


def test_the_first_hand_can_be_finished_with_any_legal_cards_and_is_always_true():
    tab = Tab("?game=5").move().wait()
    stored = real_games(tab)
    for seed in range(200):
        rng, titles = random.Random(seed), []
        tab.do("first-hand")
        while not (table := tab.table).scoring:
            if table.notes or table.my_turn:
                line = model_for(tab.state).line
                check_sentence(table, line.title, line.text)
                titles.append(line.title)
            if table.notes:
                tab.do("continue")
            elif table.my_turn:
                tab.move(rng.sample(table.view.legal, 3 if table.view.passing else 1))
            else:
                tab.tick()
        rules = [
            "The aim.",
            "Pass three to Anne",
            "A trick.",
            "Hearts cost points.",
            "Hearts are broken.",
            "The queen.",
        ]
        assert [titles.count(rule) for rule in rules] == [1] * 6 and "Follow suit" in titles
    assert "Shooting the moon" in tab.text() and tab.find(name="coach")
    assert real_games(tab) == stored
    assert tab.do("easy-game").state.saved.level == "easy" and tab.state.task is None


@pytest.mark.parametrize("name", lessons())
def test_a_lesson_is_done_by_the_right_cards_and_its_progress_is_kept(name):
    lesson, tab = lessons()[name], Tab("?game=5").move().wait()
    stored = real_games(tab)
    assert lesson.teaching[0] in tab.do("learn").do("lesson", name).text()
    for question in lesson.questions:
        tab = tab.reloaded().do("lesson", name).do("start-lesson")
        assert question.ask in tab.text("message")
        evaluation = expert.evaluate(view := tab.table.view, view.hand[:3] * view.passing)
        tab.move(evaluation.estimates[-1].cards).settle()
        assert tab.table.notes[0].tone == "wrong" and not tab.find(data_action="next")
        assert question.answer in tab.do("try-again").move(evaluation.best.cards).settle().text()
    assert tab.do("next").state.dialog is Panel.LEARN and "You have finished" in tab.text()
    assert tab.state.profile.learning.lessons == {name: len(lesson.questions)}
    assert len(lesson.questions) >= 4 and real_games(tab) == stored


def test_no_days_puzzle_ever_changes():
    text = (ROOT / "hearts/learn/puzzles.csv").read_text()
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "139e2e6c8cbf"
    assert len({each.place for each in puzzles()}) == CYCLE
    assert puzzle_of(date(2026, 12, 25)) == puzzles()[739975 % 731]
    assert puzzle_of(date.min) and puzzle_of(date.max)


def test_puzzles_are_of_every_kind_and_the_tips_miss_them_and_expert_does_not():
    kinds = Counter(each.kind for each in puzzles())
    assert len(kinds) == 6 and min(kinds.values()) >= 20
    for puzzle in puzzles():
        view = puzzle.place.opened().view(0)
        evaluation = expert.evaluate(view, puzzle.trap)
        assert (tips.choose(view), evaluation.best.cards) == (puzzle.trap, puzzle.best)
        assert evaluation.of(puzzle.trap).loss >= 1


def test_the_command_prints_the_puzzle_of_the_page(capsys):
    main(["puzzle", "20261224"])
    assert read_position(json.loads(capsys.readouterr().out)) == Tab("?puzzle=20261224").table.view


def solve(day, storage, today):
    tab = Tab(f"?puzzle={day:%Y%m%d}", storage, today=today)
    return tab.move(puzzle_of(day).best).settle()


def test_a_streak_counts_each_days_own_puzzle_once():
    stored, tomorrow = {}, TODAY + timedelta(1)
    for day, today in (
        (TODAY, TODAY),
        (TODAY, TODAY),
        (TODAY - timedelta(1), TODAY),
        (tomorrow, tomorrow),
    ):
        tab = solve(day, stored, today)
    shared = tab.do("share").effects[0]
    assert "first try. 2 days in a row" in shared.text and not set("♣♦♠♥") & set(shared.text)
    assert shared.link.endswith("?puzzle=20261226") and len(tab.state.profile.learning.puzzles) == 3


def test_after_a_puzzle_the_hands_can_be_seen_and_played_out_and_no_game_changes():
    tab = Tab("?game=5").move().wait().reloaded("?puzzle=today")
    stored, puzzle = real_games(tab), puzzle_of(TODAY)
    assert tab.do("reveal").state.dialog is None
    assert tab.move(puzzle.trap).settle().table.notes[0].tone == "wrong"
    tab.do("try-again").move(puzzle.best).settle().do("reveal")
    shown = tab.find(tab.find(aria_labelledby="dialog-title")[0], data_card=True)
    assert len(shown) == sum(map(len, puzzle.place.opened().held))
    tab.do("close").do("continue").play_to(Phase.HAND_OVER).do("leave")
    assert tab.table.game.number == 5 and real_games(tab) == stored
    assert tab.state.profile.learning.puzzles == {TODAY: "later"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("20261226", "in the future"),
        ("20260231", "not a date"),
        ("", "not a date"),
        ("<b>", "not a date"),
    ],
)
def test_a_bad_or_future_puzzle_is_explained_and_changes_nothing(text, cause):
    stored = Tab("?game=5").move().wait().storage
    tab = Tab(f"?puzzle={text}", dict(stored))
    assert cause in tab.text("message") and tab.state.task is None and tab.storage == stored


@pytest.mark.parametrize(("fault", "screen"), [("", "exercise"), ("A file is missing.", "play")])
def test_a_puzzle_waits_for_what_is_fetched_later(fault, screen):
    tab = Tab("?puzzle=today", judge=False)
    assert scene(tab.state).body["data-phase"] == "loading"
    body = scene(tab.send(JudgeLoaded(fault)).state).body
    assert body["data-screen"] == screen and body["data-phase"] != "loading" and fault in tab.text()


@pytest.mark.parametrize("seed", range(8))
def test_what_you_know_is_true_of_the_real_hands(seed):
    for hand in playthrough(seed, lopsided=seed % 2):
        view = hand.view(0)
        said = f"{knowledge.voids(view)} {knowledge.the_queen(view)}"
        for seat, name in enumerate(SEAT_NAMES):
            assert (
                f"{name} must have" not in said
                or QUEEN_OF_SPADES in hand.held[seat]
                or hand.passing
            )
            for suits in re.findall(f"{name} has no ([^.]*)", said):
                assert not any(SUIT_NAMES[card // 13] in suits for card in hand.held[seat])
