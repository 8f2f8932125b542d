"""The middle of the table: the pass, or the trick."""

from functools import lru_cache

from hearts.cards import SEAT_NAMES, Card, Seat
from web.markup import Node, flags, h
from web.parts import SIDES, icon, shown_card, word_mark
from web.table.model import Pile, TableModel


def centre(model: TableModel) -> Node:
    cards = [_played(*play, model.verdict * (play[1] == model.best)) for play in model.trick]
    if (seat := model.next_seat) is not None:
        words = None if seat else "Your turn"
        cards.append(
            h("span.slot", words, key=f"slot {seat}", classes=SIDES[seat], aria_hidden="true")
        )
    return h("div.centre", model.pile and _pile(model.pile), h("div.trick#trick", *cards))


@lru_cache(maxsize=8)
def _played(seat: Seat, card: Card, verdict: str) -> Node:
    return shown_card(
        card,
        word_mark(verdict) if verdict else None,
        note=f"played by {SEAT_NAMES[seat]}, {verdict.lower()}".removesuffix(", "),
        classes=f"{SIDES[seat]} {flags(winning=verdict)}",
        data_seat=seat,
    )


def _pile(pile: Pile) -> Node:
    places = [h("i.card.back")] * pile.chosen + [h("i.slot")] * (3 - pile.chosen)
    way = h("p", icon(pile.direction), f"To {SEAT_NAMES[pile.receiver]}")
    return h("div.passing", way, h("div#pile", *([*map(shown_card, pile.cards)] or places)))
