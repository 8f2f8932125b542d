"""(state, event) -> (state, effects). There is no DOM here, so pytest covers all of it."""

from dataclasses import replace
from functools import partial

from hearts.ai.levels import choose
from hearts.ai.thinking import at_once
from web import speech, words
from web.events import (
    Action,
    Copied,
    Effect,
    Elapsed,
    Elsewhere,
    Event,
    ForgetLink,
    JudgeLoaded,
    Unsaved,
    Uploaded,
    Visit,
    Wait,
)
from web.session import loading, opening, pacing, play, practice, review
from web.session.actions import Step, act, saying
from web.state import Dialog, Judge, Phase, State


def begin(visit: Visit) -> Step:
    found, effects = opening.open_storage(visit)
    state = opening.follow_link(found, visit)
    effects += loading.changes(found, state)
    if not state.offer:
        effects.append(ForgetLink(state.instant))
    return state, effects + _waits(state)


def update(before: State, event: Event) -> Step:
    if isinstance(event, Elsewhere):
        state, effects = loading.catch_up(before, event)
    else:
        state, effects = _react(before, event)
        effects += loading.changes(before, state)
        state = saying(_owning_up(state), speech.news(before, state))
    if before.offer and not state.offer:
        effects.append(ForgetLink(state.instant))
    if _awaited(state) != _awaited(before):
        state = replace(state, revision=state.revision + 1)
        effects += _waits(state)
    return state, effects


def _react(state: State, event: Event) -> Step:
    match event:
        case Action():
            return act(state, event)
        case Elapsed() if event.revision == state.revision:
            if state.attempt:
                return practice.with_verdict(state, event.answer), []
            if (index := review.ungraded(state)) is not None:
                return review.with_grades(state, index, event.answer), []
            return play.advance(state, event.answer), []
        case JudgeLoaded():
            return _judged(state, event.fault), []
        case Copied(worked=True):
            return replace(state, notice=words.COPIED), []
        case Copied():
            return replace(state, dialog=Dialog.LINK), []
        case Unsaved():
            return loading.refused(state, event), []
        case Uploaded():
            from web.session.backups import offer_import

            return offer_import(state, event.content), []
    return state, []


def _judged(state: State, fault: str) -> State:
    state = replace(state, judge=Judge.FAILED if fault else Judge.READY, judge_fault=fault)
    return play.show_hint(state) if state.pondering else state


def _owning_up(state: State) -> State:
    """Say once in a game that Steady is standing in, if Expert was to play or give hints."""
    if state.judge is not Judge.FAILED or state.told_of_judge or not state.expert_hints:
        return state
    return replace(state.told(words.no_expert(state)), told_of_judge=True)


def _awaited(state: State) -> tuple[object, ...]:
    """All that `_waits` depends on. When it changes, any wait under way is stale."""
    return (
        state.game,
        state.level,
        state.beat,
        state.paused,
        state.level == "expert" and state.judge,
        state.attempt,
        review.ungraded(state),
    )


def _waits(state: State) -> list[Effect]:
    if state.attempt:
        return [Wait(0, state.revision, at_once(partial(practice.grade_attempt, state)))]
    if (index := review.ungraded(state)) is not None:
        return [Wait(0, state.revision, review.grade_hand(state.game.hands[index]))]
    if state.phase is not Phase.WAITING or state.paused:
        return []
    if state.beat:
        return [Wait(pacing.pause(state), state.revision)]
    level = state.level
    if level == "expert" and state.judge is not Judge.READY:
        if state.judge is Judge.LOADING:
            return []
        level = "steady"
    thinking = at_once(partial(choose, level, state.hand.view(state.hand.to_move)))
    return [Wait(pacing.pause(state), state.revision, thinking)]
