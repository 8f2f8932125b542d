"""A returning player's table, before Python has started."""

import json

import pytest
from playwright.sync_api import expect

from e2e.test_access import faults

CODE, PICTURE = "**/hearts-*.zip", "hearts:table"
BOXES = "all => all.map(card => [card.dataset.card, card.getBoundingClientRect().x])"


def returning(player, query="?pace=instant"):
    """Come back, and hold Python up. Returns what lets it go on."""
    held = []
    player.page.route(CODE, lambda route: held.append(route), times=1)
    with player.page.expect_request(CODE):
        player.page.goto(player.url + query)

    def go_on():
        while not held:
            player.page.evaluate("0")  # lets the route be handled
        held[0].continue_()
        return player.wait()

    return go_on


def boxes(player):
    return player.page.eval_on_selector_all(".felt [data-card]", BOXES)


def test_the_table_is_on_show_at_once_and_the_last_card_tapped_is_played(player):
    player.open()
    while len(player.playable()) < 2 or not player.cards("#trick [data-card]"):
        player.follow_hint()
    left, (first, second, *_), text = boxes(player), player.playable(), player.message.inner_text()
    go_on = returning(player)
    assert (player.phase, boxes(player), player.message.inner_text()) == ("loading", left, text)
    assert faults(player) == []
    for card in (first, second):
        player.card(card).click(position={"x": 10, "y": 20})
    expect(player.message).to_contain_text("One moment")
    assert player.cards("#hand .raised") == [second]
    assert first in go_on().cards() and second not in player.cards()


def test_taps_choose_a_pass_and_an_illegal_card_is_explained(player):
    player.open().card("AS").click()
    go_on = returning(player)
    for card in ("QH", "AS", "TH"):
        player.card(card).click()
    assert go_on().cards("#hand [aria-pressed=true]") == ["TH", "QH"]
    player.card("AS").click()
    player.press("pass").wait()
    go_on = returning(player)
    player.card("2H").click()
    expect(go_on().message).to_have_text("The 2♣ must open the first trick.")


def test_a_tap_on_a_table_that_has_moved_on_is_not_applied(player):
    earlier = player.open().follow_hint().stored()
    player.follow_hint()
    card = player.playable()[0]
    go_on = returning(player)
    player.card(card).click()
    player.page.evaluate("save => localStorage['hearts:game'] = save", json.dumps(earlier))
    expect(go_on().message).to_contain_text("another tab")
    assert player.stored() == earlier


@pytest.mark.parametrize(
    "change", [{"save": 1}, {"hand": [['"><img src=x>', "x"]]}, {"plates": 7}, {"version": 2}]
)
def test_a_stale_or_damaged_picture_is_not_shown(player, change):
    table = player.open().follow_hint().table()
    player.page.goto(player.url + "how-to-play.html")
    spoilt = json.dumps(player.stored(PICTURE) | change)
    player.page.evaluate("text => localStorage['hearts:table'] = text", spoilt)
    go_on = returning(player)
    assert player.cards() == [] and "Setting the table" in player.message.inner_text()
    assert go_on().table() == table


def test_a_link_does_not_show_the_table_of_another_game(player):
    go_on = returning(player.open(), "?game=2&pace=instant")
    assert player.cards() == [] and go_on().body("game") == "2"
