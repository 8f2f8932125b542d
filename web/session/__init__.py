"""(state, event) -> (state, effects). There is no DOM here, so pytest covers all of it."""

from dataclasses import replace

from hearts.ai.levels import think
from hearts.coach.hints import think_hint
from web import speech, words
from web.events import (
    Action,
    Copied,
    Effect,
    Elapsed,
    Elsewhere,
    Event,
    ForgetLink,
    Unsaved,
    Uploaded,
    Visit,
    Wait,
)
from web.session import loading, opening, pacing, play, practice, review
from web.session.actions import Step, act, saying
from web.state import Dialog, Phase, State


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
        state = saying(state, speech.news(before, state))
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


def _awaited(state: State) -> tuple[object, ...]:
    """All that `_waits` depends on. When it changes, any wait or search under way is stale."""
    return (
        state.game,
        state.level,
        state.beat,
        state.paused,
        state.pondering,
        state.attempt,
        review.ungraded(state),
    )


def _waits(state: State) -> list[Effect]:
    if state.attempt:
        return [Wait(0, state.revision, practice.grade_attempt(state.attempt, state.hand))]
    if state.pondering:
        return [Wait(0, state.revision, think_hint(state.hint_level, state.view))]
    if (index := review.ungraded(state)) is not None:
        return [Wait(0, state.revision, review.grade_hand(state.game.hands[index]))]
    if state.phase is not Phase.WAITING or state.paused:
        return []
    thinking = None if state.beat else think(state.level, state.hand.view(state.hand.to_move))
    return [Wait(pacing.pause(state), state.revision, thinking)]
