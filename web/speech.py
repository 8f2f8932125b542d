"""What a screen reader is told: each card and trick as it happens, and the table on request."""

from hearts.cards import (
    SEAT_NAMES,
    SEATS,
    SUIT_NAMES,
    SUITS,
    Card,
    Seat,
    full_name,
    in_suit,
)
from hearts.phrases import counted, listed, signed
from web import words
from web.state import PERSON, Beat, State
from web.words import does


def news(before: State, after: State) -> list[str]:
    old, new = before.hand, after.hand
    if old is new or (after.review and not before.review):
        lines = []
    elif old.dealt != new.dealt:
        lines = [f"Game {after.game.number}, hand {len(after.game.hands)}. {hand(after)}"]
    elif new.history[: len(old.history)] != old.history:
        lines = [f"Taken back. {trick(after)}"]
    else:
        lines = _cards_played(after, already=len(before.view.played))
    if before.beat is Beat.SEND and after.beat is None and after.view.received:
        giver = SEAT_NAMES[new.direction.giver(PERSON)]
        lines.append(f"{giver} passed you {listed(map(_the, after.view.received))}.")
    if after.scoring and not (before.scoring or after.real or after.review):
        lines.append(f"{words.standing(after).rstrip('!')}. {scores(after)}")
    return lines


def _cards_played(state: State, already: int) -> list[str]:
    lines = []
    for number in range(already // 4, len(state.hand.tricks)):
        played = state.hand.tricks[number]
        for place, (seat, card) in enumerate(played.plays):
            if 4 * number + place >= already:
                lines.append(f"{does(seat, 'play' if place else 'lead')} {_the(card)}.")
        if len(played.cards) == len(SEATS):
            cost = words.worth(state.game.rules, played)
            lines.append(f"{does(played.winner, 'take')} the trick: {cost}.")
    return lines


def _the(card: Card) -> str:
    return f"the {full_name(card)}"


def trick(state: State) -> str:
    shown = state.trick_shown
    if state.hand.passing or not shown or not shown.cards:
        return "No cards are on the table."
    cards = [f"{SEAT_NAMES[seat]}: {full_name(card)}." for seat, card in shown.plays]
    return f"{' '.join(cards)} The {full_name(shown.best)} is highest."


def hand(state: State) -> str:
    suits = [
        f"{SUIT_NAMES[suit].capitalize()}: {', '.join(full_name(c).split()[0] for c in cards)}."
        for suit in SUITS
        if (cards := in_suit(state.view.hand, suit))
    ]
    return f"You hold {counted(len(state.view.hand), 'card')}. {' '.join(suits)}".strip()


def scores(state: State) -> str:
    def score(seat: Seat) -> str:
        total, points = state.totals[seat], state.points[seat]
        more = f", and {signed(points)} this hand" if points and not state.scoring else ""
        return f"{SEAT_NAMES[seat]}: {signed(total)}{more}."

    return " ".join(map(score, SEATS))


READINGS = {"read-trick": trick, "read-hand": hand, "read-scores": scores}
