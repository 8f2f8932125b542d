"""What each control and key does."""

from collections.abc import Callable
from dataclasses import replace

from web import speech, words
from web.events import Action, Effect, PickFile, Reload, Share
from web.keys import SHORTCUTS
from web.links import write_link
from web.session import games, play, practice, review
from web.state import Dialog, Phase, State

Step = tuple[State, list[Effect]]

KEPT_LINES = 6  # of those already spoken, so that a slow screen reader still finds them

CHANGES: dict[str, Callable[[State, Action], State]] = {
    "card": lambda state, action: play.tap_card(state, action.value),
    "pass": lambda state, _: play.pass_chosen(state),
    "hint": lambda state, _: play.show_hint(state),
    "undo": lambda state, _: play.undo(state),
    "last-trick": lambda state, _: play.toggle_last_trick(state),
    "finish-hand": lambda state, _: play.finish_hand(state),
    "next-hand": lambda state, _: play.next_hand(state),
    "review": lambda state, _: review.open_review(state, ""),
    "moment": lambda state, action: review.open_review(state, action.value),
    "step-back": lambda state, _: review.step(state, -1),
    "step-on": lambda state, _: review.step(state, 1),
    "leave-review": lambda state, _: replace(state, review=None),
    "try-again": lambda state, _: practice.try_again(state),
    "leave-practice": lambda state, _: practice.leave(state),
    "menu": lambda state, _: state if state.real else replace(state, dialog=Dialog.MENU),
    "settings": lambda state, _: replace(state, dialog=Dialog.SETTINGS),
    "keys": lambda state, _: replace(state, dialog=Dialog.KEYS),
    "statistics": lambda state, action: replace(
        state, dialog=Dialog.STATISTICS, statistics_level=action.value or state.level
    ),
    "close": lambda state, _: replace(state, dialog=None, offer=None, backup=None),
    "setting": lambda state, action: games.change_setting(state, action.value),
    "new-game": lambda state, action: games.ask_for(state, state.settings.setup(action.luck)),
    "today": lambda state, action: games.open_typed(state, "today", action.today),
    "open-game": lambda state, action: games.open_typed(state, action.value, action.today),
    "replace": lambda state, _: games.start(state, state.offer) if state.offer else state,
}


def act(state: State, action: Action) -> Step:
    name = action.name
    if name == "key":
        if not state.settings.letters or state.review or action.value not in SHORTCUTS:
            return state, []
        name = SHORTCUTS[action.value][0]
    if name in speech.READINGS:
        return saying(state, [speech.READINGS[name](state)]), []
    state = replace(state, notice="", remark="", today=action.today)
    match name:
        case "share":
            return state, [sharing(state)]
        case "retry":
            return state, [Reload()]
        case "import":
            return state, [PickFile()]
        case "export" | "take-import":
            from web.session import backups  # on first use, so that the first deal does not wait

            if name == "export":
                return state, [backups.export(state, action.today)]
            return backups.take_import(state), []
    return practice.noting_attempt(state, CHANGES[name](state, action)), []


def sharing(state: State) -> Share:
    """The game's link; and at its end, the result, with the person's score as the one to beat."""
    over = state.phase is Phase.GAME_OVER
    link = write_link(
        state.address, state.setup._replace(to_beat=state.totals[0] if over else None)
    )
    text = words.result(state) if over else words.invitation(state)
    return Share(text, link, f"{text} {link}" if over else link)


def saying(state: State, lines: list[str]) -> State:
    if not lines:
        return state
    first = state.spoken[-1][0] + 1 if state.spoken else 0
    return replace(state, spoken=(*state.spoken[-KEPT_LINES:], *enumerate(lines, first)))
