"""The built site in Chromium, under a sub-path. Any console error or outside request fails."""

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.player import PATIENCE, Player
from hearts.cli.site import site_folder
from tools.browsers.chromium import launch
from tools.browsers.hosting import Host

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Optimising the WebAssembly doubles the work of a start, and a test ends before it pays.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture(scope="session")
def host():
    with Host(site_folder()) as server:
        yield server


@pytest.fixture
def newcomer(browser, host):
    """Makes players, each with a fresh profile. They have not opened the page yet."""
    players = []

    def make(url=host.url, **options):
        defaults = {"viewport": {"width": 390, "height": 844}, "service_workers": "block"}
        players.append(Player(browser.new_context(**defaults | options).new_page(), url))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(newcomer):
    return newcomer()
