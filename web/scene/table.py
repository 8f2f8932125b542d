"""The table: the bar, the four seats, the coach's line and the buttons."""

from functools import lru_cache

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.cards import SEAT_NAMES, SEATS, Cards, Seat, label
from hearts.phrases import counted, signed
from hearts.rules import PASS_SIZE
from hearts.tricks import cards_won
from web import words
from web.markup import Node, aria, flags, h
from web.scene.centre import centre, moon
from web.scene.hand import hand
from web.scene.parts import SIDES, avatar, button, icon, named_card, sentence
from web.state import PERSON, Beat, Phase, State

TWO_LINES = 84  # characters, on the narrowest phone


def table(state: State, sheet: Node | None) -> Node:
    """The score sheet covers the felt but not the bar, so the menu stays within reach."""
    felt = h(
        "div.felt",
        _status(state),
        *_seats(state),
        centre(state),
        _coach(state),
        hand(state),
        h("div.actions") if state.scoring else _actions(state),
        inert=state.scoring,
    )
    return h(
        "main.game",
        _practice_bar()
        if state.real
        else bar(state.game.number, state.phase is not Phase.GAME_OVER),
        felt,
        moon(state) if state.beat is Beat.MOON else None,
        sheet,
        classes=flags(scoring=state.scoring, finishable=state.can_finish),
    )


@lru_cache(maxsize=1)
def bar(number: int | None, shares: bool = True) -> Node:
    """At the end of a game, Share is on the score sheet instead."""
    idle = number is None
    return h(
        "header.bar",
        button("menu", picture="menu", classes="bare", aria_label="Menu", disabled=idle),
        h("h1", h("b", "Hearts"), " ", None if idle else h("span", f"Game {number}")),
        button("share", h("span", "Share"), picture="share", classes="bare", disabled=idle)
        if shares
        else None,
    )


def _practice_bar() -> Node:
    back = button("leave-practice", picture="back", classes="bare", aria_label="Back to the review")
    return h("header.bar", back, h("h1", h("b", "Try again"), " ", h("span", "Practice only")))


def _status(state: State) -> Node:
    rules = state.game.rules
    to_beat = state.notes.to_beat
    game = "Game" if state.level == DEFAULT_LEVEL else f"{state.level.capitalize()},"
    broken = rules.hearts_broken(state.hand.tricks)
    return h(
        "div.status",
        h(
            "p",
            h("b", f"Hand {len(state.game.hands)}"),
            f" · {game} to {rules.target}"
            if to_beat is None
            else f" · To {rules.target}, beat {signed(to_beat)}",
        ),
        h(
            "p",
            icon("broken" if broken else "heart"),
            "Hearts broken" if broken else "Hearts not broken",
            classes=flags(broken=broken),
        ),
    )


def _seats(state: State) -> list[Node]:
    hand = state.hand
    active = None if state.beat or hand.over else hand.to_move
    totals, points, won = state.totals, state.points, cards_won(hand.tricks)
    return [
        seat_plate(
            seat,
            totals[seat],
            points[seat],
            tuple(filter(hand.rules.is_special, won[seat])),
            len(hand.held[seat]),
            seat == active,
        )
        for seat in SEATS
    ]


@lru_cache(maxsize=16)
def seat_plate(
    seat: Seat, total: int | None, points: int, special: Cards, cards: int, active: bool
) -> Node:
    score = h("span", "Total ", h("b", "–" if total is None else signed(total)))
    taken = h(
        "p.taken",
        h(
            "span",
            signed(points) if points < 0 else f"+{points}",
            classes=flags(none=not points),
            aria_hidden="true",
        ),
        h("span.sr", f"{counted(points, 'point')} this hand"),
        *(h("span.chip", named_card(label(card))) for card in special),
    )
    plate = h(
        "div.plate",
        avatar(seat),
        h("p.who", h("b", SEAT_NAMES[seat]), score),
        taken,
        classes=flags(active=active),
        data_seat=seat,
        data_total=total,
    )
    backs = h("div.backs", *[h("i.card.back")] * cards, data_count=cards)
    return h(f"div.seat.{SIDES[seat]}", None if seat == PERSON else backs, plate)


def _coach(state: State) -> Node:
    if text := state.notice or state.remark:
        line = h("div.line.paper.remark", h("span.badge", icon("info")), h("p", *sentence(text)))
    elif state.hint and not state.last_trick:
        why = h("p", *sentence(state.hint.why))
        line = h(
            "div.line.paper.advice",
            h("span.badge", icon("bulb")),
            why,
            classes=flags(long=len(state.hint.why) > TWO_LINES),
        )
    else:
        title, detail = words.prompt(state)
        below = h("p", *sentence(detail)) if detail else None
        # While the others play, a screen reader hears their cards instead.
        quiet = "true" if state.phase is Phase.WAITING and not state.last_trick else None
        line = h("div.line.prompt", h("h2", *sentence(title)), " ", below, aria_hidden=quiet)
    return h("div.coach#message", line, role="status")


def _actions(state: State) -> Node:
    hint = button(
        "hint",
        "Hint",
        picture="bulb",
        disabled=not state.my_turn,
        classes=flags(lit=state.hint or state.pondering),
    )
    if state.phase is Phase.PASSING:
        count = h("small", f"{len(state.chosen)} of {PASS_SIZE}")
        short = len(state.chosen) < PASS_SIZE
        return h(
            "div.actions", hint, button("pass", "Pass ", count, classes="primary", disabled=short)
        )
    last_trick = button(
        "last-trick",
        "Last trick",
        picture="cards",
        disabled=state.last_trick_index is None,
        aria_pressed=aria(state.last_trick),
    )
    finish = button("finish-hand", "Finish hand", picture="finish", classes="primary")
    return h(
        "div.actions",
        hint,
        button("undo", "Undo", picture="undo", disabled=not state.game.can_undo(PERSON)),
        last_trick,
        finish if state.can_finish else None,
    )
