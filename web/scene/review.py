"""All four hands and passes, once the hand is over: the proof that nobody cheated."""

from hearts.cards import SEAT_NAMES, SEATS, Seat
from hearts.hand import Hand
from hearts.phrases import listed_cards
from web.markup import Node, flags, h
from web.scene.parts import button, sentence, shown_card
from web.state import State


def review(state: State) -> Node:
    back = button(
        "leave-review", picture="back", classes="bare", aria_label="Back", data_autofocus=True
    )
    title = h("h1", h("b", "As dealt"), " ", h("span", f"Hand {len(state.game.hands)}"))
    hands = h("div.deal", *(_dealt(state.hand, seat) for seat in SEATS))
    return h("main.review#review", h("header.bar", back, title), hands)


def _dealt(hand: Hand, seat: Seat) -> Node:
    passed = hand.passes[seat] if hand.passes else ()
    cards = [shown_card(card, classes=flags(passed=card in passed)) for card in hand.dealt[seat]]
    receiver = SEAT_NAMES[hand.direction.receiver(seat)].replace("You", "you")
    story = f" passed {listed_cards(passed)} to {receiver}" if passed else ""
    return h("section", h("p", h("b", SEAT_NAMES[seat]), *sentence(story)), h("div.row", *cards))
