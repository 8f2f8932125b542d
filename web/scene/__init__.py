"""State -> what is to be shown."""

from typing import NamedTuple

from web.markup import Node, h
from web.scene.table import table
from web.state import State


class Scene(NamedTuple):
    body: dict[str, str]  # attributes of <body>
    root: dict[str, str]  # attributes of <html>
    page: Node


def scene(state: State) -> Scene:
    body = {
        "data-phase": state.phase.value,
        "data-expert": state.judge.value,
        "data-game": str(state.game.number),
        "data-hand": str(len(state.game.hands)),
    }
    root = {
        "data-text": state.settings.text,
        "data-deck": state.settings.deck,
        "data-table": state.settings.table,
        "data-pace": "instant" if state.instant else state.settings.pace,
    }
    lines = (h("p", line, key=str(number)) for number, line in state.spoken)
    # First, so that a card is heard before "Your turn".
    log = h("div.sr#announcer", *lines, role="log", aria_live="polite")
    return Scene(body, root, h("div#page", log, _screen(state), _dialog(state)))


# These import what they draw only when it is first wanted, so that the first deal does not wait.


def _screen(state: State) -> Node:
    if state.review:
        from web.scene.review import review

        return review(state, state.review)
    if state.scoring and not state.dialog:
        from web.scene.sheet import sheet

        return table(state, sheet(state))
    return table(state, None)


def _dialog(state: State) -> Node | None:
    if not state.dialog:
        return None
    from web.scene.dialogs import dialog

    return dialog(state)
