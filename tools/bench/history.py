"""Whether a long record slows the page."""

from datetime import date, timedelta

from playwright.sync_api import Browser, Page, Playwright

from hearts.ai.levels import LEVELS
from hearts.cli.site import site_folder
from hearts.record import Bookmark
from hearts.session import shelf
from hearts.session.grading import choice_at
from hearts.session.learning import FIRST, MOST_MISTAKES, MOST_PUZZLES, Learning, Mistake
from hearts.session.saves import learning, statistics
from hearts.session.saves.document import write_document
from hearts.session.saves.game import Notes, Saved
from hearts.session.skill import Skill
from hearts.session.statistics import TREND_GAMES, Result, Statistics, Tally
from tools.bench.figures import ratios, report, with_error
from tools.bench.startup import NOTE_READY
from tools.browsers.chromium import launch
from tools.browsers.hosting import Host
from tools.browsers.robot import game_lasting

ROUNDS = 10
BURSTS = 60
GAMES = 10_000
# Choosing a card and putting it back are two saves.
TIME_SAVES = """() => { const card = document.querySelector("#hand button");
  const start = performance.now();
  for (let taps = 0; taps < 40; taps++) card.click();
  return performance.now() - start }"""


def long_record() -> dict[str, str]:
    """What storage holds after so many games: full totals, a full shelf, and all that is learnt."""
    each = GAMES // (4 * len(LEVELS) * 2) + 1
    tally = Tally((each,) * 4, 44 * each, 286 * each, 11 * each, each)
    tallies = {(level, helped): tally for level in LEVELS for helped in (False, True)}
    recent = tuple(Result(level, False, 70, 11) for level in LEVELS for _ in range(TREND_GAMES))
    game, kept, today = game_lasting(12), dict[str, str](), date(2026, 1, 1)
    skill = (Skill(1, (1.5,) * len(Skill().costs)),) * len(game.hands)
    for time in range(10**12, 10**12 + shelf.LIMIT):
        notes = Notes(id=f"{time}-123456", opened=time, started=today, skill=skill)
        kept |= shelf.holding({}, Saved(game, "steady", notes=notes))
    place = Bookmark(game.number, 1, choice_at(game.hands[0], 9).record)
    progress = Learning(
        invited=True,
        puzzles={today - timedelta(days): FIRST for days in range(MOST_PUZZLES)},
        mistakes=(Mistake(place, (0,), today),) * MOST_MISTAKES,
    )
    return {
        statistics.KEY: write_document(statistics.to_document(Statistics(tallies, recent))),
        learning.KEY: write_document(learning.to_document(progress)),
        **kept,
    }


def run(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        records = [{}, long_record()]
        openings = [_time_opening(browser, host.url, record) for record in records * ROUNDS]
        saves = _time_saves([_open(browser, host.url, record) for record in records])
    for what, times in (("Opening", openings), ("Saving", saves)):
        figure = with_error(ratios(times[1::2], times[::2]))
        report(f"{what} with {GAMES:,} games, over none", figure, "1")
    size = 2 * sum(len(key + text) for key, text in records[1].items())
    report(
        f"Storage with {GAMES:,} games, at two bytes a character", f"{size / 1e3:.0f} KB", "500 KB"
    )


def _open(browser: Browser, url: str, record: dict[str, str]) -> Page:
    page = browser.new_page(service_workers="block")
    page.goto(f"{url}licences.html")
    page.evaluate("record => { Object.assign(localStorage, record) }", record)
    page.add_init_script(NOTE_READY)
    page.goto(f"{url}?game=999&pace=instant", wait_until="commit")
    page.evaluate("window.ready")
    return page


def _time_opening(browser: Browser, url: str, record: dict[str, str]) -> float:
    with _open(browser, url, record) as page:
        return float(page.evaluate("window.ready"))


def _time_saves(pages: list[Page]) -> list[float]:
    """The pages take turns, since the machine's speed drifts. Their first turn only warms up."""
    times = [page.evaluate(TIME_SAVES) for page in pages * (BURSTS + 1)]
    for page in pages:
        page.close()
    return times[len(pages) :]
