"""Keeping the keyboard's place when the element that had it goes away."""

from typing import Any, NamedTuple

from js import document

# In order of preference. A sheet or screen names its own first control.
FALLBACKS = (
    "[data-autofocus]:enabled",
    "#hand button:not([aria-disabled])",
    "#hand button",
    ".actions button:enabled",
    ".panel footer button:enabled",
    "[data-action=menu]",
)


class Focus(NamedTuple):
    element: Any
    neighbour: Any  # of a card in the hand


def remember() -> Focus | None:
    element = document.activeElement
    if not element or element.tagName == "BODY":
        return None
    in_hand = element.parentElement.id == "hand"
    return Focus(
        element, in_hand and (element.nextElementSibling or element.previousElementSibling)
    )


def restore(focus: Focus | None) -> None:
    if focus is None or _usable(focus.element):
        return
    if focus.neighbour and _usable(focus.neighbour):
        focus.neighbour.focus()
        return
    for selector in FALLBACKS:
        if (element := document.querySelector(selector)) and _usable(element):
            element.focus()
            return


def open_dialog() -> None:
    dialog = document.querySelector("dialog")
    dialog.showModal()
    if first := dialog.querySelector("[data-autofocus]"):
        first.focus()
        if first.tagName == "INPUT":
            first.select()


def move_in_hand(key: str) -> bool:
    """Follow an arrow, Home or End through the hand, entering it if need be."""
    hand, current = document.getElementById("hand"), document.activeElement
    if not hand or not hand.firstElementChild or not _usable(hand):
        return False
    inside = current and current.parentElement == hand
    if key in ("ArrowRight", "ArrowDown", "Home"):
        target = (key != "Home" and inside and current.nextElementSibling) or hand.firstElementChild
    else:
        target = (
            key != "End" and inside and current.previousElementSibling
        ) or hand.lastElementChild
    target.focus()
    return True


def _usable(element: Any) -> bool:
    return bool(element.isConnected) and not element.matches(":disabled, [inert] *")
