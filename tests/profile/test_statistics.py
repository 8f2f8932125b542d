"""The ledger, and the statistics and streaks that come from it."""

import json
import random
from datetime import date, timedelta

import pytest

from hearts.engine.house_rules import rules_from
from hearts.engine.rules import Rules, place_of
from hearts.profile.formats.ledger import KEYS
from hearts.profile.games import Summary
from hearts.profile.person import Profile
from hearts.profile.results import Result, key_of, rules_named
from hearts.profile.statistics import Statistics, Tally
from hearts.profile.streak import Streak
from hearts.session.table import Phase
from hearts.setup import Setup
from hearts.text.reader import english
from tests.helpers.tab import LUCK, TODAY, Tab
from tools.bench.history import GAMES, long_record

YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)
QUICK = "&to=50&level=easy"


def finished(query="?game=4&to=50", storage=None, today=TODAY):
    return Tab(query, storage, judge=False, today=today).play_to(Phase.GAME_OVER)


@pytest.fixture(scope="module")
def graded():
    return Tab("?game=4&to=50").play_to(Phase.GAME_OVER).settle().storage


@pytest.fixture
def over(graded):
    """At the finish of game 4."""
    return Tab(storage=dict(graded))


def test_a_game_is_tallied_at_its_level():
    tab = finished("?game=4" + QUICK)
    (statistics,) = tab.state.profile.statistics_by_rules("easy").values()
    game, tally = tab.table.game, statistics.alone
    assert (tally.games, tally.hands, tally.points) == (1, len(game.hands), game.totals[0])
    assert tally.places[place_of(0, game.totals)] == 1
    assert f"{tally.points / tally.hands:.1f}" in tab.do("statistics").text()
    assert "Finish a game at Expert level" in tab.do("statistics", "expert").text()


def test_queens_moons_and_clean_hands():
    moons = 0
    for state in (finished(f"?game={n}{QUICK}").state for n in range(1, 9)):
        hands, (result,) = state.saved.game.hands, state.profile.ledger.results
        taken, summary = [hand.rules.taken(hand.tricks)[0] for hand in hands], result.summary
        moons += summary.moons
        assert summary.moons == taken.count(26)
        assert summary.clean == [hand.score[0] for hand in hands].count(0) - summary.moons
        assert sum(13 < p < 26 for p in taken) <= summary.queens <= sum(13 <= p < 26 for p in taken)
    assert moons


def test_a_line_reads_back_with_its_skill_and_luck(over):
    (result,), notes = over.state.profile.ledger.results, over.state.saved.notes
    assert Result.read(result.line) == result and result.line.startswith("4/to=50 ")
    assert (result.day, result.luck, result.skill.hands) == (TODAY, notes.luck, len(notes.skill))
    assert key_of(Setup(9, Rules(50, jack=True), "easy", 12)) == "9/easy/to=50/jack"
    assert Result.read(result.line.replace("to=50", "hands=4/passes=left,none")).level == "steady"


@pytest.mark.parametrize(
    "steps",
    [
        [("undo",)],
        [("games",), ("past-game", None), ("play-again",)],
        [("open-game", "4"), ("setting", "target=50")],
    ],
    ids=["undo", "play again", "typed, and then given its target"],
)
def test_a_replay_is_labelled_and_changes_no_figure(over, steps):
    before = over.state.profile
    for action, *value in steps:
        over.do(action, *(each or over.state.saved.id for each in value))
    assert "replay" in over.text("message") and "Replay 4" in over.text()
    after = over.reloaded().play_to(Phase.GAME_OVER).settle().reloaded()
    assert (after.state.profile.ledger, after.state.profile.skills) == (
        before.ledger,
        before.skills,
    )
    assert "This was a replay" in after.text() and "It was a replay" in english(
        after.do("share").effects[0].text
    )


def test_a_past_game_has_no_undo(over):
    game, game_id = over.table.game, over.state.saved.id
    assert over.reloaded().find(data_action="undo")
    tab = over.do("new-game").do("games").do("past-game", game_id).do("carry-on").reloaded()
    assert not tab.find(data_action="undo") and tab.do("key", "u").table.game == game


def test_a_number_that_the_page_chooses_is_never_a_replay():
    tab = finished(f"?game={LUCK}{QUICK}")
    assert tab.reloaded("?to=50&level=easy").table.game.number == LUCK + 1
    assert tab.do("new-game").table.game.number == LUCK + 1


