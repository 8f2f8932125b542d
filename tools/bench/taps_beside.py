"""Times taps in this build beside another, since the machine's own speed swings too much."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from hearts.cli.site import site_folder
from hearts.engine.rules import PASS_SIZE
from tools.bench.figures import report, typical_ratio
from tools.bench.taps import AT_REST, PHONE, Phone, summary
from tools.browsers.chromium import launch
from tools.browsers.hosting import Host

HANDS = 2  # of each game
PHASE = "document.body.dataset.phase"
PLAYABLE = """[...document.querySelectorAll("#hand button:not([aria-disabled])")]
  .map(card => card.dataset.card)"""


def taps(phone: Phone) -> Iterator[float]:
    """Always on the first cards that may be played, since two builds' players may differ."""
    for _ in range(HANDS):
        phone.page.evaluate(AT_REST)
        while (phase := phone.page.evaluate(PHASE)) in ("passing", "playing"):
            for card in phone.page.evaluate(PLAYABLE)[: PASS_SIZE if phase == "passing" else 1]:
                yield phone.tap_card(card)
            if phase == "passing":
                phone.press("pass")
        phone.press("next-hand")


def compare(other: Path, games: int) -> None:
    times: tuple[list[float], list[float]] = [], []
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Host(site_folder()) as ours,
        Host(other) as theirs,
    ):
        for game in range(1, games + 1):
            order = (0, 1) if game % 2 else (1, 0)  # so that neither build always goes first
            links = [f"{(ours, theirs)[build].url}?game={game}" for build in order]
            phones = [Phone(browser.new_context(**PHONE), link) for link in links]
            for pair in zip(*map(taps, phones), strict=True):
                for build, time in zip(order, pair, strict=True):
                    times[build].append(time)
            for phone in phones:
                phone.page.context.close()
    report("This build, 95th percentile", summary(times[0]))
    report("The other", summary(times[1]))
    report("This over the other, tap by tap", typical_ratio(*times), "1")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.bench.taps_beside", description=__doc__)
    parser.add_argument("other", type=Path, help="the dist folder of another checkout")
    parser.add_argument("--games", type=int, default=4)
    arguments = parser.parse_args()
    compare(arguments.other, arguments.games)
