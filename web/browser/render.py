"""Putting a state on the screen."""

from js import document

from web.browser import animate, focus
from web.browser.patch import Drawn, set_attributes
from web.markup import h
from web.scene import Scene, scene
from web.state import State


class Screen:
    def __init__(self) -> None:
        self._state: State | None = None
        self._scene = Scene({}, {}, h("div#page"))
        self._page = Drawn.create(self._scene.page)
        document.getElementById("page").replaceWith(self._page.element)

    def show(self, state: State) -> None:
        before, old, new = self._state, self._scene, scene(state)
        self._state, self._scene = state, new
        takeoffs = animate.prepare(before, state)
        focused = focus.remember()
        set_attributes(document.documentElement, old.root, new.root)
        set_attributes(document.body, old.body, new.body)
        self._page.patch(new.page)
        if state.dialog and (before is None or state.dialog is not before.dialog):
            focus.open_dialog()
        else:
            focus.restore(focused)
        animate.fly(takeoffs, state)
