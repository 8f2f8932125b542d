"""State -> what is to be shown."""

from typing import NamedTuple

from hearts.session.state import Review, State
from web.markup import Node, h
from web.names import renamed
from web.screens.play import play
from web.screens.tabletop import model_for
from web.table.model import TableModel


class Scene(NamedTuple):
    body: dict[str, str]  # attributes of <body>
    root: dict[str, str]  # attributes of <html>
    page: Node
    table: TableModel


def scene(state: State) -> Scene:
    table, settings = state.table, state.profile.settings
    body = {
        "data-phase": "loading" if state.tab.awaited else state.phase.value,
        "data-screen": type(state.screen).__name__.lower(),
        "data-expert": state.judge.status,
        "data-game": str(table.game.number),
        "data-hand": str(len(table.game.hands)),
    }
    root = {
        "data-text": settings.text,
        "data-deck": settings.deck,
        "data-table": settings.table,
        "data-pace": "instant" if state.tab.instant else settings.pace,
    }
    model, over = model_for(state), None
    # The rest is imported when it is first wanted, so that the first deal does not wait.
    if isinstance(state.screen, Review):
        from web.screens.review import review

        screen = review(state, state.screen)
    else:
        screen = play(state, model)
    if state.dialog:
        from web.dialogs import dialog

        over = dialog(state)
    lines = (h("p", line, key=str(number)) for number, line in state.spoken)
    # First, so that a card is heard before "Your turn".
    log = h("div.sr#announcer", *lines, role="log", aria_live="polite")
    page = h("div#page", log, screen, over)
    return Scene(body, root, renamed(page, settings.names) if any(settings.names) else page, model)
