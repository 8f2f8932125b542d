"""Play without sight or mouse."""

import re
from base64 import b64encode

from playwright.sync_api import expect

from e2e.axe import faults
from e2e.layout import OVERFLOW
from hearts.engine.cards import parse_cards
from hearts.session.table import Phase
from hearts.text.reader import english
from hearts.text.vocabulary import card_name
from tests.helpers.support import ROOT
from tests.helpers.tab import Tab, careless

LISTEN = """() => { window.heard = [];
  new MutationObserver(changes => changes.forEach(change =>
    heard.push(...[...change.addedNodes].map(line => line.textContent))
  )).observe(document.getElementById("announcer"), {childList: true}) }"""
# The moon's pause never ends, and the others take no time.
HOLD_THE_MOON = """const wait = setTimeout;
window.setTimeout = (due, ms) => ms < 2000 ? wait(due, 0) : ms < 3000 ? 0 : wait(due, ms)"""
SUIT_COLOURS = """async png => { const found = new Set();
  const bytes = Uint8Array.from(atob(png), each => each.charCodeAt(0));
  const screen = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(screen.width, screen.height).getContext("2d");
  pen.drawImage(screen, 0, 0);
  for (const card of ["2C", "5D", "AS", "2H"]) {
    const face = document.querySelector(`#hand [data-card="${card}"] svg.face`);
    const box = face.getBoundingClientRect();
    const x = box.x + box.width * 33 / 240, y = box.y + box.height * 116 / 336;
    found.add(pen.getImageData(x, y, 1, 1).data.join());  // the index's suit
  }
  return found.size }"""


def suit_colours(player):
    return player.page.evaluate(SUIT_COLOURS, b64encode(player.page.screenshot()).decode())


def test_a_hand_by_keys_alone_with_focus_on_a_playable_card_and_every_card_announced(player):
    keys = player.open().page.keyboard
    player.page.evaluate(LISTEN)
    while player.wait().phase != "hand-over":
        passing = player.phase == "passing"
        if not passing:
            expect(player.page.locator("#hand :focus:not([aria-disabled])")).to_have_count(1)
        keys.press("h")
        for card in player.hinted():
            keys.press("Home")
            for _ in range(player.cards().index(card)):
                keys.press("ArrowRight")
            keys.press("Enter")
        if passing:
            keys.press("p")
    expect(player.button("next-hand")).to_be_focused()
    heard = player.page.evaluate("heard")
    played = parse_cards(player.stored()["hands"][0])[12:]
    plays = [
        found[1] for line in heard if (found := re.search(r"(?:play|lead)s? the (.*)\.", line))
    ]
    assert plays == [english(card_name(card)) for card in played]
    assert [index for index, line in enumerate(heard) if "the trick" in line] == [*range(5, 66, 5)]
    for key in ("r", "ArrowRight", "Escape", "n", "c"):
        keys.press(key)
    assert player.body("hand") == "2"
    expect(player.page.locator("#announcer > :last-child")).to_contain_text("You hold 13 cards.")


def test_axe_finds_nothing_at_the_table_and_the_four_colour_deck_has_four(player):
    assert suit_colours(player.open()) == 2
    player.press("menu", "settings").page.get_by_label("Four colours").check()
    assert suit_colours(player.press("close")) == 4
    player.press("menu", "settings").page.locator("[name=deck]").first.check()
    player.press("close", "hint").card("AS").click()
    assert faults(player) == []
    player.card("AS").click()
    assert faults(player.follow_hint().follow_hint().press("hint")) == []
    for actions in (
        ["menu"],
        ["close", "help", "keys"],
        ["close", "menu", "settings"],
    ):
        assert faults(player.press(*actions)) == []
    for table in ("Blue", "Wine", "Contrast"):
        player.page.get_by_label(table, exact=True).check()
        player.page.get_by_label("Four colours").check()
        assert faults(player.press("close"), "color-contrast") == []
        player.press("menu", "settings")
    for page in ("how-to-play.html", "licences.html"):
        player.page.goto(player.url + page)
        assert faults(player) == []


def test_axe_finds_nothing_after_the_hand(player):
    stored = careless(Tab("?game=2&to=50"), Phase.GAME_OVER).storage
    stored["hearts:statistics"] = (ROOT / "tests/data/statistics-v1.json").read_text()
    player.open("?pace=instant", stored=stored)
    assert faults(player) == []
    expect(player.press("review").page.locator(".moment")).to_have_count(3)
    assert faults(player) == []
    player.page.locator(".moment").first.click()
    assert faults(player) == []
    assert faults(player.press("try-again").play_to("hand-over")) == []
    player.button("leave").first.click()
    assert faults(player.press("leave", "menu", "statistics")) == []
    with player.page.expect_file_chooser() as chooser:
        player.press("close", "menu", "settings", "import")
    assert faults(player) == []
    chooser.value.set_files(ROOT / "tests/data/backup-v1.json")
    expect(player.page.locator("dialog")).to_contain_text("added")
    assert faults(player) == []


def test_axe_finds_nothing_at_the_rarer_moments(player):
    player.open("?game=1&pace=instant", stored={"hearts:settings": '{"version": 999}'})
    expect(player.button("retry")).to_be_visible()
    assert faults(player) == []
    player.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    expect(player.press("close", "share").page.locator("#link")).to_be_visible()
    assert faults(player) == []
    nearly = Tab("?game=7").play_until(lambda table: table.my_turn and table.can_finish)
    player.open("?pace=instant", stored=nearly.storage | {"hearts:settings": '{"version": 1}'})
    expect(player.button("finish-hand")).to_be_visible()
    assert faults(player) == []
    assert faults(player.press("last-trick")) == []


def test_axe_finds_nothing_at_a_moon_or_in_help_the_scores_or_past_games(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.add_init_script(HOLD_THE_MOON)
    player.open("", stored=Tab("?game=25").play_to(Phase.HAND_OVER).do("undo").storage)
    player.card(player.playable()[0]).click()
    expect(player.message).to_contain_text("shot the moon")
    assert (faults(player), player.phase) == ([], "waiting")
    assert faults(player.reload()) == []
    for actions in (["help"], ["close", "scores"], ["close", "menu", "games"], ["past-game"]):
        assert faults(player.press(*actions)) == []


def test_at_double_zoom_a_turn_can_be_played(newcomer):
    """A desktop's page still fits. A phone's is too narrow for 13 cards, and scrolls."""
    player = newcomer(device_scale_factor=2, forced_colors="active").open()
    for width, height in ((640, 400), (195, 422)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert (player.page.evaluate(OVERFLOW) == []) == (width == 640)
        assert len(player.follow_hint().follow_hint().cards()) == 12
        for card in player.press("undo", "undo").cards("#hand [aria-pressed=true]"):
            player.card(card).click()
