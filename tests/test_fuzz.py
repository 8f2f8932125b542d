"""Whatever is stored or linked to, the page opens on a legal game, and names what was wrong."""

import json
import random

import pytest

from hearts.record import replay
from hearts.session.events import Uploaded
from hearts.session.saves.game import SHELF
from hearts.session.state import Import
from hearts.session.table import Phase
from tests.support import ROOT
from tests.tab import Tab

GAME = "hearts:game"
ODD_VALUES = [None, True, -1, 0, 10**30, 1.5, float("nan"), "", "QS", "<b>", "\ud800", [], [[]], {}]
ODD_TEXT = [*'"\\{}[],:&=?#%+ \n\0', "QS", "10♥", "%ff", "%00", "١", "²", "\u202e", "9" * 5000]  # noqa: RUF001


def mangled(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 3, len(text)])
        text = text[:start] + rng.choice([*ODD_TEXT, "", "", text[start - 6 : start]]) + text[end:]
    return text


def with_odd_value(value, rng):
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    place = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[place] = with_odd_value(value[place], rng)
    return value


def spoilt(text, rng):
    if rng.random() < 0.5:
        return mangled(text, rng)
    return json.dumps(with_odd_value(json.loads(text), rng))


@pytest.fixture(scope="module")
def stored():
    tab = Tab("?game=3&to=50").play_to(Phase.GAME_OVER).settle().do("setting", "pace=quick")
    tab.do("puzzle").do("hint").do("leave").do("new-game").play_to(Phase.HAND_OVER).settle()
    totals = (ROOT / "tests/data/statistics-v2.json").read_text()
    return tab.do("next-hand").move().wait().storage | {"hearts:statistics": totals}


@pytest.mark.parametrize("seed", range(2))
def test_any_stored_text_opens_and_none_is_lost(stored, seed):
    rng, refused = random.Random(seed), 0
    for _ in range(300):
        key = rng.choice(sorted(stored))
        text = spoilt(stored[key], rng)
        tab = Tab(storage=stored | {key: text})
        game = tab.table.game
        assert replay(game.number, game.rules, [hand.record for hand in game.hands]) == game
        if key.startswith(SHELF):  # it is left alone, unless it is a copy of the game on the table
            assert tab.storage[key] == text or key == tab.state.saved.key
            assert tab.do("games").do("past-game", key).do("carry-on").do("statistics").text()
            continue
        if tab.storage == stored:  # only its summary was spoilt, and that is worked out again
            continue
        assert text in (tab.storage[key], tab.storage.get(key + ":damaged"))
        assert Tab(storage=dict(tab.storage)).do("learn").do("mistakes").text()
        if tab.storage[key] != text:
            refused += 1
            assert "damaged" in tab.text("message").encode().decode()
            assert len(tab.state.notice) < 250
    assert refused > 100


@pytest.mark.parametrize("seed", range(2))
def test_any_link_or_typed_text_gives_a_game_or_a_named_error(stored, seed):
    rng, outcomes = random.Random(seed), set()
    playing = Tab(storage=dict(stored))
    start = playing.state
    for _ in range(300):
        text = mangled(
            rng.choice(["?game=123456&to=50&level=easy&rules=jack&beat=9", "#123,456."]), rng
        )
        playing.state, playing.storage = start, dict(stored)
        for tab in (Tab(text, dict(stored)), playing.do("open-game", text)):
            same = tab.table.game == start.saved.game
            assert tab.storage == stored if same else tab.storage[start.saved.key] == stored[GAME]
            assert len(tab.state.notice) < 250
            outcomes.add((bool(tab.state.notice), same))
        assert playing.state.notice
    assert outcomes == {(True, True), (True, False), (False, True)}


@pytest.mark.parametrize("seed", range(2))
def test_any_file_is_offered_or_refused_and_changes_nothing(stored, seed):
    rng, tab = random.Random(seed), Tab(storage=dict(stored))
    text, start = tab.do("export").effects[0].text, tab.do("statistics").state
    for _ in range(150):
        tab.state = start
        tab.send(Uploaded(spoilt(text, rng).encode(errors="surrogatepass")))
        assert isinstance(tab.state.dialog, Import) != ("nothing changed" in tab.text())
        assert tab.storage == stored
        assert tab.do("take-import").do("statistics").text()
        tab.storage = dict(stored)
