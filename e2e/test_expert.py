"""Expert in the browser."""

from playwright.sync_api import expect

from hearts.ai.thinking import finish
from hearts.cards import code
from hearts.coach.hints import think_hint
from tests.tab import Tab
from web.state import Phase

# Pass, then undo after the search has had a few slices. A search takes dozens.
UNDO_IN_MID_THOUGHT = """async () => {
  const press = action => document.querySelector(`[data-action=${action}]`).click();
  const before = localStorage["hearts:game"];
  press("pass");
  const passed = localStorage["hearts:game"];
  await new Promise(resolve => setTimeout(resolve));
  const thinking = localStorage["hearts:game"] == passed && passed != before;
  press("undo");
  return thinking;
}"""


def test_expert_and_its_hints_are_the_same_as_in_cpython(player):
    # Late in a game, so that the chance of winning is worked out too.
    tab = Tab("?game=8&to=50").play_until(lambda s: max(s.hand.scores) > 20 and s.hand.passing)
    save = tab.storage["hearts:game"].replace("steady", "expert")
    tab = Tab(storage={"hearts:game": save})
    player.open("?pace=instant", stored={"hearts:game": save})
    while tab.state.my_turn:
        hint = finish(think_hint("expert", tab.state.view))
        expect(player.press("hint").message).to_have_text(hint.why)
        for card in hint.cards:
            player.card(code(card)).click()
        if tab.state.phase is Phase.PASSING:
            player.press("pass")
        player.wait()
        tab.move(hint.cards).wait()
    assert player.stored()["hands"] == tab.stored()["hands"]


def test_undo_in_mid_thought_drops_the_search(player):
    dealt = player.open("?game=1&level=expert&pace=instant").table()
    for card in ("AS", "QH", "TH"):
        player.card(card).click()
    assert player.page.evaluate(UNDO_IN_MID_THOUGHT)
    # A hint is a search of its own, and would come after the old one if that were still running.
    expect(player.press("hint").page.locator("[data-hinted]")).to_have_count(3)
    assert (player.table(), player.stored()["hands"]) == (dealt, [""])
