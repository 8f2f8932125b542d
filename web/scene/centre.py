"""The middle of the table: the pass, the trick, or the moon."""

from hearts.cards import SEAT_NAMES, SEATS, Seat
from hearts.rules import PASS_SIZE
from hearts.tricks import Trick
from web import words
from web.markup import Node, flags, h
from web.scene.parts import SIDES, icon, sentence, shown_card, word_mark
from web.state import PERSON, Beat, State


def centre(state: State) -> Node:
    passing = state.hand.passing or state.beat is Beat.SEND
    trick = h("div.trick#trick", *([] if passing else _on_table(state)))
    return h("div.centre", _pass_pile(state) if passing else None, trick)


def _on_table(state: State) -> list[Node]:
    trick = state.trick_shown
    if trick is None:
        return []
    if len(trick.cards) == len(SEATS):
        return _trick_cards(trick, "Won" if state.last_trick else "Wins")
    return [*_trick_cards(trick, "Winning"), _slot(trick.to_play)]


def _trick_cards(trick: Trick, verdict: str) -> list[Node]:
    best = trick.best if len(trick.cards) > 1 else None
    return [
        shown_card(
            card,
            word_mark(verdict) if card == best else None,
            note=f"played by {SEAT_NAMES[seat]}" + (f", {verdict.lower()}" if card == best else ""),
            classes=f"{SIDES[seat]} {flags(winning=card == best)}",
            data_seat=seat,
        )
        for seat, card in trick.plays
    ]


def _slot(seat: Seat) -> Node:
    words = "Your turn" if seat == PERSON else None
    return h("span.slot", words, key=f"slot {seat}", classes=SIDES[seat], aria_hidden="true")


def _pass_pile(state: State) -> Node:
    direction = state.hand.direction
    if passed := state.view.passed:
        pile = [shown_card(card) for card in passed]
    else:
        chosen = len(state.chosen)
        pile = [h("i.card.back")] * chosen + [h("i.slot")] * (PASS_SIZE - chosen)
    way = h("p", icon(direction.name.lower()), f"To {SEAT_NAMES[direction.receiver(PERSON)]}")
    return h("div.passing", way, h("div#pile", *pile))


def moon(state: State) -> Node:
    title, cost = h("h2", words.moon(state)), h("p", *sentence(words.moon_cost(state)))
    return h("div.moonrise.night", h("i.moon"), title, cost, aria_hidden="true")
