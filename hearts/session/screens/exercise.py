"""A position to play out, whose first move is judged. `study` has what differs by its task."""

from dataclasses import replace

from hearts.session import jobs
from hearts.session.actions import Action, Command
from hearts.session.screens import play
from hearts.session.state import Exercise, FirstHand, LessonStep, Panel, Review, State
from hearts.session.table import PERSON, Table


def act(state: State, exercise: Exercise, action: Action) -> State:
    task = exercise.task
    if action in (Command.LEAVE, Command.LEAVE_PRACTICE, Command.BACK):
        if isinstance(task, Review):
            return replace(state, screen=task)
        listed = Panel.LEARN if isinstance(task, LessonStep) else None
        return replace(state.resuming(state.saved), dialog=listed)
    if action is Command.REVEAL and exercise.judged:
        return replace(state, dialog=Panel.HANDS)
    if action is Command.TRY_AGAIN:
        state = state.at(Table(exercise.table.game.with_hand(exercise.position)))
    if action is not Command.UNDO or can_undo(exercise):
        state = play.act(state, action)
    if state.table.hand == exercise.position:
        return replace(state, screen=exercise._replace(table=state.table, judged=None))
    return state


def can_undo(exercise: Exercise) -> bool:
    """As far as the question, and no further."""
    return len(exercise.table.hand.history) > len(exercise.position.history)


def job(state: State, exercise: Exercise) -> jobs.Job | None:
    since = exercise.table.hand.history[len(exercise.position.history) :]
    judged = exercise.judged or isinstance(exercise.task, FirstHand)
    if since and not judged and state.judge.status == "ready":
        moves = since[0][1], exercise.rival or since[0][1]
        return jobs.GradeTries(exercise.position.view(PERSON), moves)
    return play.job(state)


def done(state: State, exercise: Exercise, result: jobs.Result) -> State:
    """The hand's score is partly luck, so the choice itself is judged."""
    state = replace(state, screen=exercise._replace(judged=result))
    if not result.grades:
        return state
    if isinstance(exercise.task, Review):
        from hearts.session.words.judgements import of_attempt

        return state.told(of_attempt(*result.grades))
    from hearts.session import study

    return study.answered(state, exercise, *result.grades)
