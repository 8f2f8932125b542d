"""Looking back over a hand."""

from dataclasses import replace

from hearts.ai.thinking import Thinking
from hearts.cards import HAND_SIZE
from hearts.hand import Hand
from web.state import PERSON, Grades, Judge, Moment, Phase, State


def open_review(state: State, where: str) -> State:
    """`where` is a hand and a step, or nothing for the deal of the hand just played."""
    if not state.scoring or state.real:
        return state
    moment = Moment(*map(int, where.split())) if where else Moment(len(state.game.hands) - 1, 0)
    return replace(state, review=moment)


def step(state: State, by: int) -> State:
    if not state.review:
        return state
    wanted = min(max(state.review.step + by, 0), HAND_SIZE)
    return replace(state, review=state.review._replace(step=wanted))


def ungraded(state: State) -> int | None:
    """The next hand to grade: the one under review, or else each of a finished game."""
    if state.judge is not Judge.READY:
        return None
    wanted = [state.review.hand] if state.review else []
    if state.phase is Phase.GAME_OVER:
        wanted += range(len(state.game.hands))
    return next((index for index in wanted if state.grades_of(index) is None), None)


def grade_hand(hand: Hand) -> Thinking[Grades]:
    from hearts.coach.grades import grade  # on first use, so that the first deal does not wait

    grades, position = {}, hand.rewound(0)
    for seat, move in hand.history:
        if seat == PERSON:
            at = 0 if position.passing else len(position.tricks)
            grades[at] = grade(position.view(PERSON), move)
            yield
        position = position.play(move)
    return grades


def with_grades(state: State, index: int, grades: Grades) -> State:
    return replace(state, graded={**state.graded, index: (state.game.hands[index], grades)})
