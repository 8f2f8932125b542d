"""The person's cards."""

from functools import lru_cache
from itertools import combinations, pairwise

from hearts.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Cards, code, suit_of
from hearts.text import Message, _, pgettext
from hearts.text.vocabulary import card_name
from web.faces import face
from web.markup import Node, aria, flags, h
from web.parts import ASK, round_mark, word_mark
from web.table.model import Held

FEW = 6  # cards that are easy to tap in one row on the narrowest phone
ROW = 7  # the same, in each of two rows; most phones have room for one more


def hand(cards: tuple[Held, ...]) -> Node:
    rows, places = [int(not held.upper) for held in cards], []
    for index, (held, row) in enumerate(zip(cards, rows, strict=True)):
        style = f"--row:{row};--row-at:{rows[:index].count(row)};--row-of:{rows.count(row)}"
        following = cards[index + 1 : index + 2]
        uncovered = any(other.raised for other in following)
        last = any(other.upper != held.upper for other in following)
        card = _card(held, uncovered, last)
        places.append(h("span.place", card, key=code(held.card), style=style))
    shape = flags(few=len(cards) <= FEW, broad=max(rows.count(0), rows.count(1)) > ROW)
    return h("div.hand#hand", *places, classes=shape, role="toolbar", aria_label=_("Your cards"))


@lru_cache(maxsize=8)
def upper_row(cards: Cards) -> Cards:
    """Of an arranged hand, where it takes two rows: whole suits, unless one is too long to fit."""
    suits = [*dict.fromkeys(map(suit_of, cards))]

    def of(chosen: tuple[int, ...]) -> Cards:
        return tuple(card for card in cards if suit_of(card) in chosen)

    def awkwardness(upper: tuple[int, ...]) -> tuple[int, int]:
        """The longer row, and then how often two suits of one colour meet."""
        lower = [suit for suit in suits if suit not in upper]
        neighbours = [*pairwise(upper), *pairwise(lower)]
        alike = sum({*pair} in ({CLUBS, SPADES}, {DIAMONDS, HEARTS}) for pair in neighbours)
        return max(ROW, len(of(upper)), len(cards) - len(of(upper))), alike

    choices = [(*suits[:1], *rest) for size in range(3) for rest in combinations(suits[1:], size)]
    best = min(choices, key=awkwardness)
    return of(best) if awkwardness(best)[0] <= ROW + 1 else cards[:ROW]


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
def _card(held: Held, uncovered: bool, last: bool) -> Node:
    ticked = held.chosen or held.picked
    pressed = held.asked if held.chosen is None else held.chosen
    return h(
        "button.card",
        *face(held.card),
        word_mark(pgettext("a card just received", "New"))
        if held.received and not (held.hinted or held.equal or held.picked)
        else None,
        _mark(held),
        type="button",
        classes=flags(
            dimmed=held.dimmed, picked=ticked, raised=held.raised, uncovered=uncovered, last=last
        ),
        data_card=code(held.card),
        data_received=held.received,
        data_hinted=held.hinted,
        data_equal=held.equal,
        data_gesture=_gesture(held),
        aria_label=card_name(held.card),
        aria_description=_description(held),
        aria_disabled=None if held.playable else "true",
        aria_pressed=None if pressed is None else aria(pressed),
        translate="no",
    )


def _mark(held: Held) -> Node | None:
    if held.chosen or held.picked:
        return round_mark("tick")
    if held.hinted:
        return round_mark("bulb")
    sign = "?" if held.asked else "=" if held.equal else None
    return h("span.mark.round.sign", sign, aria_hidden="true") if sign else None


def _description(held: Held) -> Message | None:
    if held.asked is not None:
        return ASK
    if held.hinted or held.equal:
        return _("hint") if held.hinted else _("as good as the hint")
    return pgettext("a card just received", "new") if held.received else None


def _gesture(held: Held) -> str:
    """What a tap would do, for the guard. A refused card, like a chosen one, holds up no other."""
    if held.chosen is not None or held.asked is not None or not held.playable:
        return f"choose {code(held.card)}"
    return "pick" if held.picked is False else "play"
