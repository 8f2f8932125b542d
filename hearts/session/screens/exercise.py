"""A position to play out, whose first move is judged: Try again, from the review."""

from dataclasses import replace

from hearts.session import jobs
from hearts.session.actions import Action, Command
from hearts.session.screens import play
from hearts.session.state import Exercise, State
from hearts.session.table import PERSON, Table


def act(state: State, exercise: Exercise, action: Action) -> State:
    if action in (Command.LEAVE_PRACTICE, Command.BACK):
        return replace(state, screen=exercise.origin)
    if action is Command.TRY_AGAIN:
        state = state.at(Table(exercise.table.game.with_hand(exercise.position)))
    state = play.act(state, action)
    afresh = isinstance(state.screen, Exercise) and state.table.hand == exercise.position
    return (
        replace(state, screen=exercise._replace(table=state.table, judged=None))
        if afresh
        else state
    )


def job(state: State, exercise: Exercise) -> jobs.Job | None:
    since = exercise.table.hand.history[len(exercise.position.history) :]
    if since and not exercise.judged and state.judge.status == "ready":
        return jobs.GradeTries(exercise.position.view(PERSON), (since[0][1], exercise.first_try))
    return play.job(state)


def done(state: State, exercise: Exercise, result: jobs.Result) -> State:
    """The hand's score is partly luck, so the choice itself is judged."""
    from hearts.session.words.judgements import of_attempt

    state = replace(state, screen=exercise._replace(judged=result))
    return state.told(of_attempt(*result.grades)) if result.grades else state
