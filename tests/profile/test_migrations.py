"""What each release stored or exported opens whole. The samples are real ones."""

import json
from datetime import date

import pytest

from hearts.ai.levels import LEVELS
from hearts.profile.skill import summed
from hearts.profile.statistics import Tally
from hearts.session.events import Uploaded
from hearts.text.reader import english
from tests.helpers.support import ROOT
from tests.helpers.tab import TODAY, Tab

GAME, STATISTICS = "hearts:game", "hearts:statistics"


def every_statistic(tab):
    return [[*tab.state.profile.statistics_by_rules(level).values()] for level in LEVELS]


def sample(name):
    return (ROOT / f"tests/data/{name}.json").read_text()


def imported(name, tab=None):
    return (tab or Tab()).send(Uploaded(sample(name).encode())).reloaded().state


@pytest.fixture
def old_storage():
    """Two games in the running totals, three finished on the shelf, and one in play."""
    return json.loads(sample("storage-before-ledger"))


def test_totals_become_a_balance_and_the_shelf_becomes_lines(old_storage):
    tab = Tab(storage=old_storage)
    for state in (tab.state, tab.reloaded().state):
        profile = state.profile
        assert (english(state.notice), state.saved.game.number, len(profile.games)) == ("", 9, 4)
        assert (profile.ledger.size, profile.games_finished, profile.streak.alive(TODAY)) == (
            3,
            5,
            3,
        )
        # As that release showed them.
        (statistics,) = profile.statistics_by_rules("steady").values()
        assert statistics.alone == Tally((1, 0, 0, 3), 22, 181, 8, 0)
        assert summed(profile.skills).hands == 18
        assert profile.ledger.get("4/to=50").luck == -9
        assert profile.settings.names[1] == "Dot" and profile.learning.due(TODAY)
    migrated = dict(tab.storage)
    assert tab.reloaded().storage == migrated


def test_a_tab_of_the_release_before_stands_down_as_soon_as_this_one_has_opened(old_storage):
    tab = Tab(storage=old_storage)
    assert (tab.stored(GAME)["version"], tab.stored(STATISTICS)["version"]) > (3, 2)


def test_a_migration_with_no_room_leaves_the_old_data_whole(old_storage):
    tab = Tab(storage=dict(old_storage), room=sum(map(len, old_storage.values())))
    assert tab.storage == old_storage and tab.state.profile.games_finished == 5


def test_games_that_were_kept_without_their_moves_keep_their_results(old_storage):
    key = next(key for key, text in old_storage.items() if '"game":5,' in text and "games:" in key)
    old_storage[key] = json.dumps(json.loads(old_storage[key]) | {"hands": []})
    profile = Tab(storage=old_storage).reloaded().state.profile
    assert (len(profile.games), profile.games_finished) == (3, 5) and key not in old_storage


def test_an_earlier_file_of_the_same_history_counts_nothing_twice_in_either_order(old_storage):
    device = Tab(storage=old_storage)
    file, statistics = device.exported(), every_statistic(device)
    imported("backup-v2-earlier", device)
    assert every_statistic(device) == statistics
    other = Tab().send(Uploaded(sample("backup-v2-earlier").encode()))
    assert other.state.profile.games_finished == 2
    assert every_statistic(other.send(Uploaded(file))) == statistics


def test_an_old_files_game_counts_if_the_balance_here_cannot_hold_it(old_storage):
    balance_only = Tab(storage={STATISTICS: old_storage[STATISTICS]})
    assert imported("backup-v2", balance_only).profile.games_finished == 2 + 1


@pytest.mark.parametrize(("version", "games", "last", "days"), [(1, 3, 25, 1), (2, 4, 26, 2)])
def test_old_statistics(version, games, last, days):
    profile = Tab(storage={STATISTICS: sample(f"statistics-v{version}")}).reloaded().state.profile
    assert (profile.games_finished, profile.streak.runs) == (games, [(date(2026, 12, last), days)])
    (statistics,) = profile.statistics_by_rules("steady").values()
    assert statistics.helped == Tally((0, 0, 0, 1), 3, 60, 2, 0)
    assert len(statistics.recent) == 3


def test_the_first_exported_file_and_its_parts():
    state = imported("backup-v1")
    saved, profile = state.saved, state.profile
    assert (saved.game.number, saved.game.totals, saved.level) == (4821, (10, 1, 1, 20), "easy")
    assert saved.game.rules.jack and (saved.notes.helped, saved.notes.to_beat) == (True, 31)
    assert (profile.games_finished, profile.streak.best) == (3, 1)
    assert (profile.settings.deck, profile.settings.passes) == ("four", "none")
    assert Tab(storage={GAME: sample("game-v2")}).state.saved == saved


def test_the_second_exported_file_and_its_parts():
    state = imported("backup-v2")
    learning, notes = state.profile.learning, state.saved.notes
    assert (len(state.profile.games), state.profile.games_finished) == (2, 1)
    assert state.profile.settings.names == ("Jo", "", "Émile", "")
    assert (learning.lessons, learning.puzzles) == ({"pass": {0}}, {TODAY: "first"})
    assert learning.streak.alive(TODAY) == 1 and len(learning.due(TODAY)) == 1
    assert notes.aided == (1,) and len(notes.skill) == 1
    stored = Tab(storage={GAME: sample("game-v3"), "hearts:learning": sample("learning-v1")}).state
    assert (stored.saved, stored.profile.learning) == (state.saved, learning)


def test_the_first_release_with_a_ledger():
    state, stored = imported("backup-v3"), Tab(storage=json.loads(sample("storage-ledger"))).state
    assert (stored.saved, stored.profile, english(stored.notice)) == (
        state.saved,
        state.profile,
        "",
    )
    assert (state.profile.ledger.size, state.profile.games_finished) == (3, 5)
    assert state.profile.learning.lessons == {"duck": {2}} and state.profile.streak.best == 3


def test_what_an_earlier_release_writes_later_is_taken_in_and_damages_nothing(old_storage):
    tab = Tab(storage=old_storage)
    tab.storage[GAME] = sample("game-v2")
    profile = tab.catch_up().reloaded().state.profile
    assert (len(profile.games), profile.games_finished) == (5, 5)
