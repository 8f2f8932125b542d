"""Looking back over a hand."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hearts.cards import HAND_SIZE
from hearts.game import Game
from hearts.hand import Hand
from hearts.session import jobs
from hearts.session.actions import Action, Command, GoTo
from hearts.session.state import Exercise, Review, State
from hearts.session.table import PERSON, Phase, Table

if TYPE_CHECKING:
    from hearts.coach.grades import Grade

Grades = dict[int, "Grade"]  # of the person's choices in one hand, by step


def act(state: State, review: Review, action: Action) -> State:
    match action:
        case GoTo(hand, step):
            return replace(state, screen=Review(hand, step))
        case Command.STEP_BACK | Command.STEP_ON:
            step = review.step + (1 if action is Command.STEP_ON else -1)
            return replace(state, screen=review._replace(step=min(max(step, 0), HAND_SIZE)))
        case Command.LEAVE_REVIEW | Command.BACK:
            return state.resuming(state.saved)
        case Command.TRY_AGAIN:
            number, hands = state.saved.game.number, state.saved.game.hands
            position = choice_at(hands[review.hand], review.step)
            _, first_try = hands[review.hand].history[len(position.history)]
            table = Table(Game(number, (*hands[: review.hand], position)))
            return replace(state, screen=Exercise(table, position, first_try, review))
    return state


def job(state: State) -> jobs.Job | None:
    """Grading the hand under review, and then each of a finished game."""
    hands = state.saved.game.hands
    wanted = [state.screen.hand] if isinstance(state.screen, Review) else []
    if state.phase is Phase.GAME_OVER:
        wanted += range(len(hands))
    ungraded = [hands[index] for index in wanted if grades_of(state, index) is None]
    return jobs.GradeHand(ungraded[0]) if ungraded and state.judge.status == "ready" else None


def done(state: State, job: jobs.GradeHand, result: jobs.Result) -> State:
    graded = {**state.judge.graded, state.saved.game.hands.index(job.hand): (job.hand, result)}
    return replace(state, judge=state.judge._replace(graded=graded))


def grades_of(state: State, index: int) -> Grades | None:
    """None until the hand has been graded, and empty if that failed."""
    hand, result = state.judge.graded.get(index, (None, None))
    if not hand or not result or hand != state.saved.game.hands[index]:
        return None
    return dict(enumerate(result.grades, 0 if hand.passes else 1))


def choice_at(hand: Hand, step: int) -> Hand:
    """The hand as it stood before the person's pass, or their card in a trick."""
    turns = [moves for moves, (seat, _) in enumerate(hand.history) if seat == PERSON]
    return hand.rewound(turns[step - 1 + bool(hand.passes)] if step else 0)
