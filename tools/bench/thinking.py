"""How long Expert takes in Chromium, and whether the page can respond meanwhile."""

from playwright.sync_api import Browser, Playwright

from hearts.cli.site import site_folder
from tools.bench.figures import p95, report
from tools.browsers.chromium import launch
from tools.browsers.hosting import Host
from tools.browsers.robot import open_table, play_to

GAME = 20
REVIEWS = 6

# The page thinks when a message reaches it, and a card takes one such task. A move is saved as it
# is made, so the time in those tasks since the last save is that of the choice.
WATCH = """window.moves = []; window.longest = 0; let thought = 0, cards = 0;
const handler = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {set(think) {
  handler.set.call(this, event => {
    const start = performance.now(); think(event); thought += performance.now() - start });
}});
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (key == "hearts:game") {
    const before = cards;
    cards = JSON.parse(text).hands.join(" ").match(/\\S+/g)?.length ?? 0;
    if (document.body.dataset.phase == "waiting") moves.push([cards - before, thought]);
    thought = 0;
  }
  setItem.call(this, key, text);
};"""
LONG_TASKS = """() => new PerformanceObserver(list => {
  longest = Math.max(longest, ...list.getEntries().map(task => task.duration));
}).observe({type: "longtask"})"""
TIME_REVIEW = """() => new Promise(resolve => {
  const start = performance.now();
  document.querySelector("[data-action=review]").click();
  const done = () => document.querySelector("[aria-busy]") || resolve(performance.now() - start);
  new MutationObserver(done).observe(document, {subtree: true, attributeFilter: ["aria-busy"]});
  done();
})"""


def run(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        page = open_table(browser, f"{host.url}?game={GAME}&level=expert&pace=instant", WATCH)
        page.evaluate(LONG_TASKS)
        play_to(page, "game-over")
        moves, longest = page.evaluate("[moves, longest]")
        page.close()
        reviews = [_review(browser, host.url, game) for game in range(1, REVIEWS + 1)]
    for size, kind, target in ((1, "card", "25 ms"), (3, "pass", "")):
        times = [time for cards, time in moves if cards == size]
        figure = f"{p95(times):.0f} ms ({len(times)} moves)"
        report(f"Expert's time for a {kind}, 95th percentile", figure, target)
    figure = f"{longest:.0f} ms" if longest else "none of 50 ms or more"
    report("Longest task in a game against Expert", figure, "under 50 ms")
    report(f"A hand graded and shown, the slowest of {REVIEWS}", f"{max(reviews):.0f} ms", "300 ms")


def _review(browser: Browser, url: str, game: int) -> float:
    with open_table(browser, f"{url}?game={game}&pace=instant") as page:
        play_to(page, "hand-over")
        return float(page.evaluate(TIME_REVIEW))
