"""Two states -> which cards move between them. Places are CSS selectors."""

from typing import NamedTuple

from hearts.cards import Card, Seat, code
from web.session import pacing
from web.state import PERSON, Beat, Phase, State

FLIGHT = 300  # milliseconds at the normal pace
STAGGER = 45


class Flight(NamedTuple):
    card: str  # the element that moves, as it is after the change
    place: str  # where it comes from, or goes to
    leaving: bool = False
    delay: int = 0


class Lift(NamedTuple):
    card: str
    attribute: str  # which the stylesheet raises it by


def is_continuous(before: State, after: State) -> bool:
    """Whether play has only gone on, so that cards already moving may finish."""
    old, new = before.hand, after.hand
    return old.dealt == new.dealt and new.history[: len(old.history)] == old.history


def flights(before: State | None, after: State) -> list[Flight]:
    hand, view = after.hand, after.view
    if before is None or before.hand.dealt != hand.dealt:
        dealt = () if hand.history else view.hand
        return [Flight(_held(card), ".centre", delay=i * STAGGER) for i, card in enumerate(dealt)]
    if not is_continuous(before, after):
        back = [card for card in view.hand if card not in before.view.hand]
        return [Flight(_held(card), ".centre") for card in back]
    if after.beat is not before.beat:
        if after.beat is Beat.GATHER:
            trick = hand.tricks[-2]
            return [Flight(_played(c), _plate(trick.winner), leaving=True) for c in trick.cards]
        if after.beat is Beat.SEND:
            receiver = _plate(hand.direction.receiver(PERSON))
            return [Flight(_in_pile(card), receiver, leaving=True) for card in view.passed]
        if before.beat is Beat.SEND:
            giver = _plate(hand.direction.giver(PERSON))
            return [Flight(_held(c), giver, delay=i * STAGGER) for i, c in enumerate(view.received)]
    if len(hand.history) != len(before.hand.history) + 1:
        return []
    seat, move = hand.history[-1]
    if before.hand.passing:
        return [Flight(_in_pile(card), _held(card)) for card in move if seat == PERSON]
    return [Flight(_played(move[0]), _held(move[0]) if seat == PERSON else _plate(seat))]


def lift(before: State | None, after: State) -> Lift | None:
    """The card that the person has just played or chosen for the pass, if that is the change."""
    if before is None or after.instant or after.following:
        return None
    if before.game is after.game:
        chosen = len(after.chosen) > len(before.chosen)
        return Lift(_held(after.chosen[-1]), "aria-pressed") if chosen else None
    old, new = before.hand, after.hand
    if before.phase is not Phase.PLAYING or not is_continuous(before, after):
        return None
    if len(new.held[PERSON]) != len(old.held[PERSON]) - 1 or after.scoring:
        return None
    (card,) = {*old.held[PERSON]} - {*new.held[PERSON]}
    return Lift(_held(card), "data-played")


def duration(state: State) -> int:
    return pacing.scaled(state, FLIGHT)


def _held(card: Card) -> str:
    return f'#hand [data-card="{code(card)}"]'


def _played(card: Card) -> str:
    return f'#trick [data-card="{code(card)}"]'


def _in_pile(card: Card) -> str:
    return f'#pile [data-card="{code(card)}"]'


def _plate(seat: Seat) -> str:
    return f'.plate[data-seat="{seat}"]'
