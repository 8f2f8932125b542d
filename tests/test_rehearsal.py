"""The rehearsal of taps, with a stand-in for the browser's timer."""

import importlib
import sys
from types import SimpleNamespace

import pytest

from hearts.cards import code
from tests.tab import Tab
from web import session


@pytest.fixture
def rehearsal(monkeypatch):
    window = SimpleNamespace(setTimeout=lambda due, _: due(), clearTimeout=lambda _: None)
    monkeypatch.setitem(sys.modules, "js", SimpleNamespace(window=window))
    monkeypatch.setitem(sys.modules, "pyodide.ffi", SimpleNamespace(create_proxy=lambda f: f))
    yield importlib.import_module("web.browser.rehearsal")
    del sys.modules["web.browser.rehearsal"]


def test_a_rehearsed_tap_takes_no_work_and_a_stale_one_is_not_used(rehearsal, monkeypatch):
    tab = Tab("?game=1").move().wait()
    state, helped = tab.state, tab.do("hint").state
    tap = rehearsal.tap_on(code(state.view.legal[0]), state)
    expected = session.update(state, tap)[0]
    ahead = rehearsal.Rehearsal(state)
    ahead.start(state)
    assert ahead.update(helped, tap)[0].notes.helped and not expected.notes.helped
    monkeypatch.delattr(session, "update")
    assert ahead.update(state, tap)[0] == expected
