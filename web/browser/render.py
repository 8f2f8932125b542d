"""Putting a state on the screen."""

from collections.abc import Callable

from js import document, window
from pyodide.ffi import create_proxy

from web.browser import animate, focus
from web.browser.animate import Launch
from web.browser.patch import Drawn, set_attributes
from web.markup import h
from web.scene import Scene, scene
from web.state import State

NO_FRAME = 100  # milliseconds to wait for a frame, which a hidden tab never draws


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
        self._on_frame = window.setTimeout.bind(window, self._settle_proxy, 0)

    def show(self, state: State, then: Callable[[], None]) -> None:
        """`then` is called once all is drawn, which may be a frame from now."""
        self._settle()
        before, self._state = self._state, state
        launch = animate.launch(before, state)
        if not launch and not animate.lift(before, state):
            self._draw(before, state)
            then()
            return

        # A tapped card moves alone at first, which needs no layout or painting. The rest
        # takes a slow phone several frames, and is drawn while the card is on its way.
        def draw_the_rest() -> None:
            self._draw(before, state, launch)
            then()

        self._body.setAttribute("data-phase", state.phase.value)
        self._owed = draw_the_rest
        window.requestAnimationFrame(self._on_frame)
        window.setTimeout(self._settle_proxy, NO_FRAME)

    def _draw(self, before: State | None, state: State, launch: Launch | None = None) -> None:
        old, new = self._scene, scene(state)
        self._scene = new
        takeoffs = [] if launch else animate.prepare(before, state)
        focused = focus.remember()
        set_attributes(self._root, old.root, new.root)
        set_attributes(self._body, old.body, new.body)
        self._page.patch(new.page)
        if state.dialog and (before is None or state.dialog is not before.dialog):
            focus.open_dialog()
        else:
            focus.restore(focused)
        animate.fly(takeoffs, state, launch)

    def _settle(self, _frame_time: float = 0) -> None:
        owed, self._owed = self._owed, None
        if owed:
            owed()
