"""A person at the page, through Selenium, who uses only the public hooks and real clicks."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 90  # seconds; only a failing test waits this long
ATTRIBUTES = (
    "return [...document.querySelectorAll(arguments[0])].map(e => e.getAttribute(arguments[1]))"
)


class Player:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, query):
        self.driver.get(self.url + query)
        return self.wait()

    def reload(self):
        # The mark goes with the old page, so what is read next cannot be left over from it.
        self.driver.execute_script("document.body.dataset.old = ''")
        self.driver.refresh()
        self.until(lambda: not self.read("body[data-old]", "old"), "the page to reload")
        return self.wait()

    def until(self, test, what):
        waiter = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.05)
        return waiter.until(lambda _: test(), f"Gave up waiting for {what}.")

    def wait(self):
        self.until(lambda: self.phase not in (None, "loading", "waiting"), "the person's turn")
        assert self.phase != "failed", self.driver.find_element(By.TAG_NAME, "body").text
        self.until(lambda: self.read("body", "expert") == ["ready"], "Expert's weights")
        return self

    def read(self, selector, name):
        return self.driver.execute_script(ATTRIBUTES, selector, f"data-{name}")

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    @property
    def phase(self):
        return next(iter(self.read("body", "phase")), None)

    def cards(self, selector="#hand [data-card]"):
        return self.read(selector, "card")

    def totals(self):
        return tuple(map(int, self.read("[data-seat][data-total]", "total")))

    def table(self):
        """All that a reload must keep."""
        where = [self.read("body", name) for name in ("phase", "game", "hand")]
        return where, self.cards(), self.cards("#trick [data-card]"), self.totals()

    def follow_hint(self):
        passing = self.phase == "passing"
        self.click("button[data-action=hint]")
        for code in self.until(lambda: self.cards("#hand [data-hinted]"), "a hint"):
            self.click(f'#hand button[data-card="{code}"]')
        if passing:
            self.click("button[data-action=pass]")
        return self.wait()
