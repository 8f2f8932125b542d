"""Playing part of a hand again. The real game waits, untouched."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hearts.game import Game
from hearts.hand import Hand
from web.session.play import showing
from web.state import PERSON, Judge, State

if TYPE_CHECKING:
    from hearts.coach.grades import Grade


def try_again(state: State) -> State:
    """Play on from the person's choice at the review's step."""
    real = state.real or state
    if not real.review:
        return state
    earlier = real.game.hands[: real.review.hand]
    game = Game(real.game.number, (*earlier, _position_retried(real)))
    return replace(showing(state, game), real=real, retry=None)


def leave(state: State) -> State:
    """Back to the review, with whatever has changed meanwhile that is no part of a game."""
    real = state.real
    if not real:
        return state
    return replace(showing(state, real.game), real=None, review=real.review, notes=real.notes)


def noting_attempt(before: State, state: State) -> State:
    """Have the move just made graded, if it is the one that the person came to try again."""
    if not state.real or len(state.hand.history) != len(before.hand.history) + 1:
        return state
    retried = before.hand == _position_retried(state.real)
    return replace(state, attempt=before.hand) if retried and state.judge is Judge.READY else state


def grade_attempt(state: State) -> tuple["Grade", "Grade"]:
    """The grades of this try and of the first."""
    from hearts.coach.grades import grade

    assert state.attempt and state.real
    view, turn = state.attempt.view(PERSON), len(state.attempt.history)
    real_hand = state.real.game.hands[len(state.game.hands) - 1]
    return grade(view, state.hand.history[turn][1]), grade(view, real_hand.history[turn][1])


def with_verdict(state: State, grades: tuple["Grade", "Grade"]) -> State:
    """The practice hand's score is partly luck, so the choice itself is judged."""
    from web.judgements import of_attempt

    return replace(state, attempt=None, retry=grades).told(of_attempt(*grades))


def _position_retried(real: State) -> Hand:
    assert real.review
    return choice_at(real.game.hands[real.review.hand], real.review.step)


def choice_at(hand: Hand, step: int) -> Hand:
    """The hand as it stood before the person's pass, or their card in a trick."""
    turns = [moves for moves, (seat, _) in enumerate(hand.history) if seat == PERSON]
    return hand.rewound(turns[step - 1 + bool(hand.passes)] if step else 0)
