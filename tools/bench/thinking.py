"""How long Expert thinks in Chromium, and whether the page can respond meanwhile."""

import json
from itertools import pairwise

from playwright.sync_api import Playwright

from hearts.cli.site import site_folder
from tools.bench.figures import p95, report
from tools.chromium import launch
from tools.hosting import Host
from tools.robot import open_table, play_to

GAME = 20

# Each move is saved as it is made, and at the instant pace there is no pause. So the time since
# the save before is that of the thinking, with the drawing of the last card thrown in.
WATCH = """window.moves = []; window.longest = 0;
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (key == "hearts:game") moves.push([performance.now(), text, document.body.dataset.phase]);
  setItem.call(this, key, text);
};
addEventListener("hearts:started", () => setTimeout(() => new PerformanceObserver(list => {
  longest = Math.max(longest, ...list.getEntries().map(task => task.duration));
}).observe({type: "longtask"}), 1000));"""


def run(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        page = open_table(browser, f"{host.url}?game={GAME}&level=expert&pace=instant", WATCH)
        page.wait_for_timeout(3000)  # as a person looks at the cards
        play_to(page, "game-over")
        moves, longest = page.evaluate("[moves, longest]")
    times: dict[int, list[float]] = {1: [], 3: []}  # by the number of cards in the move
    for (before, old, _), (after, new, phase) in pairwise(moves):
        if phase == "waiting":
            times[_cards_in(new) - _cards_in(old)].append(after - before)
    for size, kind, target in ((1, "card", "150 ms"), (3, "pass", "600 ms")):
        figure = f"{p95(times[size]):.0f} ms ({len(times[size])} moves)"
        report(f"Expert's time for a {kind}, 95th percentile", figure, target)
    figure = f"{longest:.0f} ms" if longest else "none of 50 ms or more"
    report("Longest task in a game against Expert", figure, "under 50 ms")


def _cards_in(save: str) -> int:
    return len(" ".join(json.loads(save)["hands"]).split())
