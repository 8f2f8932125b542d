"""The person's cards."""

from functools import lru_cache
from typing import NamedTuple

from hearts.cards import HAND_SIZE, Card, Cards, code, full_name
from web.markup import Node, aria, flags, h
from web.scene.parts import face, round_mark, word_mark
from web.state import PERSON, Beat, Phase, State

TOP_ROW = 7  # on an upright phone


class Look(NamedTuple):
    playable: bool
    dimmed: bool
    chosen: bool | None  # None when it is not time to choose
    received: bool
    hinted: bool


def shown_cards(state: State) -> Cards:
    view = state.view
    arriving = view.received if state.beat is Beat.SEND else ()
    return tuple([card for card in view.hand if card not in arriving])


def hand(state: State) -> Node:
    cards, view, phase = shown_cards(state), state.view, state.phase
    legal = view.legal if state.my_turn else ()
    fresh = view.received if len(view.hand) == HAND_SIZE else ()
    hinted = state.hint.cards if state.hint else ()
    split = _first_of_lower_row(state)
    upper = sum(card < split for card in cards)
    buttons = []
    for index, card in enumerate(cards):
        look = Look(
            playable=card in legal,
            dimmed=phase is Phase.PLAYING and card not in legal,
            chosen=card in state.chosen if phase is Phase.PASSING else None,
            received=card in fresh,
            hinted=card in hinted,
        )
        buttons.append(_card(card, look, index, len(cards), upper))
    return h("div.hand#hand", *buttons, role="group", aria_label="Your cards")


def _first_of_lower_row(state: State) -> Card:
    """Rows are settled by the full hand, so that no card jumps between them as it shrinks."""
    view, dealt = state.view, state.hand.dealt[PERSON]
    if not view.received or state.beat is Beat.SEND:
        return dealt[TOP_ROW]
    return sorted({*dealt, *view.received} - {*view.passed})[TOP_ROW]


@lru_cache(maxsize=64)
def _card(card: Card, look: Look, index: int, count: int, upper: int) -> Node:
    row = index >= upper
    in_row, row_count = (index - upper, count - upper) if row else (index, upper)
    return h(
        "button.card",
        face(card),
        word_mark("New") if look.received and not look.hinted else None,
        round_mark("tick") if look.chosen else round_mark("bulb") if look.hinted else None,
        key=code(card),
        type="button",
        classes=flags(
            dimmed=look.dimmed,
            raised=look.chosen or look.received or look.hinted,
            last=index == upper - 1,
        ),
        style=f"--at:{index};--of:{count};--row:{row:d};--row-at:{in_row};--row-of:{row_count}",
        data_card=code(card),
        data_received=look.received,
        data_hinted=look.hinted,
        aria_label=full_name(card),
        aria_disabled=None if look.playable else "true",
        aria_pressed=None if look.chosen is None else aria(look.chosen),
    )
