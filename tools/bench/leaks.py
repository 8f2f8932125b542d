"""Whether a long sitting leaks."""

from playwright.sync_api import CDPSession, Page, Playwright

from hearts.cli.site import site_folder
from tools.bench.figures import report
from tools.browsers.chromium import launch
from tools.browsers.hosting import Host
from tools.browsers.robot import open_table, play_to

SITTING = 10  # games
# By script, since the browser's undo history would hold on to each field that was typed in.
TYPE_A_NUMBER = """number => {
  document.querySelector("[data-action=menu]").click();
  document.getElementById("number").value = number;
  document.querySelector("form").requestSubmit();
}"""
NOTE_WASM_MEMORY = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  window.wasmMemory ||= made.instance.exports.memory || given[1]?.env?.memory;
  return made;
}"""


def run(playwright: Playwright) -> None:
    with Host(site_folder()) as host, launch(playwright) as browser:
        page = open_table(browser, f"{host.url}?pace=instant", NOTE_WASM_MEMORY)
        devtools, counts = page.context.new_cdp_session(page), []
        for game in range(1, SITTING + 1):
            _open_game(page, game)
            play_to(page, "game-over")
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
