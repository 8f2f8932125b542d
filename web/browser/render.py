"""Putting a state on the screen."""

from pyscript import document
from pyscript.ffi import to_js

from hearts.session import pacing
from hearts.session.screens.review import Review
from hearts.session.state import State
from hearts.text.reader import Reader
from web.browser import animate, focus
from web.browser.patch import Drawn, set_attributes
from web.browser.sound import Speaker
from web.markup import h
from web.scene import Scene, scene
from web.sounds import cue
from web.table.model import TableModel

FLIGHT = 300  # milliseconds at the normal pace


class Display:
    def __init__(self, dealing: bool) -> None:
        """The first cards are dealt with a flourish, unless they are already on show."""
        self._state: State | None = None
        self._moving = dealing
        self.speaker = Speaker()
        self._scene = Scene({}, {}, h("div#page"), TableModel(), Reader())
        self._page = Drawn(self._scene.page, self._scene.reader)
        document.getElementById("page").replaceWith(self._page.element)
        self._root, self._body = document.documentElement, document.body

    def show(self, state: State) -> None:
        before, old, new = self._state, self._scene, scene(state)
        duration = pacing.scaled(state, FLIGHT) * self._moving
        self._state, self._scene, self._moving = state, new, True
        takeoffs = animate.prepare(old.table, new.table) if duration else []
        focused, old_reader = focus.remember(), self._page.reader
        set_attributes(self._root, old.root, new.root, new.reader)
        set_attributes(self._body, old.body, new.body, new.reader)
        self._page.patch(new.page, old_reader if old_reader == new.reader else new.reader)
        if isinstance(state.screen, Review) and before and before.screen != state.screen:
            document.querySelector(".told").scrollTop = 0  # each step is read from its title
            document.querySelector("[aria-current]").scrollIntoView(
                to_js({"block": "nearest", "inline": "center"})
            )
        if state.dialog and not document.querySelector("dialog[open]"):
            focus.open_dialog()
        else:
            focus.restore(focused)
        if before and state.table.comments != before.table.comments and state.table.comments:
            focus.to_comment(focused)
        elif before and state.table.my_turn and not before.table.my_turn:
            focus.to_playable()
        if state.dialog and state.notice and before and state.notice != before.notice:
            for news in document.querySelectorAll("dialog .notice"):
                news.scrollIntoView(to_js({"block": "center"}))
        for takeoff in takeoffs:
            animate.fly(takeoff, duration)
        if state.profile.settings.sound and (sound := cue(old.table, new.table)):
            self.speaker.play(sound)
