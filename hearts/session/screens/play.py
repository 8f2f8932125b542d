"""Playing at the table, in the real game or in an exercise."""

from dataclasses import replace

from hearts.coach.hints import Hint, hint
from hearts.rules import PASS_SIZE
from hearts.session import jobs, words
from hearts.session.actions import Action, Command, TapCard
from hearts.session.events import Log
from hearts.session.state import Play, State
from hearts.session.table import PERSON, Phase, Table


def act(state: State, action: Action) -> State:
    table, real = state.table, isinstance(state.screen, Play)
    match action:
        case TapCard(card):
            return state.at(table.tapped(card, state.profile.settings.confirm))
        case Command.PASS if table.phase is Phase.PASSING and len(table.chosen) == PASS_SIZE:
            return state.at(table.after(table.chosen))
        case Command.HINT if table.my_turn:
            return _with_hint(_helped(state))
        case Command.UNDO if table.game.can_undo(PERSON):
            return _helped(state).at(Table(table.game.undo(PERSON)))
        case Command.LAST_TRICK if table.gathered:
            return state.at(replace(table, last_trick=not table.last_trick))
        case Command.FINISH_HAND if table.can_finish:
            return state.at(table.finished())
        case Command.NEXT_HAND if real and table.phase is Phase.HAND_OVER:
            return state.at(Table(table.game.next_hand()))
    return state


def job(state: State) -> jobs.Job | None:
    table, level = state.table, state.saved.level
    if table.phase is not Phase.WAITING or state.dialog or table.last_trick:
        return None
    if table.beat:
        return jobs.Pause(table.beat)
    if level == "expert" and state.judge.status == "loading":
        return None
    level = "steady" if level == "expert" and state.judge.fault else level
    return jobs.ChooseMove(level, table.hand.view(table.hand.to_move))


def done(state: State, job: jobs.Job, result: jobs.Result) -> State:
    if isinstance(job, jobs.ChooseMove):
        anything = job.view.legal[: PASS_SIZE if job.view.passing else 1]
        return state.at(state.table.after(result.move or anything))
    return state.at(state.table.after_beat())


def _helped(state: State) -> State:
    if not isinstance(state.screen, Play):
        return state
    return replace(state, saved=state.saved._replace(notes=state.saved.notes._replace(helped=True)))


def _with_hint(state: State) -> State:
    waits = state.expert_hints and state.judge.status == "loading"
    table = replace(state.table, last_trick=False, pondering=waits)
    if waits or table.hint:
        return state.at(table)
    try:
        given = _hint(state)
    except Exception as error:
        return state.at(replace(table, remark=words.NO_HINT)).asking(Log(jobs.described(error)))
    judge = state.judge._replace(hints=state.judge.hints | {(table.view, given.cards)})
    return replace(state, judge=judge).at(replace(table, hint=given))


def _hint(state: State) -> Hint:
    if state.judge.status != "ready":
        return hint(state.table.view)
    from hearts.coach.expert_hints import checked_hint, expert_hint

    return (expert_hint if state.expert_hints else checked_hint)(state.table.view)
