"""Your games: the shelf, its limits, two tabs, and today's game."""

import json
from datetime import date, timedelta

import pytest

from hearts.ai import expert, steady
from hearts.cli.arena.match import play_game
from hearts.rules import Rules
from hearts.session.events import Uploaded
from hearts.session.saves.game import SHELF
from hearts.session.shelf import LIMIT
from hearts.session.state import Offer, Review, Scores
from hearts.session.table import Phase
from tests.support import ROOT
from tests.tab import TODAY, Tab
from tools.bench.history import long_record

GAME = "hearts:game"
SAMPLES = ROOT / "tests/data"


@pytest.fixture(scope="module")
def over():
    """Storage with one finished game, on the table."""
    return Tab("?game=4&to=50").play_to(Phase.GAME_OVER).storage


def copies(storage, count):
    """That game as so many earlier ones, the oldest first."""
    game = json.loads(storage[GAME])
    return {
        f"{SHELF}0-{n}": json.dumps(game | {"id": f"0-{n}", "opened": 0})
        for n in range(100, 100 + count)
    }


def numbers(tab):
    return [entry.setup.number for entry in tab.state.profile.games]


def test_a_game_put_aside_can_be_reviewed_carried_on_or_played_again():
    tab = Tab("?game=5").play_to(Phase.HAND_OVER).do("next-hand").move().wait()
    aside, key = tab.table.game, tab.state.saved.key
    current = tab.do("new-game").move().wait().table.game
    assert "Game 5, 25 Dec" in tab.do("games").text() and numbers(tab) == [777, 5]
    tab.do("past-game", key).do("moment", "0 0").settle()
    assert len(tab.cards_in("review")) == 52 and "You passed" in tab.text("review")
    assert tab.do("try-again").table.view.hand == aside.hands[0].dealt[0]
    assert tab.do("leave").do("back").table.game == current
    assert tab.do("carry-on").reloaded().table.game == aside
    tab.do("games").do("past-game", key).do("play-again")
    assert not tab.table.hand.history and tab.table.game.number == 5


def test_the_scores_and_finished_hands_open_in_mid_game_but_never_the_hand_in_play():
    tab = Tab("?game=5").play_to(Phase.HAND_OVER).do("next-hand").move().wait().do("scores")
    assert [node.attributes["data-value"] for node in tab.find(data_action="moment")] == ["0 0"]
    assert tab.do("moment", "1 0").state.dialog == Scores()
    assert tab.do("moment", "0 0").do("moment", "1 0").state.screen == Review(0, 0, Scores())


def test_no_game_is_counted_twice(over):
    tab = Tab(storage=dict(over))
    key, file = tab.state.saved.key, tab.do("export").effects[0].text.encode()
    tab.do("new-game").do("games").do("past-game", key).do("carry-on")
    tab.do("undo").play_to(Phase.GAME_OVER).send(Uploaded(file)).do("take-import")
    tab.do("games").do("past-game", key).do("play-again").play_to(Phase.GAME_OVER)
    assert tab.reloaded().state.profile.record.games == 1 and numbers(tab) == [4, 4]


def test_past_the_limit_the_oldest_finished_game_goes_into_the_totals(over):
    tab = Tab(storage=over | copies(over, LIMIT))
    for number in range(1, 4):
        tab.do("open-game", str(number)).move()
    profile = tab.reloaded().state.profile
    assert (len(profile.games), profile.statistics.games, profile.record.games) == (
        LIMIT + 1,
        3,
        LIMIT + 1,
    )
    assert f"{SHELF}0-102" not in tab.storage and f"{SHELF}0-103" in tab.storage


def test_an_unfinished_game_is_dropped_only_if_agreed():
    begun = Tab("?game=5").move().storage
    tab = Tab(storage=begun | copies(begun, LIMIT))
    stored = dict(tab.storage)
    assert isinstance(tab.do("new-game").state.dialog, Offer) and "will be lost" in tab.text()
    assert tab.do("close").storage == stored
    assert tab.do("new-game").do("replace").table.game.number == 777
    assert {*stored} - {*tab.storage} == {f"{SHELF}0-100"}


