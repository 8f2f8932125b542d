"""How quickly a tap is answered.

No locator is used: the first would have Playwright listen to every touch and mouse event in the
page, and those listeners would be timed too.
"""

from statistics import mean, median
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright

from hearts.cli.site import site_folder
from tools.bench.figures import p95, ratios, report, with_error
from tools.chromium import launch
from tools.hosting import Host
from tools.robot import game_saved_at_hand

SLOWDOWN = 4
GAMES = 2
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "service_workers": "block",
}
BARE_BUTTON = """data:text/html,<meta name="viewport" content="width=device-width">
<button style="padding:40px" onclick="this.textContent++">0</button>"""

# From the tap's own timestamp until the next frame has been painted.
STOPWATCH = """addEventListener("click", event => requestAnimationFrame(() => {
  const stop = () => window.onPainted?.(performance.now() - event.timeStamp);
  scheduler.postTask(stop, {priority: "user-blocking"});
}), true)"""
AIM = """selector => {
  window.painted = new Promise(resolve => window.onPainted = resolve);
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.x + 20, box.y + 30];
}"""
# The others' pauses are cut short, and are no part of what is timed. Animations stay on.
HURRY = """const wait = setTimeout;
window.setTimeout = (f, ms, ...rest) => wait(f, ms > 300 ? ms / 20 : ms, ...rest)"""
PHASE_AT_REST = """async () => {
  const phase = () => document.body.dataset.phase;
  while (["loading", "waiting"].includes(phase()) || document.getAnimations().length)
    await new Promise(resolve => setTimeout(resolve, 50));
  return phase();
}"""


class Phone:
    def __init__(self, context: BrowserContext, url: str) -> None:
        context.add_init_script(STOPWATCH)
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

    def choose_a_pass(self) -> list[float]:
        self.page.evaluate(PHASE_AT_REST)
        self.page.wait_for_timeout(2000)  # as a person looks at the cards
        times = [self.tap(f"#hand button:nth-of-type({place})") for place in (4, 8, 12)]
        self.tap("[data-action=pass]")
        return times

    def play_the_hand(self) -> list[float]:
        times = []
        while self.page.evaluate(PHASE_AT_REST) == "playing":
            times.append(self.tap("#hand button:not([aria-disabled])"))
        return times


def run(playwright: Playwright) -> None:
    times: dict[int, list[list[float]]] = {1: [], 11: []}
    choosing: list[float] = []
    floor: list[float] = []
    with Host(site_folder()) as host, launch(playwright) as browser:
        for game in range(GAMES):
            for hand, found in times.items():
                with browser.new_context(**PHONE) as context:
                    saved = game_saved_at_hand(hand, first_number=100 * game + 1)
                    context.add_init_script(f"{HURRY}; localStorage['hearts:game'] = {saved!r}")
                    phone = Phone(context, host.url)
                    choosing += phone.choose_a_pass()
                    found.append(phone.play_the_hand())
            floor += _tap_a_bare_button(browser)
    playing = [time for hands in times.values() for hand in hands for time in hand]
    print(f"From a tap to the next frame, CPU slowed {SLOWDOWN} times, 95th percentile:")
    for kind, found_times, target in (
        ("any card", playing + choosing, "50 ms"),
        ("  played", playing, ""),
        ("  chosen for the pass", choosing, ""),
        ("the floor: one button on an empty page", floor, ""),
    ):
        spread = f"median {median(found_times):.0f}, {len(found_times)} taps"
        report(f"  {kind}", f"{p95(found_times):.0f} ms ({spread})", target)
    late, early = ([mean(hand) for hand in times[number]] for number in (11, 1))
    report("  hand 11 over hand 1, means", with_error(ratios(late, early)), "1")


def _tap_a_bare_button(browser: Browser) -> list[float]:
    with browser.new_context(**PHONE) as context:
        phone = Phone(context, BARE_BUTTON)
        return [phone.tap("button") for _ in range(10)]
