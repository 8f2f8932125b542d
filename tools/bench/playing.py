"""How quickly a tap is answered, and whether a long sitting leaks."""

from statistics import mean, median
from typing import Any

from playwright.sync_api import Browser, CDPSession, Locator, Page, Playwright

from hearts.cli.site import site_folder
from tools.bench.figures import p95, ratios, report, with_error
from tools.chromium import launch
from tools.hosting import Host
from tools.robot import TURN, game_saved_at_hand

SLOWDOWN = 4
TAPPED_GAMES = 2
SITTING = 10  # games
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "service_workers": "block",
}
BARE_BUTTON = """<meta name="viewport" content="width=device-width">
<button style="padding:40px" onclick="this.textContent++">0</button>"""

# From the tap's own timestamp until the next frame has been painted.
TIME_THE_TAP = """() => { window.tap = new Promise(resolve => addEventListener("click", event =>
  requestAnimationFrame(() => {
    const now = () => resolve(performance.now() - event.timeStamp);
    scheduler.postTask(now, {priority: "user-blocking"});
  }), {once: true, capture: true})) }"""
# The others' pauses are cut short, and are no part of what is timed. Animations stay on.
HURRY = "const wait = setTimeout; window.setTimeout = (f, ms, ...a) => wait(f, ms / 20, ...a)"
AT_REST = """() => !["loading", "waiting"].includes(document.body.dataset.phase)
  && !document.getAnimations().length"""
# By script, since the browser's undo history would hold on to each field that was typed in.
TYPE_A_NUMBER = """number => {
  document.querySelector("[data-action=menu]").click();
  document.getElementById("number").value = number;
  document.querySelector("form").requestSubmit();
}"""
NOTE_WASM_MEMORY = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  window.wasmMemory ||= made.exports.memory || given[1]?.env?.memory;
  return made;
}"""


def taps(playwright: Playwright) -> None:
    times: dict[int, list[list[float]]] = {1: [], 11: []}
    choosing: list[float] = []
    with Host(site_folder()) as host, launch(playwright) as browser:
        for game in range(TAPPED_GAMES):
            for hand, found in times.items():
                with browser.new_context(**PHONE) as context:
                    saved = game_saved_at_hand(hand, first_number=100 * game + 1)
                    context.add_init_script(f"{HURRY}; localStorage['hearts:game'] = {saved!r}")
                    page = context.new_page()
                    page.goto(host.url)
                    choosing += _choose_a_pass(page)
                    found.append(_play_the_hand(page))
        floor = _tap_a_bare_button(browser)
    playing = [time for hands in times.values() for hand in hands for time in hand]
    print(f"From a tap to the next frame, CPU slowed {SLOWDOWN} times, 95th percentile:")
    for kind, found_times, target in (
        ("a card played", playing, "50 ms"),
        ("a card chosen for the pass", choosing, "50 ms"),
        ("the floor: one button on an empty page", floor, ""),
    ):
        spread = f"median {median(found_times):.0f}, {len(found_times)} taps"
        report(f"  {kind}", f"{p95(found_times):.0f} ms ({spread})", target)
    late, early = ([mean(hand) for hand in times[number]] for number in (11, 1))
    report("  hand 11 over hand 1, means", with_error(ratios(late, early)), "1")


def _timed_tap(page: Page, target: Locator) -> float:
    devtools, box = page.context.new_cdp_session(page), target.bounding_box()
    assert box
    page.evaluate(TIME_THE_TAP)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(500)  # or the tap would count as a double
    page.touchscreen.tap(box["x"] + 20, box["y"] + 30)
    time: float = page.evaluate("window.tap")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()
    return time


def _choose_a_pass(page: Page) -> list[float]:
    page.wait_for_function(AT_REST)
    page.wait_for_timeout(2000)  # as a person looks at the cards
    times = [_timed_tap(page, page.locator("#hand button").nth(index)) for index in (3, 7, 11)]
    page.tap("[data-action=pass]")
    return times


def _play_the_hand(page: Page) -> list[float]:
    times = []
    while page.wait_for_function(AT_REST) and page.get_attribute("body", "data-phase") == "playing":
        times.append(_timed_tap(page, page.locator("#hand button:not([aria-disabled])").first))
    return times


def _tap_a_bare_button(browser: Browser) -> list[float]:
    page = browser.new_context(**PHONE).new_page()
    page.set_content(BARE_BUTTON)
    return [_timed_tap(page, page.locator("button")) for _ in range(40)]


def leaks(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.add_init_script(NOTE_WASM_MEMORY)
        page.goto(f"{host.url}?pace=instant")
        page.wait_for_function(AT_REST)
        devtools, counts = page.context.new_cdp_session(page), []
        for game in range(1, SITTING + 1):
            _open_game(page, game)
            while page.evaluate(TURN) != "game-over":
                pass
            if game in (1, SITTING):
                _open_game(page, 999)  # the same screen both times
                counts.append(_footprint(page, devtools))
    for name, unit, target in (
        ("nodes", "", "no growth"),
        ("listeners", "", "no growth"),
        ("memory", " MB", "+10%"),
    ):
        before, after = counts[0][name], counts[1][name]
        figure = f"{before:g} to {after:g}{unit} ({after / before - 1:+.1%})"
        report(f"From one game to {SITTING} in a tab: {name}", figure, target)


def _open_game(page: Page, number: int) -> None:
    page.evaluate(TYPE_A_NUMBER, str(number))


def _footprint(page: Page, devtools: CDPSession) -> dict[str, float]:
    for _ in range(3):  # proxies are freed by finalizers, which run after a collection
        page.wait_for_timeout(300)
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    memory = heap + page.evaluate("wasmMemory.buffer.byteLength")
    return {
        "nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
        "memory": round(memory / 1e6, 1),
    }
