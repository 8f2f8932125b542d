"""What may be played, and what it scores."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

from hearts.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SUIT_NAMES,
    TWO_OF_CLUBS,
    Card,
    Cards,
    Seat,
    in_suit,
    suit_of,
)
from hearts.tricks import Tricks, cards_won

PASS_SIZE = 3
ALL_POINTS = 26
TARGETS = (100, 50)


class Direction(Enum):
    """Where a pass goes, in the order of the hands. The value counts seats to the left."""

    LEFT = 1
    RIGHT = 3
    ACROSS = 2
    NONE = 0

    def receiver(self, giver: Seat) -> Seat:
        return (giver + self.value) % 4

    def giver(self, receiver: Seat) -> Seat:
        return (receiver - self.value) % 4


def is_penalty(card: Card) -> bool:
    return card == QUEEN_OF_SPADES or suit_of(card) == HEARTS


def penalty(cards: Iterable[Card]) -> int:
    """What the hearts and the Q♠ among these cards cost."""
    return sum([13 if card == QUEEN_OF_SPADES else card // 13 == HEARTS for card in cards])


@dataclass(frozen=True)
class Rules:
    target: int = 100

    def direction(self, hand_number: int) -> Direction:
        return list(Direction)[(hand_number - 1) % 4]

    def hearts_broken(self, tricks: Tricks) -> bool:
        return any(card // 13 == HEARTS for trick in tricks for card in trick.cards)

    def legal(self, hand: Cards, tricks: Tricks) -> Cards:
        """The cards that the seat to play may choose from."""
        return self.restriction(hand, tricks)[0]

    def restriction(self, hand: Cards, tricks: Tricks) -> tuple[Cards, str]:
        """The legal cards, and the rule that bars the others, as told to the player."""
        trick, first = tricks[-1], len(tricks) == 1
        allowed, rule = hand, ""
        if trick.cards:
            allowed, rule = in_suit(hand, trick.suit), f"You must follow {SUIT_NAMES[trick.suit]}."
            if first and not allowed:
                allowed = tuple(card for card in hand if not is_penalty(card))
                rule = "No hearts and no Q♠ may go on the first trick."
        elif first:
            allowed, rule = (TWO_OF_CLUBS,), "The 2♣ must open the first trick."
        elif not self.hearts_broken(tricks):
            allowed = tuple(card for card in hand if suit_of(card) != HEARTS)
            rule = "You cannot lead a heart until one has been played."
        return (allowed, rule) if allowed else (hand, "")

    def taken(self, tricks: Tricks) -> tuple[int, ...]:
        """The points in each seat's finished tricks."""
        return tuple(map(penalty, cards_won(tricks)))

    def shooter(self, tricks: Tricks) -> Seat | None:
        """The seat that has taken every heart and the Q♠."""
        taken = self.taken(tricks)
        return taken.index(ALL_POINTS) if ALL_POINTS in taken else None

    def score(self, tricks: Tricks) -> tuple[int, ...]:
        """What each seat scores for a hand with these tricks."""
        taken = self.taken(tricks)
        return tuple(ALL_POINTS - points for points in taken) if ALL_POINTS in taken else taken

    def ends_game(self, totals: Sequence[int]) -> bool:
        return max(totals) >= self.target


def leaders(totals: Sequence[int]) -> tuple[Seat, ...]:
    """The seats on the lowest score, who share the win if the game is over."""
    return tuple(seat for seat, total in enumerate(totals) if total == min(totals))
