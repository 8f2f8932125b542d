"""What an imagined player knows on its turn: the words that the rules in `policy` are written in.

All of it follows from the player's own cards and the cards played, so no imagined player peeks.
A fact is a set of lanes. A fact about cards is a list, with a set of lanes for each card.
"""

from functools import cached_property

from hearts.ai.expert.lanes import Lanes, Planes, more_than, union, without
from hearts.ai.expert.table import SUIT_CARDS, Table
from hearts.cards import (
    ACE_OF_SPADES,
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    KING_OF_SPADES,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
)

EARLY_TRICKS = 3
LATE_TRICK = 7
_LOW_SPADES = slice(13 * SPADES, QUEEN_OF_SPADES)


class Turn:
    def __init__(self, table: Table, place: int) -> None:
        self.table, self.trick, self.place = table, table.trick, place
        self.everywhere = table.everywhere
        self.hand = table.held(place)

    def _where(self, fact: bool) -> Lanes:
        return self.everywhere if fact else 0

    # Whims. A search against players who always do the same would learn to rely on it.

    def _coin(self, which: int) -> Lanes:
        coins = self.table.coins
        return coins[(3 * (4 * self.table.number + self.place) + which) % len(coins)]

    @property
    def sometimes(self) -> Lanes:
        """One turn in two."""
        return self._coin(0)

    @cached_property
    def often(self) -> Lanes:
        """Three turns in four."""
        return self._coin(1) | self._coin(2)

    # The stage of the hand

    @property
    def first(self) -> Lanes:
        return self._where(self.table.number == 0)

    @property
    def early(self) -> Lanes:
        return self._where(self.table.number < EARLY_TRICKS)

    @property
    def late(self) -> Lanes:
        return self._where(self.table.number >= LATE_TRICK)

    # The Q♠

    @property
    def has_queen(self) -> Lanes:
        return self.hand[QUEEN_OF_SPADES]

    @cached_property
    def queen_out(self) -> Lanes:
        return self.table.live[QUEEN_OF_SPADES] ^ self.has_queen

    @cached_property
    def has_top_spade(self) -> Lanes:
        return self.hand[KING_OF_SPADES] | self.hand[ACE_OF_SPADES]

    @cached_property
    def guarded(self) -> Lanes:
        """It has three or more spades below the queen."""
        return more_than(self.hand[_LOW_SPADES], 3)[2]

    # The J♦, under the rule that makes it worth having

    @cached_property
    def jack_out(self) -> Lanes:
        return self.table.live[JACK_OF_DIAMONDS] ^ self.hand[JACK_OF_DIAMONDS]

    @property
    def jack_down(self) -> Lanes:
        return self.trick.jack

    @property
    def jack_beatable(self) -> Lanes:
        higher = range(JACK_OF_DIAMONDS + 1, SUIT_CARDS[DIAMONDS].stop)
        return union(self.table.live[card] ^ self.hand[card] for card in higher)

    @property
    def diamond_led(self) -> Lanes:
        return self.trick.led[DIAMONDS]

    # The moon

    @cached_property
    def has_points(self) -> Lanes:
        return self.table.at(self.place, self.table.scored)

    @cached_property
    def took_queen(self) -> Lanes:
        return self.table.at(self.place, self.table.queen)

    @cached_property
    def _takers(self) -> Planes:
        return more_than(self.table.scored, 2)

    @cached_property
    def moon_open(self) -> Lanes:
        """Nobody else has a point."""
        one, two = self._takers
        return self.everywhere ^ (two | without(one, self.has_points))

    @cached_property
    def shooting(self) -> Lanes:
        meant = self.table.at(self.place, self.table.shooting)
        return meant and meant & self.moon_open

    @cached_property
    def rival(self) -> Lanes:
        """One other player has all the points so far."""
        one, two = self._takers
        return without(one, two | self.has_points)

    @cached_property
    def threat(self) -> Lanes:
        """That player has the Q♠ or four hearts, or the hand is getting on."""
        four_hearts = union(digit for digits in self.table.hearts for digit in digits[2:])
        return self.rival & (four_hearts | union(self.table.queen) | self.late)

    @cached_property
    def wary(self) -> Lanes:
        """There is a threat, and this player is one who takes pains over it.

        The thinker, in seat 0, expects the worst: that all will guard against its own moon, and
        that nobody else will guard against another's.
        """
        return self.threat & (self.table.seats_at(self.place)[0] | self.table.scored[0])

    @cached_property
    def taker_winning(self) -> Lanes:
        """The trick is going to a player who has points."""
        return union(map(int.__and__, self.table.winners(), self.table.scored))

    @cached_property
    def _losers(self) -> Planes:
        return more_than(map(int.__and__, self.hand, self.beatable), 5)

    @property
    def nearly_solid(self) -> Lanes:
        """At most two of its cards can be beaten."""
        return self.everywhere ^ self._losers[2]

    @property
    def strong(self) -> Lanes:
        """At most four can."""
        return self.everywhere ^ self._losers[4]

    @cached_property
    def _heart_losers(self) -> Planes:
        hearts = SUIT_CARDS[HEARTS]
        return more_than(map(int.__and__, self.hand[hearts], self.beatable[hearts]), 2)

    @property
    def solid_hearts(self) -> Lanes:
        """None of its hearts can be beaten."""
        return self.everywhere ^ self._heart_losers[0]

    @cached_property
    def top_heart(self) -> Lanes:
        """It has a heart that cannot be beaten."""
        hearts = SUIT_CARDS[HEARTS]
        return union(map(without, self.hand[hearts], self.beatable[hearts]))

    # The trick

    @property
    def second(self) -> Lanes:
        return self._where(self.place == 1)

    @property
    def last(self) -> Lanes:
        return self._where(self.place == 3)

    @property
    def costly(self) -> Lanes:
        return self.trick.costly

    @property
    def queen_down(self) -> Lanes:
        return self.trick.queen

    @property
    def spade_led(self) -> Lanes:
        return self.trick.led[SPADES]

    @property
    def heart_led(self) -> Lanes:
        return self.trick.led[HEARTS]

    @cached_property
    def minor_led(self) -> Lanes:
        return self.trick.led[CLUBS] | self.trick.led[DIAMONDS]

    def _of_suit_led(self, by_suit: Planes) -> Lanes:
        return union(map(int.__and__, by_suit, self.trick.led))

    @cached_property
    def first_round(self) -> Lanes:
        return self.everywhere ^ self._of_suit_led(self.table.led_once)

    @cached_property
    def third_round(self) -> Lanes:
        """The suit has been led at least twice before."""
        return self._of_suit_led(self.table.led_twice)

    @cached_property
    def void_behind(self) -> Lanes:
        """A player still to play has shown out of the suit."""
        if self.place == 3:
            return 0
        void = [self._of_suit_led(voids) for voids in self.table.voids]
        return union(self.table.at(place, void) for place in range(self.place + 1, 4))

    # Each card

    @cached_property
    def _theirs(self) -> Planes:
        return list(map(int.__xor__, self.table.live, self.hand))

    @cached_property
    def beatable(self) -> Planes:
        """Another player has a higher card of its suit."""
        planes, higher = [0] * 52, 0
        for card in reversed(DECK):
            planes[card] = higher = 0 if card % 13 == 12 else higher | self._theirs[card + 1]
        return planes

    @cached_property
    def exposed(self) -> Planes:
        """Another player has a lower card of its suit."""
        planes, lower = [0] * 52, 0
        for card in DECK:
            planes[card] = lower = lower | self._theirs[card - 1] if card % 13 else 0
        return planes

    @cached_property
    def very_exposed(self) -> Planes:
        """The others have three or more lower cards: one each, perhaps."""
        planes, one, two, three = [0] * 52, 0, 0, 0
        for card, theirs in enumerate(self._theirs):
            if card % 13 == 0:
                one = two = three = 0
            planes[card] = three
            if theirs:
                one, two, three = one | theirs, two | (one & theirs), three | (two & theirs)
        return planes

    # Each card's suit

    @cached_property
    def _lengths(self) -> list[Planes]:
        return [more_than(self.hand[suit], 3) for suit in SUIT_CARDS]

    @cached_property
    def single(self) -> Planes:
        return _by_card([self.everywhere ^ more[1] for more in self._lengths])

    @cached_property
    def short(self) -> Planes:
        """It has two cards of the suit at most."""
        return _by_card([self.everywhere ^ more[2] for more in self._lengths])

    @cached_property
    def unled(self) -> Planes:
        return _by_card([self.everywhere ^ once for once in self.table.led_once])

    @cached_property
    def worn(self) -> Planes:
        """The suit has been led twice."""
        return _by_card(self.table.led_twice)

    @cached_property
    def shown_out(self) -> Planes:
        """Somebody has failed to follow the suit."""
        return _by_card([union(voids[suit] for voids in self.table.voids) for suit in SUITS])

    @cached_property
    def covered(self) -> Planes:
        """It has the lowest card of the suit that is still in play."""
        return _by_card([union(map(without, self.hand[s], self.exposed[s])) for s in SUIT_CARDS])


def _by_card(by_suit: Planes) -> Planes:
    return [lanes for lanes in by_suit for _ in range(13)]
