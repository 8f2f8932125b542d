"""What the table says."""

from typing import NamedTuple

from hearts.cards import (
    HEARTS,
    SEAT_NAMES,
    SUIT_NAMES,
    Card,
    Seat,
    in_suit,
    label,
)
from hearts.house_rules import HOUSE_RULES, names_of
from hearts.phrases import counted, listed, listed_cards, listed_seats, signed
from hearts.rules import PASS_SIZE, Direction, Rules, leaders, place_of
from hearts.tricks import Trick, cards_won
from web.setup import Setup
from web.state import PERSON, Beat, Phase, State

COPIED = "Copied. Paste it to a friend, who will get the same cards."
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
        return Prompt(
            "The last trick", trick_result(hand.rules, hand.tricks[state.last_trick_index])
        )
    if state.pondering:
        return Prompt("Thinking…")
    if state.phase is Phase.PASSING:
        return _pass_prompt(state)
    if hand.passing or state.beat is Beat.SEND:
        receiver = SEAT_NAMES[hand.direction.receiver(PERSON)]
        return Prompt(f"Passing to {receiver}", "Everyone chooses before anyone looks.")
    if state.beat in (Beat.SHOW, Beat.GATHER):
        trick = hand.tricks[-2]
        return Prompt(
            f"{does(trick.winner, 'take')} the trick", f"It has {worth(hand.rules, trick)} in it."
        )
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
        reason = "No points are left." if view.all_points_fallen else "The rest are yours."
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


def does(seat: Seat, verb: str) -> str:
    return f"{SEAT_NAMES[seat]} {verb}{'' if seat == PERSON else 's'}"


def worth(rules: Rules, trick: Trick) -> str:
    points = rules.points(trick.cards)
    return counted(points, "point") if points else "no points"


def trick_result(rules: Rules, trick: Trick) -> str:
    return (
        f"{SEAT_NAMES[trick.winner]} took it with the {label(trick.best)}: {worth(rules, trick)}."
    )


def tap_again(card: Card) -> str:
    return f"Tap the {label(card)} again to play it."


def moon(state: State) -> str:
    shooter = state.game.rules.shooter(state.hand.tricks)
    return "" if shooter is None else f"{SEAT_NAMES[shooter]} shot the moon!"


def moon_cost(state: State) -> str:
    outcome = "26 off the score" if state.game.rules.moon_subtracts else "the others take 26 each"
    return f"Every heart and the Q♠: {outcome}."


def standing(state: State) -> str:
    """The score sheet's headline."""
    ahead = leaders(state.game.totals)
    names = listed_seats(ahead)
    if state.game.over:
        if len(ahead) > 1:
            return f"{names} share the win"
        return does(ahead[0], "win") + ("!" if ahead == (PERSON,) else "")
    verb = "is" if len(ahead) == 1 and ahead != (PERSON,) else "are"
    return moon(state) or ("All level" if len(ahead) == 4 else f"{names} {verb} ahead")


def summary(state: State) -> str:
    """The line under the headline."""
    game = state.game
    if game.over:
        came = f"You came {_place(state)}, with {counted(game.totals[PERSON], 'point')}."
        return f"{moon(state)} {came} {_against_friend(state)}".strip()
    if moon(state):
        return moon_cost(state)
    return f"Hand {len(game.hands)}: you took {_haul(state)}."


def _place(state: State) -> str:
    return ("first", "second", "third", "fourth")[place_of(PERSON, state.game.totals)]


def _against_friend(state: State) -> str:
    to_beat, total = state.notes.to_beat, state.game.totals[PERSON]
    if to_beat is None:
        return ""
    if total == to_beat:
        return f"You matched your friend’s {signed(to_beat)}."
    gap = counted(abs(total - to_beat), "point")
    return (
        f"You {'beat' if total < to_beat else 'missed'} your friend’s {signed(to_beat)} by {gap}."
    )


def _haul(state: State) -> str:
    cards, rules = cards_won(state.hand.tricks)[PERSON], state.game.rules
    hearts = len(in_suit(cards, HEARTS))
    parts = [f"the {label(card)}" for card in sorted(cards) if rules.is_special(card)]
    return listed(parts + [counted(hearts, "heart")] * (hearts > 0) or ["no points"])


def practice_result(state: State, real: State) -> Prompt:
    from web import judgements

    now, then = state.hand.score[PERSON], real.game.hands[len(state.game.hands) - 1].score[PERSON]
    title, luck = "The hand is over", ""
    if state.retry and state.retry[0].options:
        title, luck = judgements.practice_result(*state.retry, now, then)
    scores = f"You scored {counted(now, 'point')} in practice, and {signed(then)} in the real game"
    return Prompt(title, f"{scores}, which has not changed. {luck}".strip())


def no_expert(state: State) -> str:
    return f"{state.judge_fault} Steady is standing in. Reload to try again."


def no_review(state: State) -> str:
    return f"{state.judge_fault} Reload to have your cards looked over."


def describe(setup: Setup) -> str:
    rules = (
        f", with {counted(len(names), 'house rule')}" if (names := names_of(setup.rules)) else ""
    )
    return (
        f"game {setup.number}, to {setup.rules.target} at {setup.level.capitalize()} level{rules}"
    )


def introduction(setup: Setup) -> str:
    """What is unusual about a game that is starting."""
    lines = [f"{HOUSE_RULES[name]}." for name in names_of(setup.rules)]
    lines[:0] = ["This game has house rules."] * bool(lines)
    if setup.to_beat is not None:
        lines.insert(
            0, f"Your friend scored {signed(setup.to_beat)} in this game. Can you get fewer points?"
        )
    return " ".join(lines)


def invitation(state: State) -> str:
    return f"Play Hearts with the same cards as me: game {state.game.number}."


def result(state: State) -> str:
    """It names no card and no hand, so it spoils nothing."""
    helped = ", using hints or undo" if state.notes.helped else ""
    points = counted(state.game.totals[PERSON], "point")
    came = f"I came {_place(state)} with {points}{helped}"
    return f"Hearts game {state.game.number}: {came}. Can you beat that?"


def bad_link(error: Exception) -> str:
    return f"That link did not work. {error}"


def damaged_game(error: Exception, resumed: bool) -> str:
    outcome = "Play resumes from its last good move." if resumed else "This is a new game."
    return f"Your saved game was damaged. {error} {outcome}"


def damaged(what: str, error: Exception) -> str:
    return f"Your saved {what} were damaged. {error} A copy has been kept."


def unsaved(full: bool) -> str:
    cause = "is full" if full else "is blocked"
    return f"This browser’s storage {cause}. You can play on, but the game cannot be saved."
