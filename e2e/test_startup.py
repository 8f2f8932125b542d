"""The table before Python, and every way in which Python can fail to start."""

import re

import pytest
from playwright.sync_api import expect

from e2e.test_access import faults
from hearts.cli.site import site_folder

WASM, ASM = "**/pyodide.asm.wasm", "**/pyodide.asm.mjs"


def failure(player):
    """The panel's text. A failed request is logged by the browser, so the log is not a fault."""
    expect(player.page.locator("body")).to_have_attribute("data-phase", "failed")
    return player.page.locator("#failure").inner_text()


@pytest.fixture
def unlucky(newcomer):
    """A player for whom console errors are expected."""
    player = newcomer()
    yield player
    player.page.close()
    player.faults.clear()


def test_the_table_shows_true_progress_and_outlasts_a_stall(player):
    held = []
    player.page.clock.install()
    player.page.route(WASM, lambda route: held.append(route))
    player.page.goto(player.url + "?game=1&pace=instant", wait_until="commit")
    expect(player.page.get_by_text("Carol", exact=True)).to_be_visible()
    total = sum(path.stat().st_size for path in site_folder().glob("py*/*/*"))
    total += next(site_folder().glob("hearts-*.zip")).stat().st_size
    wasm = next(site_folder().rglob("*.wasm")).stat().st_size
    expect(player.page.locator("#step")).to_contain_text(f" {100 * (total - wasm) // total}%")
    assert faults(player) == []
    while player.phase == "loading":
        player.page.clock.fast_forward(21_000)
    assert "stalled" in failure(player) and player.button("retry").is_visible()
    player.page.clock.resume()
    assert faults(player) == []
    held[0].continue_()
    expect(player.page.locator("body")).to_have_attribute("data-phase", "passing")
    expect(player.page.locator("#failure")).to_have_count(0)
    assert player.follow_hint().phase == "playing"


@pytest.mark.parametrize(
    "pattern", [WASM, ASM, "**/python_stdlib*.zip", "**/hearts-*.zip", "**/core-*.js"]
)
def test_a_missing_file_is_named(unlucky, pattern):
    unlucky.page.route(pattern, lambda route: route.fulfill(status=404))
    text = failure(unlucky.open())
    assert "A file is missing" in text and re.search(pattern[3:].replace("*", ".*"), text)


@pytest.mark.parametrize("pattern", [WASM, ASM])
def test_a_wrong_mime_type_is_named_and_retry_is_not_offered(unlucky, pattern):
    unlucky.page.route(pattern, lambda route: route.fulfill(content_type="text/plain", body="x"))
    assert "MIME type text/plain" in failure(unlucky.open())
    expect(unlucky.button("retry")).to_have_count(0)


def test_retry_recovers_from_a_dead_connection_and_keeps_the_link(unlucky):
    unlucky.page.route("**/pyodide/**", lambda route: route.abort("connectionreset"))
    assert "connection was lost" in failure(unlucky.open("?game=77"))
    unlucky.page.unroute("**/pyodide/**")
    unlucky.press("retry")
    expect(unlucky.page.locator("body")).to_have_attribute("data-game", "77")


def test_a_runtime_that_does_not_compile_is_reported(unlucky):
    spoilt = bytes(next(site_folder().rglob("*.wasm")).stat().st_size)
    unlucky.page.route(WASM, lambda r: r.fulfill(content_type="application/wasm", body=spoilt))
    assert "could not start" in failure(unlucky.open())


def test_no_webassembly(player):
    player.page.add_init_script("delete window.WebAssembly")
    assert "no WebAssembly" in failure(player.open())
    expect(player.message).to_contain_text("no WebAssembly")


def test_a_page_opened_from_a_file(unlucky):
    unlucky.url = site_folder().as_uri() + "/"
    assert "needs a web server" in failure(unlucky.open("index.html"))


def test_an_error_in_python_is_reported_despite_the_cut_library(unlucky):
    table = unlucky.open().follow_hint().table()
    unlucky.button("hint").evaluate("button => { button.dataset.action = 'nil'; button.click() }")
    assert "KeyError: 'nil'" in failure(unlucky)
    with unlucky.page.expect_navigation():
        unlucky.press("retry")
    assert unlucky.wait().table() == table


def test_the_policy_stops_injected_scripts(unlucky):
    inject = """() => { const script = document.createElement("script");
      script.text = "window.injected = true"; document.body.append(script);
      return window.injected }"""
    assert unlucky.open().page.evaluate(inject) is None
