"""Works out what a tap on each card would do, while the person is still choosing one."""

from js import window
from pyodide.ffi import create_proxy

from hearts.cards import code
from web import session
from web.events import Action, Event
from web.session.actions import Step
from web.state import State

BETWEEN_CARDS = 20  # milliseconds, so that a quick tap never queues behind more than one


def tap_on(card: str, state: State) -> Action:
    """A card needs neither a fresh date nor luck, so its action can be known beforehand."""
    return Action("card", card, state.today, 0)


class Rehearsal:
    def __init__(self, state: State) -> None:
        self._state = state
        self._to_do: list[Action] = []
        self._steps: dict[Event, Step] = {}
        self._timer = 0
        self._on_timer = create_proxy(self._rehearse_one)

    def start(self, state: State) -> None:
        window.clearTimeout(self._timer)
        cards = state.view.legal if state.my_turn and not (state.instant or state.paused) else ()
        self._state, self._steps = state, {}
        self._to_do = [tap_on(code(card), state) for card in cards]
        self._go_on()

    def update(self, state: State, event: Event) -> Step:
        """The same as `session.update`."""
        rehearsed = state is self._state and isinstance(event, Action) and event in self._steps
        return self._steps.pop(event) if rehearsed else session.update(state, event)

    def _rehearse_one(self) -> None:
        tap = self._to_do.pop()
        self._steps[tap] = session.update(self._state, tap)
        self._go_on()

    def _go_on(self) -> None:
        if self._to_do:
            self._timer = window.setTimeout(self._on_timer, BETWEEN_CARDS)
