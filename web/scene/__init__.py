"""State -> what is to be shown."""

from typing import NamedTuple

from web.markup import Node, h
from web.scene.dialogs import dialog
from web.scene.review import review
from web.scene.sheet import sheet
from web.scene.table import table
from web.state import State


class Scene(NamedTuple):
    body: dict[str, str]  # attributes of <body>
    root: dict[str, str]  # attributes of <html>
    page: Node


def scene(state: State) -> Scene:
    body = {
        "data-phase": state.phase.value,
        "data-game": str(state.game.number),
        "data-hand": str(len(state.game.hands)),
    }
    root = {
        "data-text": state.settings.text,
        "data-pace": "instant" if state.instant else state.settings.pace,
    }
    if state.reviewing:
        screen = review(state)
    else:
        screen = table(state, sheet(state) if state.scoring and not state.dialog else None)
    return Scene(body, root, h("div#page", screen, dialog(state)))
