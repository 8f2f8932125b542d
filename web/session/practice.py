"""Playing part of a hand again. The real game waits, untouched."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hearts.ai.thinking import Thinking
from hearts.game import Game
from hearts.hand import Hand
from web.session.play import showing
from web.state import PERSON, State

if TYPE_CHECKING:
    from hearts.coach.review import Grade


def try_again(state: State) -> State:
    """Play on from the person's choice at the review's step."""
    real = state.real or state
    if not real.review:
        return state
    earlier = real.game.hands[: real.review.hand]
    game = Game(real.game.number, (*earlier, _position_retried(real)))
    return replace(showing(real, game), real=real)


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
    return replace(state, attempt=before.hand) if retried else state


def grade_attempt(position: Hand, played: Hand) -> Thinking["Grade"]:
    from hearts.coach.review import grade

    _, move = played.history[len(position.history)]
    return grade(position.view(PERSON), move)


def with_verdict(state: State, grade: "Grade") -> State:
    """The practice hand's score is partly luck, so the choice itself is judged."""
    from web.judgements import of_attempt

    return replace(state, attempt=None).told(of_attempt(grade))


def _position_retried(real: State) -> Hand:
    assert real.review
    index, step = real.review
    hand = real.game.hands[index]
    turns = [moves for moves, (seat, _) in enumerate(hand.history) if seat == PERSON]
    return hand.rewound(turns[step - 1 + bool(hand.passes)] if step else 0)
