"""Statistics, export and import."""

import json
from datetime import date

import pytest

from hearts.rules import place_of
from hearts.session.actions import ShowStatistics
from hearts.session.events import Uploaded
from hearts.session.saves.backup import MAX_BYTES
from hearts.session.saves.document import write_document
from hearts.session.saves.statistics import to_document
from hearts.session.statistics import Statistics, Streak
from hearts.session.table import Phase
from tests.support import ROOT
from tests.tab import Tab

SAMPLE = (ROOT / "tests/data/backup-v1.json").read_bytes()


def shown(tab):
    return tab.state.profile.record


def finished(query="?game=4&to=50"):
    return Tab(query).play_to(Phase.GAME_OVER)


def test_a_game_is_tallied_at_its_level():
    tab = finished("?game=4&to=50&level=easy")
    game, tally = tab.table.game, shown(tab).tally("easy", False)
    assert (tally.games, tally.hands, tally.points) == (1, len(game.hands), game.totals[0])
    assert tally.places[place_of(0, game.totals)] == 1
    assert f"{tally.points / tally.hands:.1f}" in tab.do("statistics").text()
    assert "Finish a game at Expert level" in tab.do("statistics", "expert").text()


def test_queens_and_moons():
    moons = 0
    for state in (finished(f"?game={n}&to=50").state for n in range(1, 22)):
        taken = [hand.rules.taken(hand.tricks)[0] for hand in state.saved.game.hands]
        tally = state.profile.record.tally("steady", False)
        moons += tally.moons
        assert tally.moons == taken.count(26)
        assert (
            sum(13 < points < 26 for points in taken)
            <= tally.queens
            <= sum(13 <= p < 26 for p in taken)
        )
    assert moons


def test_nothing_is_counted_twice():
    tab = finished().reloaded().reloaded()
    other = Tab(storage=dict(tab.storage))
    assert shown(tab).games == 1
    assert shown(tab.do("undo")).games == 0
    tab.play_to(Phase.GAME_OVER).do("new-game").do("new-game")
    assert (shown(tab.reloaded()).games, shown(tab).tally("steady", True).games) == (1, 1)
    other.storage = tab.storage
    assert shown(other.catch_up().do("new-game")).games == 1


@pytest.mark.parametrize("action", ["hint", "undo"])
def test_hints_and_undo_are_told_apart_across_a_reload(action):
    tab = Tab("?game=4&to=50").move().wait().do(action).reloaded().play_to(Phase.GAME_OVER)
    assert list(shown(tab).tallies) == [("steady", True)]


def test_the_streak():
    streak = Streak()
    for day in (date(2026, 12, 30), date(2026, 12, 31), date(2026, 12, 31), date(2027, 1, 1)):
        streak = streak.with_day(day)
    assert [streak.alive(date(2027, 1, day)) for day in (1, 2, 3)] == [3, 3, 0]
    assert streak.with_day(date(2027, 1, 3))[1:] == (1, 3)
    assert shown(finished("?game=today&to=50")).streak.days == 1
    assert shown(finished("?game=20261224&to=50")).streak.days == 0


def test_each_level_has_its_own_streak():
    yesterday = Streak(date(2026, 12, 24), 4, 4)
    tab = finished("?game=today&to=50&level=easy")
    record = Statistics({}, (), yesterday, {"steady": yesterday})
    tab.storage["hearts:statistics"] = write_document(to_document(record))
    tab = tab.reloaded().do("new-game")
    assert "game: 1 day in a row (best 1). At any level: 5" in tab.do("statistics", "easy").text()
    assert "game: 4 days in a row (best 4). At any level: 5" in tab.do("statistics").text()


def test_a_streak_of_version_1_goes_to_a_level_only_if_no_other_was_played():
    text = (ROOT / "tests/data/statistics-v1.json").read_text()
    one, two = (
        Tab(storage={"hearts:statistics": each}).state.profile.statistics
        for each in (text, text.replace("steady", "easy", 1))
    )
    assert one.streak == two.streak == Streak(date(2026, 12, 25), 1, 1)
    assert (one.streaks, two.streaks) == ({"steady": one.streak}, {})


def test_the_sample_of_version_2_opens_whole():
    text = (ROOT / "tests/data/statistics-v2.json").read_text()
    statistics = Tab(storage={"hearts:statistics": text}).state.profile.statistics
    assert (statistics.games, len(statistics.recent), statistics.streak.days) == (4, 4, 2)
    assert statistics.streak_at("easy") == Streak(date(2026, 12, 26), 1, 1)
    assert statistics.streak_at("steady") == Streak(date(2026, 12, 25), 1, 1)


def test_an_import_says_what_it_replaces_and_then_brings_everything():
    old = finished().do("setting", "deck=four").do("setting", "jack=True").do("new-game").move()
    file = old.do("export").effects[0]
    new = Tab("?game=9").move().wait()
    stored = dict(new.storage)
    text = new.send(Uploaded(file.text.encode())).text()
    assert "The file has game 777 at hand 1, 1 other game, settings" in text
    assert "statistics of 1 game.It will replace game 9 at hand 1, 0 other games" in text
    assert new.do("close").do("take-import").storage == stored
    for _ in range(2):
        new.send(Uploaded(file.text.encode())).do("take-import")
        assert new.reloaded().state.profile == old.state.profile
        assert new.reloaded().state.saved == old.state.saved
    assert file.name == "hearts-2026-12-25.json"


def test_the_samples_of_each_format_open_whole():
    state = Tab().send(Uploaded(SAMPLE)).do("take-import").state
    (game, level, _, notes, _), (settings, statistics, *_) = state.saved, state.profile
    assert (game.number, game.totals, level) == (4821, (10, 1, 1, 20), "easy")
    assert game.rules.jack and notes[:3] == (True, None, 31)
    assert (statistics.games, statistics.streak.days) == (3, 1)
    assert (settings.deck, settings.rules) == ("four", ("no-passing",))
    names = {"hearts:game": "game-v2.json", "hearts:statistics": "statistics-v1.json"}
    stored = Tab(
        storage={key: (ROOT / "tests/data" / name).read_text() for key, name in names.items()}
    )
    assert (stored.state.saved, stored.state.profile.statistics) == (state.saved, statistics)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_saved_again_by_an_editor(encoding):
    copy = SAMPLE.decode().replace("\n", "\r\n").encode(encoding)
    assert (
        Tab().send(Uploaded(copy)).state.dialog.backup
        == Tab().send(Uploaded(SAMPLE)).state.dialog.backup
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (SAMPLE[:900], "cut short"),
        (b"\x89PNG\r\n", "not a text file"),
        (b'{"name": "x"}', "not exported from Hearts"),
        (b"[" * 9999, "nested too deeply"),
        (b" " * (MAX_BYTES + 1), "larger than the limit of 2 MB"),
        (SAMPLE.replace(b'"version": 2', b'"version": 99'), "newer release"),
        (SAMPLE.replace(b"2C", b"3C"), "“game” is damaged. Hand 1 has a bad move"),
        (json.dumps(json.loads(SAMPLE) | {"statistics": 7}).encode(), "“statistics” cannot be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_explained_and_changes_nothing(content, cause):
    tab = finished().do("statistics")
    stored = dict(tab.storage)
    assert cause in tab.send(Uploaded(content)).text()
    assert (tab.state.dialog, tab.do("take-import").storage) == (ShowStatistics("steady"), stored)
