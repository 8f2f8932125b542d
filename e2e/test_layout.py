"""Everything fits, and every card can be tapped, on every screen."""

import pytest

from tests.tab import Tab

SCREENS = [(320, 568), (390, 844), (844, 390), (1280, 800), (390, 664), (667, 375), (1024, 768)]

OVERFLOW = """() => {
  const page = document.documentElement, faults = [];
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");
  const things = "button, .plate, #trick .card, #message > *, .scores tfoot, h1";
  for (const thing of document.querySelectorAll(things)) {
    const box = thing.getBoundingClientRect();
    const outside = box.left < -.5 || box.top < -.5
      || box.right > innerWidth + .5 || box.bottom > innerHeight + .5;
    const spills = thing.matches(".btn") && thing.scrollWidth > thing.clientWidth + 1;
    if (outside || spills) faults.push(thing.outerHTML.slice(0, 90));
  }
  return faults;
}"""

# The cards in which no 40x44 rectangle, or whose middle, answers a tap.
HARD_TO_TAP = """() => [...document.querySelectorAll("#hand button")].filter(card => {
  const box = card.getBoundingClientRect();
  const hit = (x, y) => card.contains(document.elementFromPoint(box.x + x, box.y + y));
  const fits = top => [0.5, 20, 39.5].every(x => [0, 22, 44].every(y => hit(x, top + y)));
  return !hit(box.width / 2, box.height / 2) || ![4, 8, 12].some(fits);
}).map(card => card.dataset.card)"""


def on_every_screen(player, check):
    found = {}
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        if faults := player.page.evaluate(check):
            found[width, height] = faults
    return found


@pytest.mark.parametrize("text", ["normal", "large"])
def test_thirteen_cards_fit_and_can_be_tapped(player, text):
    player.open("?pace=instant", stored=Tab("?game=20261225").do("setting", f"text={text}").storage)
    for step in (lambda: player.press("hint"), player.follow_hint):
        step()
        assert len(player.cards()) == 13
        assert on_every_screen(player, OVERFLOW) == {}
        assert on_every_screen(player, HARD_TO_TAP) == {}


def test_a_long_score_sheet_keeps_its_totals_and_buttons_in_view(player):
    def twelfth_sheet(state):
        return state.game.over or (state.scoring and len(state.game.hands) == 12)

    tabs = (Tab(f"?game={number}").play_until(twelfth_sheet) for number in range(1, 40))
    player.open("?pace=instant", stored=next(t for t in tabs if not t.table.game.over).storage)
    assert on_every_screen(player, OVERFLOW) == {}
    assert on_every_screen(player.press("review"), OVERFLOW) == {}
