"""Whether a long record slows the page, and how long a review takes."""

from time import perf_counter

from playwright.sync_api import Browser, Playwright

from hearts.cli.site import site_folder
from tools.bench.figures import ratios, report, with_error
from tools.bench.startup import NOTE_READY
from tools.chromium import launch
from tools.hosting import Host
from tools.robot import TURN
from web.saves import statistics as statistics_save
from web.saves.document import write_document
from web.statistics import TREND_GAMES, Result, Statistics, Tally

ROUNDS = 10
REVIEWS = 4
GAMES = 10_000
# Choosing a card and putting it back are two saves.
TIME_SAVES = """() => { const card = document.querySelector("#hand button");
  const start = performance.now();
  for (let taps = 0; taps < 200; taps++) card.click();
  return performance.now() - start }"""
LONG_TASKS = """() => { window.longest = 0; new PerformanceObserver(list => {
  longest = Math.max(longest, ...list.getEntries().map(task => task.duration));
}).observe({type: "longtask"}) }"""


def long_record() -> str:
    levels = ("easy", "steady", "expert")
    each = GAMES // (4 * len(levels) * 2) + 1
    tally = Tally((each,) * 4, 44 * each, 286 * each, 11 * each, each)
    tallies = {(level, helped): tally for level in levels for helped in (False, True)}
    recent = tuple(Result(level, False, 70, 11) for level in levels for _ in range(TREND_GAMES))
    return write_document(statistics_save.to_document(Statistics(tallies, recent)))


def run(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        visits = [_visit(browser, host.url, record) for record in ["", long_record()] * ROUNDS]
        reviews = [_review(browser, host.url, game) for game in range(1, REVIEWS + 1)]
    for index, what in enumerate(("Opening", "Saving")):
        none, many = ([visit[index] for visit in visits[start::2]] for start in (0, 1))
        report(f"{what} with {GAMES:,} games, over none", with_error(ratios(many, none)), "1")
    seconds, longest = map(max, zip(*reviews, strict=True))
    tasks = f"longest task {longest:.0f} ms" if longest else "no task of 50 ms"
    report(f"A hand's review, the slowest of {REVIEWS}", f"{seconds:.1f} s ({tasks})", "3 s")


def _visit(browser: Browser, url: str, record: str) -> tuple[float, float]:
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(NOTE_READY)
        if record:
            context.add_init_script(f"localStorage[{statistics_save.KEY!r}] = {record!r}")
        page = context.new_page()
        page.goto(f"{url}?game=1&pace=instant", wait_until="commit")
        ready = page.evaluate("window.ready")
        page.wait_for_timeout(1000)
        return ready, page.evaluate(TIME_SAVES)


def _review(browser: Browser, url: str, game: int) -> tuple[float, float]:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}?game={game}&pace=instant")
        page.wait_for_selector("body[data-phase=passing]")
        while page.evaluate(TURN) != "hand-over":
            pass
        page.evaluate(LONG_TASKS)
        start = perf_counter()
        page.click("[data-action=review]")
        page.wait_for_function("() => !document.querySelector('[aria-busy]')")
        return perf_counter() - start, page.evaluate("longest")
