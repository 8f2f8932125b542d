"""The loop: event -> session -> screen, and the effects carried out."""

import gc
import random
from datetime import date
from typing import Any

from js import Date, Image, document, window
from js import Event as DomEvent
from pyodide.ffi import create_once_callable, create_proxy

from web import session
from web.browser import judge, storage
from web.browser.listen import Listener
from web.browser.rehearsal import Rehearsal, tap_on
from web.browser.render import Screen
from web.browser.share import share
from web.browser.waiter import Waiter
from web.events import (
    Action,
    Download,
    Effect,
    Elapsed,
    Event,
    ForgetLink,
    PickFile,
    Reload,
    Share,
    Store,
    Uploaded,
    Visit,
    Wait,
)
from web.saves.game import KEY as GAME_KEY
from web.scene.faces import PICTURES

AFTER_THE_DEAL = 200  # milliseconds
RANDOM_GAMES = 999_999  # six digits at most, to be easy to say and type


class App:
    def __init__(self) -> None:
        self._storage = storage.Storage()
        stored = dict(self._storage.known)
        visit = Visit(window.location.href, stored, storage.was_instant(), _today(), _luck())
        self._state, effects = session.begin(visit)
        self._screen = Screen()
        self._rehearsal = Rehearsal(self._state)
        self._waiter = Waiter(self.send)
        self._listener = Listener(self._act, self._upload, guarded=not self._state.instant)
        self._carry_out(effects)
        self._pictures: list[Any] = []  # kept, so that no court card arrives without its own
        window.dispatchEvent(DomEvent.new("hearts:started"))
        window.setTimeout(create_once_callable(self._load_the_rest), AFTER_THE_DEAL)
        on_change = create_proxy(lambda _: self._catch_up())
        for name in ("storage", "pageshow"):  # a page that comes back from history missed the first
            window.addEventListener(name, on_change)

    def _load_the_rest(self) -> None:
        for path in PICTURES.values():
            self._pictures.append(Image.new())
            self._pictures[-1].src = path
        judge.load(self._update)
        gc.freeze()  # or a tap would now and then wait while all the loaded code is searched

    def send(self, event: Event) -> None:
        # Storage events can come late, and a move made on a stale table would overwrite progress.
        # A card writes only the game, so it does not wait for the statistics to be read.
        card = isinstance(event, Elapsed) or (isinstance(event, Action) and event.name == "card")
        fresh = card and not self._storage.has_changed(GAME_KEY)
        if fresh or not self._catch_up():
            self._update(event)

    def _catch_up(self) -> bool:
        """Take in what other tabs have stored, and say whether that changed the game."""
        saved = self._state.saved
        for change in self._storage.changes():
            self._update(change)
        return self._state.saved != saved

    def _update(self, event: Event) -> None:
        self._state, effects = self._rehearsal.update(self._state, event)
        self._carry_out(effects)

    def _act(self, name: str, value: str) -> None:
        card = name == "card"
        self.send(tap_on(value, self._state) if card else Action(name, value, _today(), _luck()))

    def _upload(self, field: Any) -> None:
        from web.browser import files

        files.read(field, lambda content: self.send(Uploaded(content)))

    def _carry_out(self, effects: list[Effect]) -> None:
        self._waiter.drop_unless(self._state.revision)
        answers: list[Event] = []
        for effect in effects:
            match effect:
                case Store() if not answers:  # one that follows a failure may depend on it
                    if failure := self._storage.write(effect.key, effect.text):
                        answers.append(failure)
                case Share():
                    share(effect, self.send)
                case ForgetLink():
                    storage.remember_instant(effect.instant)
                    query = "?pace=instant" if effect.instant else ""
                    window.history.replaceState(None, "", window.location.pathname + query)
                case Download():
                    from web.browser import files

                    files.download(effect)
                case PickFile():
                    document.getElementById("file").click()
                case Reload():
                    window.location.reload()
        self._screen.show(self._state, then=lambda: self._think_ahead(effects))
        for answer in answers:
            self._update(answer)

    def _think_ahead(self, effects: list[Effect]) -> None:
        self._rehearsal.start(self._state)
        for effect in effects:
            if isinstance(effect, Wait) and effect.revision == self._state.revision:
                self._waiter.start(effect)


def _today() -> date:
    now = Date.new()  # the browser knows the time zone; Python here does not
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def _luck() -> int:
    return random.randint(1, RANDOM_GAMES)
