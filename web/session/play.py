"""What happens at the table."""

from dataclasses import replace
from typing import Any

from hearts.ai import steady
from hearts.cards import Card, parse_card
from hearts.coach.hints import Hint, hint
from hearts.game import Game
from hearts.hand import Move
from hearts.rules import PASS_SIZE
from web import words
from web.state import PERSON, Beat, Judge, Phase, State


def showing(state: State, game: Game, beat: Beat | None = None) -> State:
    """The state with another position on the table, and nothing left over from the old one."""
    return replace(
        state,
        game=game,
        beat=beat,
        chosen=(),
        hint=None,
        pondering=False,
        remark="",
        last_trick=False,
        picked=None,
        review=None,
        attempt=None,
        following=False,
    )


def tap_card(state: State, code: str) -> State:
    card = parse_card(code)
    if state.last_trick:  # the trick that the card would join is out of sight
        return replace(state, last_trick=False)
    if card not in state.view.hand:
        return state
    if state.phase is Phase.PASSING:
        return _toggle_chosen(state, card)
    if state.phase is not Phase.PLAYING:
        return replace(state, remark=words.NOT_YOUR_TURN)
    legal, rule = state.game.rules.restriction(state.view.hand, state.view.tricks)
    if card not in legal:
        return replace(state, remark=rule, picked=None)
    if state.settings.confirm and card != state.picked:
        return replace(state, picked=card, remark=words.tap_again(card))
    return _move(state, (card,))


def pass_chosen(state: State) -> State:
    ready = state.phase is Phase.PASSING and len(state.chosen) == PASS_SIZE
    return _move(state, state.chosen) if ready else state


def show_hint(state: State) -> State:
    if not state.my_turn:
        return state
    state = replace(_helped(state), last_trick=False)
    if state.hint:
        return state
    if state.expert_hints and state.judge is Judge.LOADING:
        return replace(state, pondering=True)
    given = _hint(state)
    seen = state.hints_seen | {(state.view, given.cards)}
    return replace(state, hint=given, hints_seen=seen, pondering=False)


def _hint(state: State) -> Hint:
    if state.judge is not Judge.READY:
        return hint(state.view)
    from hearts.coach.expert_hints import checked_hint, expert_hint

    return (expert_hint if state.expert_hints else checked_hint)(state.view)


def undo(state: State) -> State:
    if not state.game.can_undo(PERSON):
        return state
    return showing(_helped(state), state.game.undo(PERSON))


def toggle_last_trick(state: State) -> State:
    return replace(state, last_trick=not state.last_trick and state.last_trick_index is not None)


def finish_hand(state: State) -> State:
    if not state.can_finish:
        return state
    game = state.game
    while not game.hand.over:
        game = game.play(steady.choose(game.hand.view(game.hand.to_move)))
    return showing(state, game, _closing_beat(game))


def next_hand(state: State) -> State:
    ready = state.phase is Phase.HAND_OVER and not state.real
    return showing(state, state.game.next_hand()) if ready else state


def advance(state: State, answer: Any) -> State:
    """The wait is over: end the beat, or make the computer player's move."""
    if state.beat is Beat.SHOW:
        return replace(state, beat=Beat.GATHER)
    if state.beat is Beat.GATHER:
        return replace(state, beat=_closing_beat(state.game), remark="")
    if state.beat:
        return replace(state, beat=None, remark="")
    return _move(state, answer)


def _helped(state: State) -> State:
    return replace(state, notes=state.notes._replace(helped=True))


def _toggle_chosen(state: State, card: Card) -> State:
    if card in state.chosen:
        return replace(state, chosen=tuple(other for other in state.chosen if other != card))
    if len(state.chosen) == PASS_SIZE:
        return replace(state, remark=words.THREE_ALREADY)
    return replace(state, chosen=(*state.chosen, card))


def _move(state: State, move: Move) -> State:
    game = state.game.play(move)
    if state.hand.passing:
        return showing(state, game, None if game.hand.passing else Beat.SEND)
    return showing(state, game, None if game.hand.tricks[-1].cards else Beat.SHOW)


def _closing_beat(game: Game) -> Beat | None:
    shot = game.hand.over and game.rules.shooter(game.hand.tricks) is not None
    return Beat.MOON if shot else None
