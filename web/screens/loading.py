"""The table before Python has started: empty in the page, or as a returning player left it."""

import json
import zlib

from hearts.cards import Card, code, full_name, label
from hearts.session.saves.game import Saved
from hearts.session.table import Table
from web.markup import Node, h
from web.screens.play import bar, model_of
from web.table import felt
from web.table.model import Line, TableModel

KEY = "hearts:table"
VERSION = 1


def loading() -> Node:
    """The build writes this into the page."""
    progress = h("progress#progress", value=0, aria_labelledby="step")
    starting = h(
        "div.starting",
        h("div", *[h("i.card.back")] * 3),
        progress,
        h("p#step", "Fetching the game"),
    )
    line = Line("prompt", "Avoid hearts and the queen of spades.", "Setting the table")
    empty = felt(TableModel(line=line))
    parts = [
        h("div.centre", starting) if isinstance(part, Node) and part.key == "div.centre" else part
        for part in empty.children
    ]
    return h("div#page", h("main.game.waiting-table", bar(None), h("div.felt", *parts)))


def picture(saved: Saved, save_text: str, root: dict[str, str]) -> str:
    """For `static/js/early.js`: only what is on show, and a checksum of the save behind it."""

    def named(card: Card) -> list[object]:
        return [code(card), full_name(card)]

    model = model_of(Table(saved.game, saved.chosen), saved)
    shown = {
        "version": VERSION,
        "save": zlib.adler32(save_text.encode()),
        "game": saved.game.number,
        "look": root,
        "status": model.status,
        "broken": model.broken,
        "plates": [
            [*plate[:2], plate.cards, [*map(label, plate.special)]] for plate in model.plates
        ],
        "hand": [[*named(held.card), held.upper, held.dimmed, held.chosen] for held in model.hand],
        "trick": [[*named(card), seat] for seat, card in model.trick],
        "prompt": [model.line.title, model.line.text],
    }
    return json.dumps(shown, separators=(",", ":"))
