"""Fingers, keys and motion, at the pace that people play at."""

import json

from playwright.sync_api import expect

from e2e.positions import before_the_last_hand
from hearts.engine.cards import code
from hearts.session.table import Phase
from tests.helpers.tab import Tab

FLIGHTS = "document.getAnimations().filter(animation => animation.id == 'flight').length"
# Taps at one spot, sent together so that a slow machine cannot space them out.
THREE_TAPS = """target => {
  const box = target.getBoundingClientRect(), x = box.x + box.width / 4, y = box.y + 24;
  for (const detail of [1, 2, 3]) document.elementFromPoint(x, y).dispatchEvent(
    new MouseEvent("click", {bubbles: true, cancelable: true, clientX: x, clientY: y, detail}));
}"""


def on_turn():
    return Tab("?game=1").play_until(lambda table: table.my_turn and len(table.view.hand) == 12)


def test_three_quick_taps_on_pass_do_not_land_on_undo(player):
    tab = Tab("?game=1").do("card", "AS").do("card", "QH").do("card", "TH")
    player.open("", stored=tab.storage).button("pass").evaluate(THREE_TAPS)
    assert player.phase != "passing"
    assert player.stored()["hands"][0].startswith("AS TH QH")


def test_three_quick_taps_on_next_hand_choose_no_card(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.open("", stored=Tab("?game=1").play_to(Phase.HAND_OVER).storage)
    player.button("next-hand").evaluate(THREE_TAPS)
    assert (player.body("hand"), player.cards("#hand [aria-pressed=true]")) == ("2", [])
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_three_quick_taps_on_a_card_play_one(player):
    player.open("", stored=on_turn().storage)
    player.card(player.playable()[0]).evaluate(THREE_TAPS)
    expect(player.message).not_to_contain_text("not your turn")
    assert len(player.wait().cards()) == 11


def test_a_tap_is_saved_and_shown_at_once_and_undo_in_mid_flight_leaves_no_card_behind(player):
    before = player.open("", stored=on_turn().storage).table()
    card = player.playable()[0]
    phase, held, flying, saved = player.card(card).evaluate(
        f"""card => {{
          card.click();
          const saved = localStorage["hearts:game"];
          const seen = [document.body.dataset.phase, card.isConnected, {FLIGHTS}, saved];
          document.querySelector("[data-action=undo]").dispatchEvent(
            new MouseEvent("click", {{bubbles: true, detail: 1}}));
          return seen;
        }}"""
    )
    assert (phase, held, flying) == ("waiting", False, 1)
    assert json.loads(saved)["hands"][0][-2:] == card
    assert player.table() == before
    player.page.wait_for_function(f"() => {FLIGHTS} == 0")
    assert player.table() == before


def test_marks_differ_in_shape_as_well_as_colour_and_a_pass_by_keys_keeps_the_focus(player):
    hinted = player.open().press("hint").hinted()
    player.card(hinted[0]).click()
    shapes = """uses => new Set(uses.map(use =>
      document.querySelector(use.getAttribute("href")).getAttribute("d"))).size"""
    assert player.page.eval_on_selector_all("#hand .mark use", shapes) == 2
    player.card(hinted[0]).click()
    for key in ("End", "Enter", "ArrowLeft", "Space", "ArrowLeft", "Enter"):
        player.page.keyboard.press(key)
    player.button("pass").press("Enter")
    expect(player.wait().page.locator("#hand :focus:not([aria-disabled])")).to_have_count(1)
    expect(player.page.locator("[data-received]")).to_have_text(["New"] * 3)
    player.page.goto(player.url + "how-to-play.html")
    assert player.page.eval_on_selector_all(".suit use", shapes) == 4


def test_a_pass_and_two_tricks_at_the_normal_pace_with_motion_and_the_guard(newcomer):
    player = newcomer(has_touch=True).open("?game=1")
    tab = Tab("?game=1")
    for _ in range(3):
        for card in tab.do("hint").table.hint.cards:
            player.card(code(card)).tap(position={"x": 12, "y": 24})
            tab.do("card", code(card))
        if tab.state.phase is Phase.PASSING:
            player.button("pass").tap()
        player.wait().page.wait_for_function(f"() => {FLIGHTS} == 0")
        assert player.cards() == tab.do("pass").wait().cards_in("hand")
        assert player.cards("#trick [data-card]") == tab.cards_in("trick")


# As Chrome does it: each text becomes a <font> that holds the translation.
TRANSLATE = """() => new MutationObserver(() => {
  const texts = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter(each => !each.parentElement.closest("font, [translate=no], svg")))
    text.replaceWith(Object.assign(document.createElement("font"),
      {textContent: `«${text.data}»`}));
}).observe(document.body, {subtree: true, childList: true, attributes: true})"""


def test_a_translated_page_plays_to_the_end_and_keeps_its_card_names(player):
    stored, expected = before_the_last_hand("?game=4&hands=2")
    player.open("?pace=instant", stored=stored).page.evaluate(TRANSLATE)
    player.card(player.press("next-hand").cards()[0]).click()
    expect(player.button("pass")).to_have_text("«Pass»« »«1 of 3»")
    player.card(player.cards()[0]).click()
    expect(player.press("hint").message.locator(".named").first).not_to_contain_text("«")
    assert player.play_to("game-over").totals() == expected.table.totals
    expect(player.page.locator("#standing")).to_have_text(f"«{expected.text('standing')}»")


def test_back_closes_a_dialog_an_exercise_and_the_review_and_then_leaves(player):
    player.open("?pace=instant", stored=Tab("?game=1").play_to(Phase.HAND_OVER).storage)
    player.press("menu").page.go_back()
    expect(player.page.locator("dialog")).to_have_count(0)
    player.press("review", "try-again")
    for screen in ("review", "play"):
        player.page.go_back()
        expect(player.page.locator("body")).to_have_attribute("data-screen", screen)
    player.press("menu", "close").page.evaluate("history.back()")
    player.page.wait_for_url("**/how-to-play.html")
