"""What the table says."""

from typing import NamedTuple

from hearts.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SEAT_NAMES,
    SUIT_NAMES,
    Cards,
    Seat,
    in_suit,
    label,
)
from hearts.phrases import counted, listed, listed_cards, listed_seats
from hearts.rules import ALL_POINTS, PASS_SIZE, Direction, leaders, penalty
from hearts.tricks import Trick, cards_won
from web.setup import Setup
from web.state import PERSON, Beat, Phase, State

COPIED = "Copied. Paste the link to a friend, who will get the same cards."
CAUGHT_UP = "This game has moved on in another tab, and this one has caught up."
NOT_YOUR_TURN = "It is not your turn yet."
THREE_ALREADY = "You have chosen three. Tap one of them to put it back."
PASS_NAMES = {
    Direction.LEFT: "Left",
    Direction.RIGHT: "Right",
    Direction.ACROSS: "Across",
    Direction.NONE: "No pass",
}
_PASS_WAYS = {Direction.LEFT: "left", Direction.RIGHT: "right", Direction.ACROSS: "across"}
_STILL_TO_CHOOSE = ("Now press Pass.", "Choose one more.", "Choose two more.")


class Prompt(NamedTuple):
    title: str
    detail: str = ""


def prompt(state: State) -> Prompt:
    """What the coach's line says when there is no hint or remark."""
    hand = state.hand
    if state.last_trick and state.last_trick_index is not None:
        return Prompt("The last trick", trick_result(hand.tricks[state.last_trick_index], "took"))
    if state.pondering:
        return Prompt("Thinking…")
    if state.phase is Phase.PASSING:
        return _pass_prompt(state)
    if hand.passing or state.beat is Beat.SEND:
        receiver = SEAT_NAMES[hand.direction.receiver(PERSON)]
        return Prompt(f"Passing to {receiver}", "Everyone chooses before anyone looks.")
    if state.beat in (Beat.SHOW, Beat.GATHER):
        trick = hand.tricks[-2]
        return Prompt(f"{_does(trick.winner, 'take')} the trick", _trick_cost(trick))
    if hand.over:
        return Prompt(moon(state) or "The hand is over")
    if state.phase is Phase.PLAYING:
        return _turn_prompt(state)
    if len(hand.tricks) > 1:
        return Prompt(f"{SEAT_NAMES[hand.to_move]}’s turn")
    if state.view.received and len(state.view.hand) == 13:
        giver = SEAT_NAMES[hand.direction.giver(PERSON)]
        return Prompt(f"{giver} passed you three cards", _received(state))
    if not hand.tricks[0].cards:
        return Prompt("No pass this hand", f"{SEAT_NAMES[hand.to_move]} has the 2♣, and leads.")
    return Prompt(f"{SEAT_NAMES[hand.to_move]}’s turn")


def _pass_prompt(state: State) -> Prompt:
    direction = state.hand.direction
    title = f"Pass {_PASS_WAYS[direction]}, to {SEAT_NAMES[direction.receiver(PERSON)]}"
    if state.chosen:
        return Prompt(title, _STILL_TO_CHOOSE[PASS_SIZE - len(state.chosen)])
    return Prompt(title, "Choose three cards you do not want.")


def _turn_prompt(state: State) -> Prompt:
    view = state.view
    if state.can_finish:
        reason = "No points are left." if sum(view.taken) == ALL_POINTS else "The rest are yours."
        return Prompt("Your turn", f"{reason} You can finish the hand.")
    if not view.played:
        return Prompt("Lead your 2♣", _received(state) or "There is no pass this hand.")
    if not view.trick.cards:
        barred = len(view.legal) < len(view.hand)
        return Prompt("Your lead", "Play anything but a heart." if barred else "Play any card.")
    suit = SUIT_NAMES[view.trick.suit]
    if in_suit(view.hand, view.trick.suit):
        return Prompt("Your turn", f"Play one of your {suit}.")
    allowed = "any card" if view.legal == view.hand else "a card without points"
    return Prompt("Your turn", f"No {suit}: play {allowed}.")


def _received(state: State) -> str:
    received = state.view.received
    return f"{listed_cards(received)} are now yours." if received else ""


def _does(seat: Seat, verb: str) -> str:
    return f"{SEAT_NAMES[seat]} {verb}{'' if seat == PERSON else 's'}"


def _trick_cost(trick: Trick) -> str:
    points = penalty(trick.cards)
    return f"It costs {counted(points, 'point')}." if points else "There are no points in it."


def trick_result(trick: Trick, verb: str) -> str:
    points = penalty(trick.cards)
    cost = counted(points, "point") if points else "no points"
    return f"{SEAT_NAMES[trick.winner]} {verb} it with the {label(trick.best)}: {cost}."


def moon(state: State) -> str:
    shooter = state.game.rules.shooter(state.hand.tricks)
    return "" if shooter is None else f"{SEAT_NAMES[shooter]} shot the moon!"


def moon_cost(state: State) -> str:
    return "Every heart and the Q♠: the others take 26 each."


def standing(state: State) -> str:
    """The score sheet's headline."""
    ahead = leaders(state.game.totals)
    names = listed_seats(ahead)
    if state.game.over:
        if len(ahead) > 1:
            return f"{names} share the win"
        return _does(ahead[0], "win") + ("!" if ahead == (PERSON,) else "")
    verb = "is" if len(ahead) == 1 and ahead != (PERSON,) else "are"
    return moon(state) or ("All level" if len(ahead) == 4 else f"{names} {verb} ahead")


def summary(state: State) -> str:
    """The line under the headline."""
    game = state.game
    if game.over:
        total = game.totals[PERSON]
        place = ("first", "second", "third", "fourth")[sum(t < total for t in game.totals)]
        return f"{moon(state)} You came {place}, with {counted(total, 'point')}.".strip()
    if moon(state):
        return moon_cost(state)
    return f"Hand {len(game.hands)}: you took {_haul(cards_won(game.hand.tricks)[PERSON])}."


def _haul(cards: Cards) -> str:
    hearts = len(in_suit(cards, HEARTS))
    parts = ["the Q♠"] * (QUEEN_OF_SPADES in cards) + [counted(hearts, "heart")] * (hearts > 0)
    return listed(parts) if parts else "no points"


def describe(setup: Setup) -> str:
    return (
        f"game {setup.number}, to {setup.rules.target} at {setup.level.capitalize()} level"
    )


def invitation(state: State) -> str:
    return f"Play Hearts with the same cards as me: game {state.game.number}."


def bad_link(error: Exception) -> str:
    return f"That link did not work. {error}"


def damaged_game(error: Exception, resumed: bool) -> str:
    outcome = "Play resumes from its last good move." if resumed else "This is a new game."
    return f"Your saved game was damaged. {error} {outcome}"


def damaged_settings(error: Exception) -> str:
    return f"Your saved settings were damaged. {error} They are back to normal."


def unsaved(full: bool) -> str:
    cause = "is full" if full else "is blocked"
    return f"This browser’s storage {cause}. You can play on, but the game cannot be saved."
