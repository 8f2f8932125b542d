"""Whether a long record slows the page."""

from playwright.sync_api import Browser, Page, Playwright

from hearts.cli.site import site_folder
from hearts.session.saves import statistics as statistics_save
from hearts.session.saves.document import write_document
from hearts.session.statistics import TREND_GAMES, Result, Statistics, Tally
from tools.bench.figures import ratios, report, with_error
from tools.bench.startup import NOTE_READY
from tools.browsers.chromium import launch
from tools.browsers.hosting import Host

ROUNDS = 10
BURSTS = 60
GAMES = 10_000
# Choosing a card and putting it back are two saves.
TIME_SAVES = """() => { const card = document.querySelector("#hand button");
  const start = performance.now();
  for (let taps = 0; taps < 40; taps++) card.click();
  return performance.now() - start }"""


def long_record() -> str:
    levels = ("easy", "steady", "expert")
    each = GAMES // (4 * len(levels) * 2) + 1
    tally = Tally((each,) * 4, 44 * each, 286 * each, 11 * each, each)
    tallies = {(level, helped): tally for level in levels for helped in (False, True)}
    recent = tuple(Result(level, False, 70, 11) for level in levels for _ in range(TREND_GAMES))
    return write_document(statistics_save.to_document(Statistics(tallies, recent)))


def run(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        records = ["", long_record()]
        openings = [_time_opening(browser, host.url, record) for record in records * ROUNDS]
        saves = _time_saves([_open(browser, host.url, record) for record in records])
    for what, times in (("Opening", openings), ("Saving", saves)):
        figure = with_error(ratios(times[1::2], times[::2]))
        report(f"{what} with {GAMES:,} games, over none", figure, "1")


def _open(browser: Browser, url: str, record: str) -> Page:
    page = browser.new_page(service_workers="block")
    key = statistics_save.KEY if record else "unused"  # so that both pay for a write
    page.add_init_script(f"localStorage[{key!r}] = {record!r}; {NOTE_READY}")
    page.goto(f"{url}?game=1&pace=instant", wait_until="commit")
    page.evaluate("window.ready")
    return page


def _time_opening(browser: Browser, url: str, record: str) -> float:
    with _open(browser, url, record) as page:
        return float(page.evaluate("window.ready"))


def _time_saves(pages: list[Page]) -> list[float]:
    """The pages take turns, since the machine's speed drifts. Their first turn only warms up."""
    times = [page.evaluate(TIME_SAVES) for page in pages * (BURSTS + 1)]
    for page in pages:
        page.close()
    return times[len(pages) :]
