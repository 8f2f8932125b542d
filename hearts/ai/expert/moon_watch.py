"""What to make of a player who has all the points so far."""

from hearts.cards import HEARTS, QUEEN_OF_SPADES, Cards, Seat, in_suit
from hearts.tricks import Trick, cards_won
from hearts.view import OTHERS, View

ALARM_HEARTS = 6
ALARM_HEARTS_WITH_QUEEN = 2
# Someone who has got this far and still wins hearts knows something that the imagined deals do
# not, and the other players may be asleep. So letting them have one more trick costs this extra.
PREMIUM = 4


def suspect(view: View) -> Seat | None:
    for seat in OTHERS:
        if view.taken[seat] == sum(view.taken):
            won = cards_won(view.tricks)[seat]
            alarm = ALARM_HEARTS_WITH_QUEEN if QUEEN_OF_SPADES in won else ALARM_HEARTS
            if len(in_suit(won, HEARTS)) >= alarm:
                return seat
    return None


def premium(view: View, move: Cards) -> int:
    """In points: for passing up, as the last to play, a heart trick that would stop a moon."""
    trick = view.trick
    if len(trick.cards) < len(OTHERS) or not in_suit(trick.cards, HEARTS):
        return 0
    left_to_suspect = Trick(trick.leader, trick.cards + move).winner == suspect(view)
    can_stop_later = any(view.is_master(c) for c in in_suit(view.hand, HEARTS) if c not in move)
    return PREMIUM * (left_to_suspect and not can_stop_later)