def test_when_storage_is_full_old_finished_games_go_first_and_no_total_is_lost(over):
    unfinished = copies(Tab("?game=5").move().storage, 1)
    tab = Tab(storage=over | copies(over, 5) | unfinished).do("new-game")
    tab.room = sum(map(len, tab.storage.values()))
    assert "storage" not in tab.play_to(Phase.HAND_OVER).text()
    again = tab.reloaded()
    assert again.table.game == tab.table.game and again.state.profile.record.games == 5
    whole = [entry.whole for entry in again.state.profile.games if entry.over]
    assert whole == sorted(whole, reverse=True) and whole[0] and not whole[-1]
    assert unfinished.items() <= tab.storage.items()


def test_a_finished_game_is_still_counted_after_storage_was_full(over):
    tab = Tab(storage=dict(over))
    tab.room = 1
    assert tab.do("new-game").move().state.tab.unsaved
    tab.room = None
    again = tab.wait().move().reloaded()
    assert again.state.profile.record.games == 1 and again.table.game == tab.table.game


def test_ten_thousand_games_take_under_500_kilobytes():
    stored = long_record()
    assert Tab(storage=dict(stored)).state.profile.record.games >= 10_000
    assert 2 * sum(len(key + text) for key, text in stored.items()) < 500_000  # as UTF-16


def test_two_tabs_on_two_games_lose_nothing():
    one = Tab("?game=4&to=50").move().wait()
    two = one.reloaded("?game=6&to=50")
    while not (one.table.game.over and two.table.game.over):
        for tab in (tab for tab in (one, two) if not tab.table.game.over):
            tab.catch_up().do("next-hand").play_until(lambda table: table.scoring)
    assert (one.table.game.number, two.table.game.number) == (4, 6)
    for tab in (one, two):
        again = Tab(storage=tab.storage, game_key=tab.state.saved.key)
        assert again.table.game == tab.table.game and again.state.profile.record.games == 2


def test_what_an_earlier_release_writes_is_taken_in_and_damages_nothing(over):
    tab = Tab(storage=dict(over))
    tab.storage[GAME] = (SAMPLES / "game-v2.json").read_text()
    again = tab.catch_up().reloaded()
    assert sorted(numbers(again)) == [4, 4821] and again.state.profile.record.games == 1


def test_the_samples_of_this_release_open_whole():
    state = Tab().send(Uploaded((SAMPLES / "backup-v2.json").read_bytes())).do("take-import").state
    learning, notes = state.profile.learning, state.saved.notes
    assert (len(state.profile.games), state.profile.record.games) == (2, 1)
    assert state.profile.settings.names == ("Jo", "", "Émile", "")
    assert (learning.lessons, learning.puzzles, learning.streak.days) == (
        {"pass": 1},
        {TODAY: "first"},
        1,
    )
    assert learning.mistakes and notes.aided == (1,) and len(notes.skill) == 1
    names = {GAME: "game-v3.json", "hearts:learning": "learning-v1.json"}
    stored = Tab(storage={key: (SAMPLES / name).read_text() for key, name in names.items()}).state
    assert (stored.saved, stored.profile.learning) == (state.saved, learning)


def test_todays_game_is_the_same_whatever_the_settings_and_costs_no_other():
    tab = Tab("?game=5").do("setting", "level=easy").do("setting", "jack=True").move().wait()
    tab.do("today").do("setting", "target=50")
    assert tab.state.saved.setup == (20261225, Rules(), "steady", None)
    assert "Today, 25 Dec" in tab.text() and numbers(tab) == [5]


def test_todays_game_across_midnight_with_its_result_streak_and_par():
    tab = Tab("?game=today").move()
    tab.today = TODAY + timedelta(1)
    tab.play_to(Phase.GAME_OVER).settle()
    par = play_game(20261225, Rules(), [expert.choose, *[steady.choose] * 3]).totals[0]
    assert f"Expert’s score in your seat, is {par}" in tab.text() and "1 day in a row" in tab.text()
    assert tab.state.profile.record.streak.last == TODAY
    assert "Finished" not in tab.do("menu").text()
    assert tab.do("today").table.game.number == 20261226
    west = Tab(storage=tab.storage, today=date(2026, 12, 25))
    assert "Finished" in west.do("menu").text() and west.do("today").state.phase is Phase.GAME_OVER
    assert west.state.saved.notes.par == par and west.state.profile.record.streak.days == 1
