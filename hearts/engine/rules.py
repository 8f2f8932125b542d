"""What may be played, and what it scores."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from hearts.engine.cards import (
    DECK,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEATS,
    SUITS,
    TWO_OF_CLUBS,
    Card,
    Cards,
    Seat,
    in_suit,
    suit_of,
)
from hearts.engine.tricks import Trick, Tricks, cards_won, sweepers
from hearts.text import SILENCE, Message, _

PASS_SIZE = 3
ALL_POINTS = 26
JACK_POINTS = -10
SUN_POINTS = 2 * ALL_POINTS
TARGETS = range(10, 501)
MATCH_HANDS = range(1, 25)
MOST_PASSES = 8  # in a cycle

_HEARTS = frozenset(in_suit(DECK, HEARTS))
_PENALTIES = _HEARTS | {QUEEN_OF_SPADES}

_FOLLOW = [_("You must follow {suit}.", suit=suit) for suit in SUITS]
_NO_POINTS = _("No hearts and no {QS} may go on the first trick.")
_OPEN = _("The {2C} must open the first trick.")
_UNBROKEN = _("You cannot lead a heart until one has been played.")
_UNBROKEN_BY_EITHER = _("You cannot lead a heart until one, or the {QS}, has been played.")


class Direction(Enum):
    """Where a pass goes, in the usual order. The value counts seats to the left."""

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
class Reckoning:
    """What a finished hand does to the game."""

    scored: tuple[int, ...]
    totals: tuple[int, ...]  # after any halving
    halved: tuple[Seat, ...]
    winners: tuple[Seat, ...]  # nobody, if the game goes on

    @property
    def over(self) -> bool:
        return bool(self.winners)


@dataclass(frozen=True)
class Rules:
    """`house_rules` has their public names, and refuses those that cannot go together."""

    target: int = 100  # it plays no part in a match
    jack: bool = False  # the J♦ counts −10, moon or no moon
    queen_breaks: bool = False  # the Q♠ breaks hearts
    first_trick_points: bool = False
    moon_subtracts: bool = False  # the shooter scores −26, and the others nothing
    moon_either: bool = False  # it does so only when giving 26 would lose the shooter the game
    halving: bool = False  # of a total that lands on the target
    sun: bool = False  # a moon with all 13 tricks counts double
    passes: tuple[Direction, ...] = tuple(Direction)  # taken in turn, over and over
    hands: int | None = None  # in a match, those still to play, counting this one

    @property
    def no_passing(self) -> bool:
        return self.passes == (Direction.NONE,)

    def direction(self, hand_number: int) -> Direction:
        return self.passes[(hand_number - 1) % len(self.passes)]

    def from_hand(self, hand_number: int) -> "Rules":
        """The rules for that hand of a game. What is left of a match is a shorter match."""
        return replace(self, hands=self.hands - hand_number + 1) if self.hands else self

    def breaks_hearts(self, card: Card) -> bool:
        return self.hearts_broken((Trick(0, (card,)),))

    def hearts_broken(self, tricks: Tricks) -> bool:
        breakers = _PENALTIES if self.queen_breaks else _HEARTS
        return any(not breakers.isdisjoint(trick.cards) for trick in tricks)

    def legal(self, hand: Cards, tricks: Tricks) -> Cards:
        """The cards that the seat to play may choose from."""
        return self.restriction(hand, tricks)[0]

    def restriction(self, hand: Cards, tricks: Tricks) -> tuple[Cards, Message]:
        """The legal cards, and the rule that bars the others, as told to the player."""
        trick, first = tricks[-1], len(tricks) == 1
        allowed, rule = hand, SILENCE
        if trick.cards:
            allowed, rule = in_suit(hand, trick.suit), _FOLLOW[trick.suit]
            if first and not allowed and not self.first_trick_points:
                allowed = tuple(card for card in hand if not is_penalty(card))
                rule = _NO_POINTS
        elif first:
            allowed, rule = (TWO_OF_CLUBS,), _OPEN
        elif not self.hearts_broken(tricks):
            allowed = tuple(card for card in hand if suit_of(card) != HEARTS)
            rule = _UNBROKEN_BY_EITHER if self.queen_breaks else _UNBROKEN
        return (allowed, rule) if allowed else (hand, SILENCE)

    def taken(self, tricks: Tricks) -> tuple[int, ...]:
        """The penalty points in each seat's finished tricks."""
        return tuple(map(penalty, cards_won(tricks)))

    def points(self, cards: Cards) -> int:
        """What taking these cards adds to a score, short of a moon."""
        return penalty(cards) + JACK_POINTS * (self.jack and JACK_OF_DIAMONDS in cards)

    @property
    def can_go_below_zero(self) -> bool:
        """Whether a total can."""
        return self.jack or self.moon_subtracts or self.moon_either

    def is_special(self, card: Card) -> bool:
        """Whether it scores differently from the other cards of its suit."""
        return card == QUEEN_OF_SPADES or (self.jack and card == JACK_OF_DIAMONDS)

    def shooter(self, tricks: Tricks) -> Seat | None:
        """The seat that has taken every heart and the Q♠."""
        taken = self.taken(tricks)
        return taken.index(ALL_POINTS) if ALL_POINTS in taken else None

    def sun_seats(self, tricks: Tricks) -> tuple[Seat, ...]:
        """The seats whose moon could yet be a sun, or at the end of a hand is one."""
        return sweepers(tricks) if self.sun else ()

    def reckon_tricks(self, before: Sequence[int], tricks: Tricks) -> Reckoning:
        """From the totals before a hand, and its 13 tricks."""
        jack = (seat for seat, won in enumerate(cards_won(tricks)) if JACK_OF_DIAMONDS in won)
        sun = bool(self.sun_seats(tricks))
        return self.reckon(before, self.taken(tricks), next(jack, None), sun)

    def reckon_moon(self, before: Sequence[int], shooter: Seat, sun: bool = False) -> Reckoning:
        """For a moon by that seat, leaving the J♦ out."""
        return self.reckon(before, [ALL_POINTS * (seat == shooter) for seat in SEATS], None, sun)

    def reckon(
        self,
        before: Sequence[int],
        taken: Sequence[int],
        jack_taker: Seat | None = None,
        every_trick: bool = False,
    ) -> Reckoning:
        """From the penalty points that each seat took. `every_trick` is whether one took all 13."""
        if ALL_POINTS not in taken:
            return self.add_up(before, self.with_jack(taken, jack_taker))
        shooter = taken.index(ALL_POINTS)
        moon = SUN_POINTS if self.sun and every_trick else ALL_POINTS
        to_others = [moon * (seat != shooter) for seat in SEATS]
        given = self.add_up(before, self.with_jack(to_others, jack_taker))
        loses = given.over and shooter not in given.winners
        if self.moon_subtracts or (self.moon_either and loses):
            off_shooter = [-moon * (seat == shooter) for seat in SEATS]
            return self.add_up(before, self.with_jack(off_shooter, jack_taker))
        return given

    def with_jack(self, points: Sequence[int], jack_taker: Seat | None) -> tuple[int, ...]:
        scored = list(points)
        if self.jack and jack_taker is not None:
            scored[jack_taker] += JACK_POINTS
        return tuple(scored)

    def add_up(self, before: Sequence[int], scored: Sequence[int]) -> Reckoning:
        """The last steps of scoring: the totals, any halving, and then the end of the game."""
        totals = [old + new for old, new in zip(before, scored, strict=True)]
        halved = [seat for seat in SEATS if totals[seat] == self.target] if self.halving else []
        for seat in halved:
            totals[seat] //= 2
        winners = leaders(totals) if self.ends_game(totals) else ()
        return Reckoning(tuple(scored), tuple(totals), tuple(halved), winners)

    def total_range(self, least: int, most: int) -> tuple[int, int]:
        """The least and the most that a total between these can be, after any halving."""
        if not self.halving or not least <= self.target <= most:
            return least, most
        others = [total for total in range(least, most + 1) if total != self.target]
        return min([self.target // 2, *others]), max([self.target // 2, *others])

    def reaches_target(self, totals: Sequence[int]) -> bool:
        return not self.hands and max(totals) >= self.target

    def ends_game(self, totals: Sequence[int]) -> bool:
        """Whether a hand that leaves these totals, after any halving, is the last."""
        return self.hands == 1 or self.reaches_target(totals)


def leaders(totals: Sequence[int]) -> tuple[Seat, ...]:
    """The seats on the lowest score, who share the win if the game is over."""
    return tuple(seat for seat, total in enumerate(totals) if total == min(totals))


def place_of(seat: Seat, totals: Sequence[int]) -> int:
    """From 0 for first. Equal scores share the better place."""
    return sum(total < totals[seat] for total in totals)
