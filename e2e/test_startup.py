"""The table before Python, and every way in which Python can fail to start."""

import re
from threading import Thread

import pytest
from playwright.sync_api import expect

from e2e.axe import faults
from e2e.scripts import with_script
from hearts.cli.server import SiteServer
from hearts.cli.site import site_folder
from hearts.profile.formats.backup import read_backup

WASM, ASM = "**/pyodide.asm.wasm", "**/pyodide.asm.mjs"


def failure(player):
    """The panel's text. A failed request is logged by the browser, so the log is not a fault."""
    expect(player.page.locator("body")).to_have_attribute("data-phase", "failed")
    return player.page.locator("#failure").inner_text()


@pytest.fixture
def unlucky(player):
    """A player for whom console errors are expected."""
    yield player
    player.page.close()
    player.faults.clear()


def test_the_table_shows_true_progress_and_outlasts_a_stall(newcomer):
    player, held = newcomer(), []
    player.page.clock.install()
    player.page.route(WASM, lambda route: held.append(route), times=1)
    player.page.goto(player.url + "?game=1&pace=instant", wait_until="commit")
    expect(player.page.get_by_text("Carol", exact=True)).to_be_visible()
    total = sum(path.stat().st_size for path in site_folder().glob("py*/*/*"))
    total += next(site_folder().glob("hearts-*.zip")).stat().st_size
    wasm = next(site_folder().rglob("*.wasm")).stat().st_size
    expect(player.page.locator("#step")).to_contain_text(f" {100 * (total - wasm) // total}%")
    assert faults(player) == []
    while player.phase == "loading":
        player.page.clock.fast_forward(21_000)
    assert "stalled" in failure(player) and "pyodide.asm.wasm" in failure(player)
    assert player.button("retry").is_visible()
    player.page.clock.resume()
    assert faults(player) == []
    held[0].continue_()
    expect(player.page.locator("body")).to_have_attribute("data-phase", "passing")
    expect(player.page.locator("#failure")).to_have_count(0)
    assert player.follow_hint().phase == "playing"


def test_a_slow_start_is_not_reported_once_python_has_drawn(newcomer):
    player = newcomer()
    player.page.add_init_script("""const wait = setTimeout;
      window.setTimeout = (call, ms, ...rest) => {
        if (ms == 90000) window.giveUp = () => call(...rest);
        return wait(call, ms, ...rest);
      };
      addEventListener("py:done", () => { giveUp(); window.gaveUp = true }, true)""")
    player.page.goto(player.url + "?game=1&pace=instant")
    player.page.wait_for_function("() => window.gaveUp")
    assert player.phase == "passing"
    expect(player.page.locator("#failure")).to_have_count(0)


def failure_when(player, pattern, **answer):
    """Only this file is answered, which spares compiling the runtime."""
    player.page.route(WASM, lambda _: None)
    player.page.route(pattern, lambda route: route.fulfill(**answer), times=1)
    return failure(player.open())


def test_a_missing_file_is_named(unlucky):
    for pattern in (WASM, ASM, "**/python_stdlib*.zip", "**/hearts-*.zip", "**/core-*.js"):
        text = failure_when(unlucky, pattern, status=404)
        assert "A file is missing" in text and re.search(pattern[3:].replace("*", ".*"), text)


def test_a_wrong_mime_type_is_named_and_retry_is_not_offered(unlucky):
    for pattern in (WASM, ASM):
        text = failure_when(unlucky, pattern, content_type="text/plain", body="x")
        assert "MIME type text/plain" in text
        expect(unlucky.button("retry")).to_have_count(0)


def test_retry_recovers_from_a_dead_connection_and_keeps_the_link_with_its_double_slash(unlucky):
    with SiteServer(("127.0.0.1", 0), site_folder()) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        unlucky.url = f"http://127.0.0.1:{server.server_port}/"
        unlucky.page.route("**/pyodide/**", lambda route: route.abort("connectionreset"))
        assert "connection was lost" in failure(unlucky.open("/?game=77&pace=instant"))
        unlucky.page.unroute("**/pyodide/**")
        with unlucky.page.expect_navigation():
            unlucky.faults.clear()
            unlucky.press("retry")
        assert (unlucky.wait().body("game"), unlucky.follow_hint().phase) == ("77", "playing")
        assert unlucky.faults == []
        unlucky.page.close()
        server.shutdown()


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


def test_an_error_in_python_is_reported_with_three_ways_out(unlucky, tmp_path):
    def crash():
        unlucky.button("hint").evaluate("it => { it.dataset.action = 'nil'; it.click() }")
        assert "'nil' is not a valid" in failure(unlucky)

    table = unlucky.open().follow_hint().table()
    crash()
    with unlucky.page.expect_download() as download:
        unlucky.press("export")
    exported = download.value.path().read_bytes()
    assert read_backup(exported).current.game.can_undo(0)
    assert unlucky.page.locator("#failure textarea").input_value() == exported.decode()
    with unlucky.page.expect_navigation():
        unlucky.press("retry")
    assert unlucky.wait().table() == table
    crash()
    with unlucky.page.expect_navigation():
        unlucky.press("new-game")
    assert (unlucky.wait().phase, unlucky.stored("hearts:game:damaged")["game"]) == ("passing", 1)


def test_a_hand_is_played_though_every_player_hint_and_grade_raises(unlucky):
    with_script(unlucky, "from hearts.ai.steady import player; player.by_rule = None")
    unlucky.open().press("hint")
    expect(unlucky.message).to_contain_text("no hint")
    for card in unlucky.cards()[:3]:
        unlucky.card(card).click()
    unlucky.press("pass")
    while unlucky.wait().phase == "playing":
        unlucky.card(unlucky.playable()[0]).click()
    expect(unlucky.press("review").page.locator("#review")).to_contain_text("could not grade")
    assert any("Traceback" in line and "TypeError" in line for line in unlucky.faults)


def test_an_error_before_the_first_deal_is_reported(unlucky):
    with_script(unlucky, "1 / 0")
    assert "could not start" in failure(unlucky.open())


def test_an_old_browser_is_told_the_versions_needed_before_any_download(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.add_init_script(
        "CSS.supports = (...test) => !test.join().includes(location.search.slice(1))"
    )
    for missing in ("subgrid", ":has"):
        assert "Safari 16.4, Chrome 117 or Firefox 121" in failure(player.open(f"?{missing}"))
    assert not [url for url in asked if "/py" in url]


def test_pyscript_runs_the_page_with_nothing_replaced_and_cards_stay_white_in_dark_mode(newcomer):
    player = newcomer(color_scheme="dark")  # as on a phone that forces it
    player.page.add_init_script("addEventListener('py:done', () => window.done = true)")
    native = """() => window.done && [fetch, WebAssembly.instantiateStreaming, MessageChannel]
      .every(each => /native code/.test(each))"""
    player.open().page.wait_for_function(native)

    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    box = player.card("AS").bounding_box()
    edge = {"x": box["x"] + box["width"] / 2, "y": box["y"] + 4, "width": 1, "height": 1}
    brightness = """async png => { const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
      return Math.min(...pen.getImageData(0, 0, 1, 1).data) }"""
    assert player.page.evaluate(brightness, list(player.page.screenshot(clip=edge))) > 230


def test_the_policy_stops_injected_scripts(unlucky):
    inject = """() => { const script = document.createElement("script");
      script.text = "window.injected = true"; document.body.append(script);
      return window.injected }"""
    unlucky.page.route(WASM, lambda _: None)  # the policy needs no Python
    unlucky.page.goto(unlucky.url)
    assert unlucky.page.evaluate(inject) is None
