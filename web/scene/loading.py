"""The empty table, which the build writes into the page so that it shows before Python starts."""

from hearts.cards import SEATS
from web.markup import Node, h
from web.scene.table import bar, seat_plate


def loading() -> Node:
    line = h("div.line.prompt", h("h2", "Setting the table"), h("p", "This takes a few seconds."))
    felt = h(
        "div.felt",
        h("div.status", h("p"), h("p")),
        *(seat_plate(seat, None, 0, False, 0, False) for seat in SEATS),
        h("div.centre"),
        h("div.coach#message", line, role="status"),
        h("div.hand#hand"),
        h("div.actions"),
    )
    return h("div#page", h("main.game", bar(None), felt))
