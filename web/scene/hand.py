"""The person's cards."""

from functools import lru_cache
from typing import NamedTuple

from hearts.cards import (
    CLUBS,
    DIAMONDS,
    HAND_SIZE,
    HEARTS,
    SPADES,
    Card,
    Cards,
    code,
    full_name,
    suit_of,
)
from web.markup import Node, aria, flags, h
from web.scene.faces import face
from web.scene.parts import round_mark, word_mark
from web.state import PERSON, Beat, Phase, State

TOP_ROW = 7  # on an upright phone


class Look(NamedTuple):
    playable: bool
    dimmed: bool
    chosen: bool | None  # None when it is not time to choose
    picked: bool | None  # None when one tap is enough
    received: bool
    hinted: bool
    uncovered: bool  # the next card is raised


def hand(state: State) -> Node:
    view, phase = state.view, state.phase
    legal = view.legal if state.my_turn else ()
    fresh = view.received if len(view.hand) == HAND_SIZE else ()
    hinted = state.hint.cards if state.hint else ()
    full = _full_hand(state)
    cards = [card for card in full if card in view.hand]
    upper = sum(card in view.hand for card in full[:TOP_ROW])
    raised = {state.picked, *state.chosen, *fresh, *hinted}
    confirming = state.settings.confirm and phase is Phase.PLAYING
    buttons = []
    for index, card in enumerate(cards):
        look = Look(
            playable=card in legal,
            dimmed=phase is Phase.PLAYING and card not in legal,
            chosen=card in state.chosen if phase is Phase.PASSING else None,
            picked=card == state.picked if confirming and card in legal else None,
            received=card in fresh,
            hinted=card in hinted,
            uncovered=not raised.isdisjoint(cards[index + 1 : index + 2]),
        )
        buttons.append(_card(card, look, index, len(cards), upper))
    return h("div.hand#hand", *buttons, role="toolbar", aria_label="Your cards")


def _full_hand(state: State) -> Cards:
    """The thirteen cards that settle the order and the rows, so that none jumps as others go."""
    view, cards = state.view, state.hand.dealt[PERSON]
    if view.received and state.beat is not Beat.SEND:
        cards = tuple({*cards, *view.received} - {*view.passed})
    return arranged(cards)


@lru_cache(maxsize=8)
def arranged(cards: Cards) -> Cards:
    """Sorted by suit, with the colours alternating even when a suit is missing."""
    held = {suit_of(card) for card in cards}
    order = [CLUBS, DIAMONDS, SPADES, HEARTS]
    if DIAMONDS not in held:
        order = [CLUBS, HEARTS, SPADES]
    elif SPADES not in held:
        order = [DIAMONDS, CLUBS, HEARTS]
    return tuple(sorted(cards, key=lambda card: (order.index(suit_of(card)), card)))


@lru_cache(maxsize=64)
def _card(card: Card, look: Look, index: int, count: int, upper: int) -> Node:
    row = index >= upper
    in_row, row_count = (index - upper, count - upper) if row else (index, upper)
    button = h(
        "button.card",
        *face(card),
        word_mark("New") if look.received and not (look.hinted or look.picked) else None,
        round_mark("tick")
        if look.chosen or look.picked
        else round_mark("bulb")
        if look.hinted
        else None,
        type="button",
        classes=flags(
            dimmed=look.dimmed,
            picked=look.chosen or look.picked,
            raised=look.chosen or look.picked or look.received or look.hinted,
            uncovered=look.uncovered,
            last=index == upper - 1,
        ),
        data_card=code(card),
        data_received=look.received,
        data_hinted=look.hinted,
        data_gesture=_gesture(card, look),
        aria_label=full_name(card),
        aria_description="hint" if look.hinted else "new" if look.received else None,
        aria_disabled=None if look.playable else "true",
        aria_pressed=None if look.chosen is None else aria(look.chosen),
    )
    numbers = f"--at:{index};--of:{count};--row:{row:d};--row-at:{in_row};--row-of:{row_count}"
    return h("span.place", button, key=code(card), style=numbers)


def _gesture(card: Card, look: Look) -> str:
    """What a tap would do, for the guard. A refused card, like a chosen one, holds up no other."""
    if look.chosen is not None or not look.playable:
        return f"choose {code(card)}"
    return "pick" if look.picked is False else "play"
