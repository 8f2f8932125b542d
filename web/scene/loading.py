"""The empty table, which the build writes into the page so that it shows before Python starts."""

from hearts.cards import SEATS
from web.markup import Node, h
from web.scene.table import bar, seat_plate


def loading() -> Node:
    starting = h(
        "div.starting",
        h("div", *[h("i.card.back")] * 3),
        h("progress#progress", value=0, aria_labelledby="step"),
        h("p#step", "Fetching the game"),
    )
    welcome = h("h2", "Setting the table"), h("p", "Avoid hearts and the queen of spades.")
    felt = h(
        "div.felt",
        h("div.status", h("p"), h("p")),
        *(seat_plate(seat, None, 0, (), 0, False) for seat in SEATS),
        h("div.centre", starting),
        h("div.coach#message", h("div.line.prompt", *welcome), role="status"),
        h("div.hand#hand"),
        h("div.actions"),
    )
    return h("div#page", h("main.game.waiting-table", bar(None), felt))
