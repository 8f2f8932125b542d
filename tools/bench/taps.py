"""How quickly a tap is answered.

No locator is used: the first would have Playwright listen to every touch and mouse event in the
page, and those listeners would be timed too.
"""

from collections.abc import Iterator
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

from hearts.cli.site import site_folder
from hearts.engine.cards import code
from hearts.engine.hand import Hand
from tools.bench.figures import p95, report, typical_ratio
from tools.browsers.chromium import launch
from tools.browsers.hosting import Host
from tools.browsers.robot import game_lasting

SLOWDOWN = 4
HANDS = 11
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "service_workers": "block",
}
BARE_BUTTON = """data:text/html,<meta name="viewport" content="width=device-width">
<button style="padding:40px" onclick="this.textContent++">0</button>"""

# From the tap's own timestamp until the next frame, which holds the whole change, is painted.
STOPWATCH = """window.sinceFrame = start => new Promise(resolve => requestAnimationFrame(() =>
  scheduler.postTask(() => resolve(performance.now() - start), {priority: "user-blocking"})));
addEventListener("click", event => window.onTap?.(sinceFrame(event.timeStamp)), true)"""
AIM = """async selector => {
  await sinceFrame(0); // so that compiling the stopwatch is not timed
  window.painted = new Promise(resolve => window.onTap = resolve);
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.x + 20, box.y + 30];
}"""
# The others' pauses are cut short, and are no part of what is timed. Animations stay on.
# The long timers are left alone, since they are the ones that give up on a slow start.
HURRY = """const wait = setTimeout;
window.setTimeout = (f, ms, ...rest) => wait(f, ms > 300 && ms < 10000 ? ms / 20 : ms, ...rest)"""
AT_REST = """async () => {
  const phase = () => document.body.dataset.phase;
  while (["loading", "waiting"].includes(phase()) || document.getAnimations().length)
    await new Promise(resolve => setTimeout(resolve, 50));
}"""


class Phone:
    def __init__(self, context: BrowserContext, url: str) -> None:
        context.add_init_script(f"{STOPWATCH}; {HURRY}")
        self.page = context.new_page()
        self.page.goto(url)
        self._devtools = context.new_cdp_session(self.page)

    def tap(self, selector: str) -> float:
        x, y = self.page.evaluate(AIM, selector)
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        self.page.wait_for_timeout(500)  # or the tap would count as a double
        self.page.touchscreen.tap(x, y)
        time: float = self.page.evaluate("painted")
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        return time

    def tap_card(self, card: str) -> float:
        time = self.tap(f'#hand [data-card="{card}"]')
        self.page.evaluate(AT_REST)
        return time

    def play(self, hand: Hand) -> Iterator[float]:
        """Make the person's moves of that hand, and time every tap on a card."""
        self.page.evaluate(AT_REST)
        self.page.wait_for_timeout(2000)  # as a person looks at the cards
        for move in (move for seat, move in hand.history if seat == 0):
            yield from (self.tap_card(code(card)) for card in move)
            if len(move) > 1:
                self.press("pass")

    def press(self, action: str) -> None:
        self.tap(f"[data-action={action}]")
        self.page.evaluate(AT_REST)


def run(playwright: Playwright) -> None:
    game = game_lasting(HANDS)
    times: list[float] = []
    floor: list[float] = []
    with Host(site_folder()) as host, launch(playwright) as browser:
        link = f"{host.url}?game={game.number}"
        bare = Phone(browser.new_context(**PHONE), BARE_BUTTON)
        phone = Phone(browser.new_context(**PHONE), link)
        for hand in game.hands[: HANDS - 1]:
            times += phone.play(hand)
            phone.press("next-hand")
            floor += [bare.tap("button") for _ in range(4)]
        # The machine's speed drifts, so the last hand takes turns with a first in another tab.
        first = Phone(browser.new_context(**PHONE), link).play(game.hands[0])
        early, late = zip(*zip(first, phone.play(game.hands[HANDS - 1]), strict=True), strict=True)
    print(
        f"From a tap until the whole table is drawn, CPU slowed {SLOWDOWN} times, 95th percentile:"
    )
    report("  a card, played or chosen for the pass", summary([*times, *late]), "100 ms")
    report("  the floor: one button on an empty page", summary(floor))
    report("  the visit's first tap: a card; the button", f"{times[0]:.0f} ms; {floor[0]:.0f} ms")
    report(f"  hand {HANDS} over hand 1, tap by tap", typical_ratio(late, early), "1")


def summary(times: list[float]) -> str:
    return f"{p95(times):.0f} ms (median {median(times):.0f}, {len(times)} taps)"
