"""A person at the page, who uses only the public hooks."""

import json

from playwright.sync_api import expect

from tools.browsers.robot import play_to

CONTROLLED = "() => navigator.serviceWorker.controller?.state == 'activated'"
PATIENCE = 30_000  # milliseconds; only a failing test waits this long


class Player:
    def __init__(self, page, url):
        self.page, self.url, self.faults = page, url, []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", self._check_request)

    def _check_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"a request outside the site: {request.url}")

    def open(self, query="?game=1&pace=instant", stored=None):
        if stored:
            self.page.goto(self.url + "how-to-play.html")
            self.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
        self.page.goto(self.url + query)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        self.page.wait_for_selector(
            "body:not([data-phase=loading], [data-phase=waiting], [data-expert=loading])",
            state="attached",
        )
        return self

    def body(self, name):
        return self.page.get_attribute("body", f"data-{name}")

    @property
    def phase(self):
        return self.body("phase")

    @property
    def message(self):
        return self.page.locator("#message")

    def button(self, action):
        return self.page.locator(f"button[data-action={action}]")

    def press(self, *actions):
        for action in actions:
            self.button(action).click()
        return self

    def card(self, code):
        return self.page.locator(f'#hand button[data-card="{code}"]')

    def cards(self, selector="#hand [data-card]"):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.card)")

    def hinted(self):
        """A hint is a job, so its cards are marked some time after it is asked for."""
        marked = "#hand [data-hinted]"
        expect(self.page.locator(marked)).to_have_count(3 if self.phase == "passing" else 1)
        return self.cards(marked)

    def playable(self):
        return self.cards("#hand [data-card]:not([aria-disabled=true])")

    def totals(self):
        plates = self.page.locator("[data-seat][data-total]")
        return tuple(plates.evaluate_all("all => all.map(plate => +plate.dataset.total)"))

    def table(self):
        """All that a reload must keep."""
        marks = [self.cards(f"#hand [{mark}]") for mark in ("aria-pressed=true", "data-received")]
        trick = self.cards("#trick [data-card]")
        where = [self.body(name) for name in ("phase", "game", "hand")]
        return where, self.cards(), marks, trick, self.totals()

    def stored(self, key="hearts:game"):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", key))

    def follow_hint(self):
        """One turn, by real clicks."""
        passing = self.phase == "passing"
        for code in self.press("hint").hinted():
            self.card(code).click()
        return (self.press("pass") if passing else self).wait()

    def play_to(self, phase):
        play_to(self.page, phase)
        return self

    def type_number(self, text):
        self.press("menu").page.get_by_label("Play a game by its number").fill(text)
        self.page.keyboard.press("Enter")
        return self
