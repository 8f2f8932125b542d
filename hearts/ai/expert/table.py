"""A hand in play, in every lane at once."""

from typing import NamedTuple

from hearts.ai.expert.lanes import Lanes, Planes, add_one, union, without
from hearts.cards import DECK, HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS, SUITS, in_suit
from hearts.tricks import cards_won
from hearts.view import View

RANKS = range(13)
SUIT_CARDS = [slice(13 * suit, 13 * suit + 13) for suit in SUITS]
COINS = 23  # sets of random lanes, used in rotation; a prime, so that no place keeps the same ones


class Owners(NamedTuple):
    """Who holds each card: a number from 0 to 3, as its two binary digits."""

    low: Planes
    high: Planes


class LaneTrick:
    """The trick on the table. A place is a turn in it: the leader's is 0."""

    def __init__(self, everywhere: Lanes) -> None:
        self.led = [0] * 4  # by suit
        self.over = [everywhere] * 13  # by rank: a card of the suit led would be winning
        self.winning = [0] * 4  # by place
        self.hearts: Planes = []  # by place
        self.queen = 0
        self.jack = 0
        self.costly = 0

    @property
    def place(self) -> int:
        return len(self.hearts)

    def ranks(self, cards: Planes) -> Planes:
        """Of these cards, those of the suit led, by rank."""
        ranks = [0] * 13
        for led, suit in zip(self.led, SUIT_CARDS, strict=True):
            if led:
                for rank, lanes in enumerate(cards[suit]):
                    if lanes:
                        ranks[rank] |= lanes & led
        return ranks

    def add(self, cards: Planes, ranks: Planes) -> None:
        over, wins, as_high = self.over, 0, 0
        for rank in reversed(RANKS):
            if ranks[rank]:
                wins |= ranks[rank] & over[rank]
                as_high |= ranks[rank]
            over[rank] ^= over[rank] & as_high
        self.winning = [without(lanes, wins) for lanes in self.winning]
        self.winning[self.place] = wins
        self.hearts.append(union(cards[SUIT_CARDS[HEARTS]]))
        self.queen |= cards[QUEEN_OF_SPADES]
        self.jack |= cards[JACK_OF_DIAMONDS]
        self.costly |= self.hearts[-1] | self.queen


class Table:
    """Starts at the beginning of the view's current trick, whose cards are yet to be laid.

    Different seats lead in different lanes. So owners are counted from the leader, which makes
    "the second player's cards" the same question in every lane. All else is kept by seat.
    """

    def __init__(self, view: View, owners: Owners, everywhere: Lanes, coins: Planes) -> None:
        def where(fact: object) -> Lanes:
            return everywhere if fact else 0

        finished, won = view.tricks[:-1], cards_won(view.tricks)
        gone = {card for trick in finished for card in trick.cards}
        rounds = [sum(trick.suit == suit for trick in finished) for suit in SUITS]
        hearts = [len(in_suit(cards, HEARTS)) for cards in won]
        self.rules, self.everywhere, self.coins = view.rules, everywhere, coins
        self.owners = Owners(list(owners.low), list(owners.high))
        self.live = [where(card not in gone) for card in DECK]
        self.number = len(finished)
        self.leader = [everywhere, 0, 0, 0]
        self.trick = LaneTrick(everywhere)
        self.broken = where(view.rules.hearts_broken(finished))
        self.led_once = [where(count > 0) for count in rounds]
        self.led_twice = [where(count > 1) for count in rounds]
        self.voids = [[where(suit in voids) for suit in SUITS] for voids in view.voids]
        self.scored = [where(points) for points in view.taken]
        self.hearts = [[where(count >> digit & 1) for digit in range(4)] for count in hearts]
        self.queen = [where(QUEEN_OF_SPADES in cards) for cards in won]
        self.jack = [where(JACK_OF_DIAMONDS in cards) for cards in won]
        self.shooting = [0] * 4

    def held(self, place: int) -> Planes:
        """The cards of the player at that place in the trick."""
        flip_low = 0 if place & 1 else self.everywhere
        flip_high = 0 if place & 2 else self.everywhere
        return [
            live and live & (low ^ flip_low) & (high ^ flip_high)
            for live, low, high in zip(self.live, *self.owners, strict=True)
        ]

    def seats_at(self, place: int) -> Planes:
        """For each seat, the lanes in which it plays at that place."""
        return [self.leader[(seat - place) % 4] for seat in SEATS]

    def at(self, place: int, by_seat: Planes) -> Lanes:
        """A fact about each seat, for whichever of them plays at that place."""
        return union(map(int.__and__, by_seat, self.seats_at(place)))

    def winners(self) -> Planes:
        """For each seat, the lanes in which it is winning the trick."""
        return self._seats_of(self.trick.winning)

    def lay(self, cards: Planes, ranks: Planes | None = None) -> None:
        """Play the next card, one in each lane. `ranks` saves working them out again."""
        trick, live = self.trick, self.live
        if not trick.place:
            trick.led = [union(cards[suit]) for suit in SUIT_CARDS]
        ranks = ranks or trick.ranks(cards)
        if discarded := self.everywhere ^ union(ranks):
            for voids, seat in zip(self.voids, self.seats_at(trick.place), strict=True):
                if lanes := seat & discarded:
                    for suit in SUITS:
                        voids[suit] |= lanes & trick.led[suit]
        for card, lanes in enumerate(cards):
            if lanes:
                live[card] ^= lanes
        trick.add(cards, ranks)
        if trick.place == len(SEATS):
            self._gather()

    def give_lead(self, places: Planes) -> None:
        """The player at each place leads next, in its lanes."""
        by_one, by_two = places[1] | places[3], places[2] | places[3]
        low, high = self.owners
        for card, live in enumerate(self.live):
            if live:  # a two-digit subtraction, with its borrow
                low[card] ^= by_one
                high[card] ^= by_two ^ (by_one & low[card])
        self.leader = self._seats_of(places)

    def hand_on(self, cards: Planes, steps: int) -> None:
        """Each of these cards goes so many seats to the left."""
        low, high = self.owners
        for card, lanes in enumerate(cards):
            by_one, by_two = lanes * (steps & 1), lanes * (steps >> 1)
            high[card] ^= by_two ^ (by_one & low[card])
            low[card] ^= by_one

    def _seats_of(self, places: Planes) -> Planes:
        return [
            union(lanes & self.leader[(seat - place) % 4] for place, lanes in enumerate(places))
            for seat in SEATS
        ]

    def _gather(self) -> None:
        trick = self.trick
        self.give_lead(trick.winning)
        for seat, won in enumerate(self.leader):
            self.scored[seat] |= won & trick.costly
            self.queen[seat] |= won & trick.queen
            self.jack[seat] |= won & trick.jack
            for heart in trick.hearts:
                add_one(self.hearts[seat], won & heart)
        for suit, led in enumerate(trick.led):
            self.led_twice[suit] |= led & self.led_once[suit]
            self.led_once[suit] |= led
        self.broken |= trick.costly if self.rules.queen_breaks else union(trick.hearts)
        self.number += 1
        self.trick = LaneTrick(self.everywhere)
