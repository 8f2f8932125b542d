"""(state, event) -> (state, effects). There is no DOM here, so pytest covers all of it."""

from collections.abc import Callable
from dataclasses import replace

from hearts.ai.levels import think
from hearts.coach.hints import think_hint
from web import words
from web.events import (
    Action,
    Copied,
    Effect,
    Elapsed,
    Elsewhere,
    Event,
    ForgetLink,
    Reload,
    Share,
    Store,
    Unsaved,
    Visit,
    Wait,
)
from web.links import write_link
from web.saves import game as game_save
from web.saves import settings as settings_save
from web.session import games, loading, opening, pacing, play
from web.state import Dialog, Phase, State

Step = tuple[State, list[Effect]]

ACTIONS: dict[str, Callable[[State, Action], State]] = {
    "card": lambda state, action: play.tap_card(state, action.value),
    "pass": lambda state, _: play.pass_chosen(state),
    "hint": lambda state, _: play.show_hint(state),
    "undo": lambda state, _: play.undo(state),
    "last-trick": lambda state, _: play.toggle_last_trick(state),
    "finish-hand": lambda state, _: play.finish_hand(state),
    "next-hand": lambda state, _: play.next_hand(state),
    "review": lambda state, _: replace(state, reviewing=state.scoring),
    "leave-review": lambda state, _: replace(state, reviewing=False),
    "menu": lambda state, _: replace(state, dialog=Dialog.MENU),
    "settings": lambda state, _: replace(state, dialog=Dialog.SETTINGS),
    "close": lambda state, _: replace(state, dialog=None, offer=None),
    "setting": lambda state, action: games.change_setting(state, action.value),
    "new-game": lambda state, action: games.ask_for(state, state.settings.setup(action.luck)),
    "today": lambda state, action: games.open_typed(state, "today", action.today),
    "open-game": lambda state, action: games.open_typed(state, action.value, action.today),
    "replace": lambda state, _: games.start(state, state.offer) if state.offer else state,
}


def begin(visit: Visit) -> Step:
    found, effects = opening.open_storage(visit)
    state = opening.follow_link(found, visit)
    effects += _stores(found, state)
    if not state.offer:
        effects.append(ForgetLink(state.instant))
    return state, effects + _waits(state)


def update(before: State, event: Event) -> Step:
    if isinstance(event, Elsewhere):
        state, effects = loading.catch_up(before, event)
    else:
        state, effects = _react(before, event)
        effects += _stores(before, state)
    if before.offer and not state.offer:
        effects.append(ForgetLink(state.instant))
    if _awaited(state) != _awaited(before):
        state = replace(state, revision=state.revision + 1)
        effects += _waits(state)
    return state, effects


def _react(state: State, event: Event) -> Step:
    match event:
        case Action():
            return _act(replace(state, notice="", remark=""), event)
        case Elapsed() if event.revision == state.revision:
            return play.advance(state, event.answer), []
        case Copied(worked=True):
            return replace(state, notice=words.COPIED), []
        case Copied():
            return replace(state, dialog=Dialog.LINK), []
        case Unsaved() if not state.warned_unsaved:
            return replace(state.told(words.unsaved(event.full)), warned_unsaved=True), []
    return state, []


def _act(state: State, action: Action) -> Step:
    if action.name == "share":
        return state, [Share(words.invitation(state), write_link(state.address, state.setup))]
    if action.name == "retry":
        return state, [Reload()]
    return ACTIONS[action.name](state, action), []


def _stores(before: State, state: State) -> list[Effect]:
    stores = []
    if state.saved != before.saved:
        stores.append(Store(game_save.KEY, game_save.write_game(state.saved)))
    if state.settings != before.settings:
        stores.append(Store(settings_save.KEY, settings_save.write_settings(state.settings)))
    return [store for store in stores if store.key not in state.untouchable]


def _awaited(state: State) -> tuple[object, ...]:
    """All that `_waits` depends on. When it changes, any wait or search under way is stale."""
    return state.game, state.level, state.beat, state.paused, state.pondering


def _waits(state: State) -> list[Effect]:
    if state.pondering:
        return [Wait(0, state.revision, think_hint(state.hint_level, state.view))]
    if state.phase is not Phase.WAITING or state.paused:
        return []
    thinking = None if state.beat else think(state.level, state.hand.view(state.hand.to_move))
    return [Wait(pacing.pause(state), state.revision, thinking)]
