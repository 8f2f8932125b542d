"""DOM events -> actions. The listeners are few, delegated and made once."""

from collections.abc import Callable
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy

from hearts.engine.cards import parse_card
from hearts.profile.settings import NAME_FIELDS
from hearts.session.actions import (
    Action,
    ChangeSetting,
    Command,
    EditEntry,
    OpenGame,
    Shortcut,
    TapCard,
    read_action,
)
from hearts.session.events import Uploaded
from web.browser import files, focus
from web.browser.drag import Dragger
from web.keys import shortcut
from web.taps import Tap, TapGuard

CONTROLS = "#page :is(button[data-action], #hand button, a, label)"
ENTRY = "form.entry"
HOLDING_TABLE = ".game.held"
HAND_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
REVIEW_KEYS = {"ArrowLeft": Command.STEP_BACK, "ArrowRight": Command.STEP_ON}


class Listener:
    def __init__(
        self, act: Callable[[Action], None], upload: Callable[[Uploaded], None], guarded: bool
    ) -> None:
        self._act, self._upload = act, upload
        self._guard = TapGuard() if guarded else None
        self._dragger = Dragger(self._release)
        handlers = {
            "click": self._click,
            "keydown": self._key,
            "change": self._change,
            "input": self._input,
            "submit": self._submit,
            "close": self._close,
        }
        for name, handler in handlers.items():
            document.addEventListener(name, create_proxy(handler), True)  # `close` does not bubble

    def let_go(self) -> None:
        """A finger that was down when the page fell asleep is never heard to lift."""
        self._dragger.cancel()

    def _click(self, event: Any) -> None:
        if self._dragger.spent and event.detail:
            self._dragger.spent = False
            return
        target = event.target
        if not (control := target.closest(CONTROLS)):
            # That is its backdrop, unless a drag that selects a field's text has ended there.
            outside = target.tagName == "DIALOG" and not document.activeElement.matches(".field")
            if outside and self._admits("close", event):
                self._act(Command.CLOSE)
            elif target.closest(HOLDING_TABLE) and self._admits("gather", event):
                self._act(Command.GATHER)
            return
        attribute = control.getAttribute
        if card := attribute("data-card"):
            if self._admits(attribute("data-gesture"), event):
                self._act(read_action("card", card))
            return
        action = attribute("data-action")
        if not self._admits(action or "setting", event):
            event.preventDefault()
        elif action:
            self._act(read_action(action, attribute("data-value") or ""))

    def _release(self, card: Any, event: Any, thrown: bool) -> None:
        attribute = card.getAttribute
        if thrown and attribute("aria-pressed") == "true":  # it is chosen already
            return
        if thrown or self._admits(attribute("data-gesture"), event):
            self._act(TapCard(parse_card(attribute("data-card")), sure=thrown))

    def _admits(self, gesture: str, event: Any) -> bool:
        pointed = event.detail or event.type == "pointerup"
        place = (event.clientX, event.clientY) if pointed else None
        return not self._guard or self._guard.admits(Tap(gesture, event.timeStamp, place))

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends a keydown without one
        if key == "Enter" and event.repeat:
            event.preventDefault()
        elif event.ctrlKey or event.metaKey or event.altKey or document.querySelector("dialog"):
            return
        elif key == "Escape":
            if not self._dragger.cancel():
                self._act(Command.BACK)
        elif key in REVIEW_KEYS and document.getElementById("review"):
            self._act(REVIEW_KEYS[key])
        elif key in HAND_KEYS and focus.move_in_hand(key):
            event.preventDefault()
        elif key and not event.repeat and (command := shortcut(key, event.code)):
            self._act(Shortcut(command))

    def _change(self, event: Any) -> None:
        field = event.target
        if field.closest(ENTRY):  # `_input` has heard it
            return
        if field.type == "file":
            files.read(field, self._upload)
        elif (rules := field.closest("form.rules, form.language")) or field.type in (
            "radio",
            "checkbox",
        ):
            value = field.checked if field.type == "checkbox" else field.value
            self._act(ChangeSetting(field.name, str(value)))
            if rules:
                rules.reset()  # every control shows what was drawn, and not what was refused

    def _input(self, event: Any) -> None:
        if (field := event.target).name in NAME_FIELDS:
            self._act(ChangeSetting(field.name, field.value))
        elif field.closest(ENTRY):
            self._act(EditEntry(field.name, field.value))

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        if event.target.matches(ENTRY):
            self._act(Command.START_STUDY)
        elif pasted := event.target.querySelector("textarea"):
            self._upload(Uploaded(pasted.value.encode(errors="replace")))
        else:
            self._act(OpenGame(event.target.querySelector("input").value))

    def _close(self, _: Any) -> None:
        self._act(Command.CLOSE)
