"""How quickly a tap is answered, and whether a long sitting leaks."""

from statistics import mean

from playwright.sync_api import CDPSession, Page, Playwright

from hearts.cli.site import site_folder
from tools.bench.figures import p95, ratios, report, with_error
from tools.chromium import launch
from tools.hosting import Host
from tools.robot import TURN, game_saved_at_hand

SLOWDOWN = 4
TAPPED_GAMES = 8
SITTING = 10  # games

# From the tap's own timestamp until the next frame has been painted.
TIME_THE_TAP = """() => { window.tap = new Promise(resolve => addEventListener("click", event =>
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - event.timeStamp);
    port2.postMessage(0);
  }), {once: true})) }"""
# The others' pauses are cut short, and are no part of what is timed. Animations stay on.
HURRY = "const wait = setTimeout; window.setTimeout = (f, ms, ...a) => wait(f, ms / 20, ...a)"
AT_REST = """() => ["playing", "hand-over", "game-over"].includes(document.body.dataset.phase)
  && !document.getAnimations().length"""
NOTE_WASM_MEMORY = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  window.wasmMemory = made.instance.exports.memory || given[1].env.memory;
  return made;
}"""


def taps(playwright: Playwright) -> None:
    times: dict[int, list[list[float]]] = {1: [], 11: []}
    with Host(site_folder()) as host, launch(playwright) as browser:
        for game in range(TAPPED_GAMES):
            for hand, found in times.items():
                with browser.new_context(
                    viewport={"width": 390, "height": 844}, has_touch=True, service_workers="block"
                ) as context:
                    saved = game_saved_at_hand(hand, first_number=100 * game + 1)
                    context.add_init_script(f"{HURRY}; localStorage['hearts:game'] = {saved!r}")
                    page = context.new_page()
                    page.goto(host.url)
                    found.append(_tap_through_a_hand(page))
    every = [time for hands in times.values() for hand in hands for time in hand]
    figure = f"{p95(every):.0f} ms (mean {mean(every):.0f}, {len(every)} taps)"
    report(f"Tap to frame, CPU slowed {SLOWDOWN} times, 95th percentile", figure, "50 ms")
    late, early = ([mean(hand) for hand in times[number]] for number in (11, 1))
    report("Tap to frame, hand 11 over hand 1", with_error(ratios(late, early)), "1")


def _tap_through_a_hand(page: Page) -> list[float]:
    devtools, times = page.context.new_cdp_session(page), []
    page.wait_for_function(AT_REST)
    page.wait_for_timeout(1500)  # as a person looks at the cards
    while page.get_attribute("body", "data-phase") == "playing":
        box = page.locator("#hand button:not([aria-disabled])").first.bounding_box()
        assert box
        page.evaluate(TIME_THE_TAP)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.touchscreen.tap(box["x"] + 20, box["y"] + 30)
        times.append(page.evaluate("window.tap"))
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.wait_for_timeout(460)  # or the next tap would count as a double
        page.wait_for_function(AT_REST)
    return times


def leaks(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.add_init_script(NOTE_WASM_MEMORY)
        page.goto(f"{host.url}?pace=instant")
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
    page.click("[data-action=menu]")
    page.fill("#number", str(number))
    page.keyboard.press("Enter")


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
