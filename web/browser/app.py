"""The loop: event -> session -> screen, and the effects carried out."""

from datetime import date

from js import Date, Image, Math, window
from pyodide.ffi import create_proxy

from hearts.cards import DECK
from web import session
from web.browser import storage
from web.browser.listen import Listener
from web.browser.render import Screen
from web.browser.share import share
from web.events import (
    Action,
    Effect,
    Elapsed,
    Event,
    ForgetLink,
    Reload,
    Share,
    Store,
    Visit,
    Wait,
)
from web.scene.parts import face_url

RANDOM_GAMES = 999_999  # six digits at most, to be easy to say and type


class App:
    def __init__(self) -> None:
        visit = Visit(
            window.location.href, storage.read_all(), storage.was_instant(), _today(), _luck()
        )
        self._state, effects = session.begin(visit)
        self._screen = Screen()
        self._timer = 0
        self._on_timer = create_proxy(lambda revision: self.send(Elapsed(revision)))
        self._listener = Listener(self._act, guarded=not self._state.instant)
        self._carry_out(effects)
        self._faces = [Image.new() for _ in DECK]  # kept, so that no card ever arrives blank
        for card, image in enumerate(self._faces):
            image.src = face_url(card)

    def send(self, event: Event) -> None:
        self._state, effects = session.update(self._state, event)
        self._carry_out(effects)

    def _act(self, name: str, value: str) -> None:
        self.send(Action(name, value, _today(), _luck()))

    def _carry_out(self, effects: list[Effect]) -> None:
        answers: list[Event] = []
        for effect in effects:
            match effect:
                case Store() if not answers:  # one that follows a failure may depend on it
                    if failure := storage.write(effect.key, effect.text):
                        answers.append(failure)
                case Wait():
                    window.clearTimeout(self._timer)
                    self._timer = window.setTimeout(self._on_timer, *effect)
                case Share():
                    share(effect, self.send)
                case ForgetLink():
                    storage.remember_instant(effect.instant)
                    query = "?pace=instant" if effect.instant else ""
                    window.history.replaceState(None, "", window.location.pathname + query)
                case Reload():
                    window.location.reload()
        self._screen.show(self._state)
        for answer in answers:
            self.send(answer)


def _today() -> date:
    now = Date.new()  # the browser knows the time zone; Python here does not
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def _luck() -> int:
    return 1 + int(Math.random() * RANDOM_GAMES)