@pytest.mark.parametrize("action", ["hint", "undo"])
def test_hints_and_undo_are_told_apart_across_a_reload(action):
    tab = Tab("?game=4" + QUICK).move().wait().do(action).reloaded().play_to(Phase.GAME_OVER)
    (statistics,) = tab.state.profile.statistics_by_rules("easy").values()
    assert (statistics.alone.games, statistics.helped.games) == (0, 1)


def test_games_under_other_rules_are_counted_apart_and_old_totals_go_with_the_oldest():
    keys = ["1/to=50", "2/jack", "3/hands=4", "4/jack", "5/easy/jack"]
    summary = Summary(4, (10, 20, 30, 44))
    profile = Profile(balances={"steady": Statistics(Tally((0, 7, 0, 0), 70, 500))}).with_results(
        Result(key, order, None, summary, False) for order, key in enumerate(keys)
    )
    places = [(k, v.alone.places) for k, v in profile.statistics_by_rules("steady").items()]
    assert places == [
        (("jack",), (2, 0, 0, 0)),
        (("hands=4",), (1, 0, 0, 0)),
        (("to=50",), (1, 7, 0, 0)),
    ]
    assert profile.statistics_by_rules("expert") == {(): Statistics()}


def test_a_key_gives_back_its_rules_unless_a_later_release_named_them():
    rules = rules_from(["sun", "jack"], 75, passes="across,none")
    assert rules_named(tuple(key_of(Setup(1, rules)).split("/")[1:])) == rules
    assert rules_named(("teams",)) is rules_named(("seats=5",)) is None


def test_a_streak_is_the_same_in_any_order():
    days = [date(2026, 12, 30) + timedelta(n) for n in (0, 1, 1, 2, 4, 365)]
    for seed in range(5):
        streak = Streak()
        for day in random.Random(seed).sample(days, len(days)):
            streak = streak.with_day(day)
        assert [streak.alive(date(2027, 1, day)) for day in range(1, 6)] == [3, 3, 1, 1, 0]
        assert streak.best == 3


def test_yesterdays_game_may_be_finished_after_todays_at_any_level():
    stored = Tab("?game=today" + QUICK, today=YESTERDAY).move().storage
    finished("?game=today&to=50", stored)
    tab = finished("?game=20261224" + QUICK, stored)
    assert "Today’s game: 2 days in a row. Your best is 2." in tab.do("statistics", "expert").text()
    assert not finished("?game=20261224" + QUICK).state.profile.streak.days


def test_tomorrows_game_from_a_friend_is_that_days_when_it_comes():
    stored = Tab("?game=20261226" + QUICK).move().storage
    tab = Tab(storage=stored, today=TOMORROW).play_to(Phase.GAME_OVER).settle()
    assert tab.state.profile.streak.alive(TOMORROW) == 1
    assert tab.state.profile.ledger.results[0].par == tab.state.saved.notes.par is not None


def test_a_day_with_the_clock_a_year_ahead_freezes_neither_streak():
    stored = {}
    for day in (YESTERDAY, TODAY + timedelta(365), TODAY):
        profile = finished("?game=today" + QUICK, stored, day).state.profile
        learning = profile.learning.with_puzzle(day, True, day)
    assert profile.streak.alive(TODAY) == 2
    assert [result.day for result in profile.ledger.results][-1] == TODAY
    assert learning.with_puzzle(TOMORROW, True, TOMORROW).streak.alive(TOMORROW) == 2


def test_a_damaged_line_or_chunk_costs_only_what_is_damaged():
    stored = {KEYS[0]: long_record()[KEYS[0]]}
    lines = json.loads(stored[KEYS[0]])["lines"].split(";")
    cut = Tab(storage={KEYS[0]: stored[KEYS[0]][:-9]})
    assert "damaged" in cut.notice
    assert cut.reloaded().state.profile.games_finished == len(lines) - 1
    spoilt = Tab(storage={KEYS[0]: stored[KEYS[0]].replace(lines[5], "7 ?")})
    assert spoilt.state.profile.games_finished == len(lines) - 1


def test_ten_thousand_games_take_under_a_million_characters():
    stored = long_record()
    assert Tab(storage=dict(stored)).state.profile.games_finished == GAMES == 10_000
    assert sum(len(key + text) for key, text in stored.items()) < 1_000_000
