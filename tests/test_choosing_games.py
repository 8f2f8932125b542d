"""Links, typed numbers, Share and the settings that shape a game."""

import pytest

from hearts.house_rules import HOUSE_RULES, names_of
from hearts.rules import Rules
from tests.tab import ADDRESS, Tab
from web.events import Copied, ForgetLink
from web.state import Dialog, Phase


def moved(query="?game=5"):
    return Tab(query).move().wait()


def test_a_link_leaves_the_address_bar_so_that_a_reload_resumes():
    tab = Tab("?game=5&utm_source=x")
    assert ForgetLink(instant=False) in tab.effects
    assert tab.reloaded().state.game.number == 5


def test_a_link_to_the_game_in_progress_resumes_it():
    tab = moved()
    again = tab.reloaded("?game=5").state
    assert (again.game, again.dialog) == (tab.state.game, None)


@pytest.mark.parametrize("query", ["?game=6", "?game=5&to=50", "?game=today"])
def test_a_link_to_another_game_asks_first(query):
    tab = moved()
    asked = tab.reloaded(query)
    assert (asked.state.dialog, asked.effects) == (Dialog.REPLACE, [])
    assert asked.do("close").reloaded().state.game == tab.state.game
    assert ForgetLink(instant=False) in asked.effects
    assert not tab.reloaded(query).do("replace").reloaded().state.hand.history


def test_a_link_replaces_an_untouched_or_finished_game_without_asking():
    assert Tab("?game=5").reloaded("?game=6").state.game.number == 6
    over = Tab("?game=5&to=50").play_to(Phase.GAME_OVER)
    assert over.reloaded("?game=5&to=50").state.phase is Phase.GAME_OVER
    assert over.reloaded("?game=6").state.game.number == 6


def test_a_link_means_the_defaults_not_the_visitors_settings():
    tab = Tab().do("setting", "target=50")
    assert tab.reloaded("?game=9").state.game.rules == Rules(100)
    assert tab.reloaded().do("new-game").state.game.rules == Rules(50)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?game=abc", "“abc” is not a game number"),
        ("?game=0", "too small"),
        ("?game=1000000000", "too big"),
        ("?game=", "missing"),
        ("?game=%3Cb%3E1", "“<b>1”"),
        ("?game=6&to=75", "“75” is not a target"),
        ("?game=6&level=god", "“god” is not a level"),
        ("?game=6&rules=wild", "“wild” is not a house rule"),
        ("?game=" + "1" * 3000, "too long"),
    ],
)
def test_a_bad_link_is_explained_and_changes_nothing(query, cause):
    tab = moved()
    stored = dict(tab.storage)
    opened = tab.reloaded(query)
    assert cause in opened.text("message")
    assert (opened.state.game, opened.storage) == (tab.state.game, stored)


@pytest.mark.parametrize(
    "typed",
    [" 123456 ", "#123456", "123,456", "123 456", "0123456", "123456.", f"{ADDRESS}?game=123456"],
)
def test_a_number_may_be_typed_as_people_do(typed):
    assert Tab().do("menu").do("open-game", typed).state.game.number == 123456


def test_a_pasted_link_brings_its_options():
    assert Tab().do("open-game", f"{ADDRESS}?game=8&to=50").state.game.rules == Rules(50)


def test_a_bad_typed_number_is_explained_beside_the_field():
    tab = moved().do("menu").do("open-game", "12.5")
    assert tab.state.dialog is Dialog.MENU and tab.state.game.number == 5
    assert tab.find(role="alert") and "“12.5” is not a game number" in tab.text()


def test_todays_game_is_the_date_and_resumes_if_it_is_this_one():
    tab = Tab().do("today").move().wait()
    game = tab.state.game
    assert game.number == 20261225
    assert tab.do("menu").do("today").state.game is game


@pytest.mark.parametrize("query", ["?game=5", "?game=5&to=50"])
def test_share_offers_only_what_is_not_the_default(query):
    assert Tab(query + "&pace=instant").do("share").effects[0].link == ADDRESS + query


def test_copied_is_said_only_when_it_worked():
    assert "Copied" in Tab().send(Copied(True)).text()
    refused = Tab("?game=5").send(Copied(False))
    assert "Copied" not in refused.text()
    assert refused.find(value=f"{ADDRESS}?game=5")


def test_the_target_applies_at_once_only_before_the_first_move():
    fresh = Tab("?game=5").do("settings").do("setting", "target=50")
    assert fresh.state.setup[:2] == (5, Rules(50)) and "you have not moved" in fresh.text()
    begun = moved().do("settings").do("setting", "target=50")
    assert begun.state.game.rules == Rules(100) and "from your next game" in begun.text()
    assert begun.reloaded().do("new-game").do("replace").state.game.rules == Rules(50)


def test_a_result_carries_the_score_to_beat_from_start_to_end():
    mine = Tab("?game=4&to=50").play_to(Phase.GAME_OVER)
    score, shared = mine.state.totals[0], mine.do("share").effects[0]
    assert shared.link == f"{ADDRESS}?game=4&to=50&beat={score}"
    assert f"{score} points" in shared.text and not set("♣♦♠♥") & set(shared.text)
    assert shared.to_copy == f"{shared.text} {shared.link}"
    for to_beat, outcome in ((score, "matched"), (score + 1, "beat"), (-5, "missed")):
        friend = Tab(f"?game=4&to=50&beat={to_beat}")
        assert "Your friend scored" in friend.text("message")
        assert f"You {outcome} your friend’s" in friend.reloaded().play_to(Phase.GAME_OVER).text()


def test_a_score_to_beat_joins_the_game_in_progress():
    tab = moved()
    again = tab.reloaded("?game=5&beat=40").reloaded("?game=5").state
    assert (again.game, again.dialog, again.notes.to_beat) == (tab.state.game, None, 40)
    assert "“lots” is not a score" in tab.reloaded("?game=5&beat=lots").state.notice


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_each_house_rule_goes_from_settings_to_a_link_and_a_save(name):
    tab = Tab("?game=5").do("settings").do("setting", f"{name}=True").do("close")
    link = tab.do("share").effects[0].link
    assert link == f"{ADDRESS}?game=5&rules={name}"
    friend = Tab(link.removeprefix(ADDRESS))
    assert HOUSE_RULES[name] in friend.text("message")
    game = friend.play_to(Phase.HAND_OVER).state.game
    assert names_of(game.rules) == (name,) and friend.reloaded().state.game == game
    assert tab.do("setting", f"{name}=False").state.game.rules == Rules()
