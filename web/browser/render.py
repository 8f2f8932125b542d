"""Putting a state on the screen."""

from collections.abc import Callable

from js import document, window
from pyodide.ffi import create_proxy

from web import motion
from web.browser import animate, focus
from web.browser.patch import Drawn, set_attributes
from web.markup import h
from web.scene import Scene, scene
from web.state import State

NO_FRAME = 100  # milliseconds to wait for a frame, which a hidden tab never draws

# Looking a method up makes a proxy, which costs more than the call. A tap needs these at once.
_find, _set_on_body = document.querySelector, document.body.setAttribute
_next_frame, _set_timeout = window.requestAnimationFrame, window.setTimeout


class Screen:
    def __init__(self) -> None:
        self._state: State | None = None
        self._scene = Scene({}, {}, h("div#page"))
        self._page = Drawn.create(self._scene.page)
        document.getElementById("page").replaceWith(self._page.element)
        self._root, self._body = document.documentElement, document.body
        self._owed: Callable[[], None] | None = None
        self._settle_proxy = create_proxy(self._settle)
        # Bound, so that no Python runs in the frame that is being hurried.
        self._settle_next = _set_timeout.bind(window, self._settle_proxy, 0)

    def show(self, state: State, then: Callable[[], None]) -> None:
        """`then` is called once all is drawn, which may be a frame from now."""
        self._settle()
        before, self._state = self._state, state

        def draw() -> None:
            self._draw(before, state)
            then()

        # A tapped card rises alone, in the very next frame. The rest takes a slow phone longer.
        if lift := motion.lift(before, state):
            _find(lift.card).setAttribute(lift.attribute, "true")
            _set_on_body("data-phase", state.phase.value)
            self._owed = draw
            _next_frame(self._settle_next)
            _set_timeout(self._settle_proxy, NO_FRAME)
        else:
            draw()

    def _draw(self, before: State | None, state: State) -> None:
        old, new = self._scene, scene(state)
        self._scene = new
        takeoffs = animate.prepare(before, state)
        focused = focus.remember()
        set_attributes(self._root, old.root, new.root)
        set_attributes(self._body, old.body, new.body)
        self._page.patch(new.page)
        if state.review and before and before.review != state.review:
            _find(".told").scrollTop = 0  # each step's story is read from its title
        if state.dialog and (before is None or state.dialog is not before.dialog):
            focus.open_dialog()
        else:
            focus.restore(focused)
        animate.fly(takeoffs, state)

    def _settle(self, _frame_time: float = 0) -> None:
        owed, self._owed = self._owed, None
        if owed:
            owed()
