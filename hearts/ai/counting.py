"""Card counting: what follows from a `View` for a player who has watched every card."""

from functools import cached_property

from hearts.engine.cards import (
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    Card,
    Cards,
    Seat,
    in_suit,
    suit_of,
)
from hearts.engine.rules import ALL_POINTS, penalty
from hearts.engine.view import OTHERS, View

WAY_OUT = 0.5  # a card with this many above it for each one below is a way to lose the lead


class Count:
    """Certain facts only. A card is "out" while it is in one of the other three hands."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.trick = view.trick
        self.mine = [in_suit(view.hand, suit) for suit in SUITS]
        self.out = [in_suit(view.unseen, suit) for suit in SUITS]
        self.queen_out = QUEEN_OF_SPADES in self.out[SPADES]
        self.has_queen = QUEEN_OF_SPADES in self.mine[SPADES]
        self.pot = penalty(self.trick.cards)
        self.later = OTHERS[: len(OTHERS) - len(self.trick.cards)]  # still to play after seat 0
        # Without its house rule the J♦ is an ordinary card, and these are all false.
        jack = view.rules.jack
        self.jack_out = jack and JACK_OF_DIAMONDS in self.out[DIAMONDS]
        self.has_jack = jack and JACK_OF_DIAMONDS in self.mine[DIAMONDS]
        self.jack_in_trick = jack and JACK_OF_DIAMONDS in self.trick.cards
        self.jack_live = self.jack_out or self.has_jack or self.jack_in_trick

    def lower(self, card: Card) -> Cards:
        """The cards out that this one beats."""
        return tuple([other for other in self.out[suit_of(card)] if other < card])

    def higher(self, card: Card) -> Cards:
        """The cards out that beat this one."""
        return tuple([other for other in self.out[suit_of(card)] if other > card])

    def under(self, cards: Cards) -> Cards:
        """Of these cards of the suit led, those that lose to the best so far."""
        best = self.trick.best
        return tuple([card for card in cards if card < best])

    def height(self, card: Card) -> float:
        """The share of its suit’s cards out that this one beats: all, if none is out."""
        out = self.out[suit_of(card)]
        return len(self.lower(card)) / len(out) if out else 1.0

    def heads_trick(self, card: Card) -> bool:
        """Whether the card would be winning the trick once played."""
        trick = self.trick
        return not trick.cards or (suit_of(card) == trick.suit and card > trick.best)

    def may_be_beaten(self, card: Card) -> bool:
        """Whether a player still to play in this trick may hold a higher card of its suit."""
        holders = self.view.holders
        return any(seat in self.later for other in self.higher(card) for seat in holders[other])

    def wins(self, card: Card) -> bool:
        """Whether the card is sure to take this trick."""
        return self.heads_trick(card) and not self.may_be_beaten(card)

    def loses(self, card: Card) -> bool:
        """Whether it is sure not to."""
        return not self.heads_trick(card) if self.trick.cards else self.cannot_win(card)

    def may_take_trick(self, seat: Seat) -> bool:
        """Whether another player is winning this trick, or could yet beat the best card."""
        trick = self.trick
        if not trick.cards or trick.winner == seat:
            return True
        holders = self.view.holders
        return seat in self.later and any(seat in holders[card] for card in self.higher(trick.best))

    def broken_after(self, card: Card) -> bool:
        """Whether hearts are broken once the card is played, or passed."""
        view, rules = self.view, self.view.rules
        return rules.hearts_broken(view.tricks) or (not view.passing and rules.breaks_hearts(card))

    def has_way_out(self, played: Card) -> bool:
        """Whether a card would be left that is likely to lose the lead again."""
        rest = tuple([card for card in self.view.hand if card != played])
        broken = self.broken_after(played)
        leads = [card for card in rest if broken or suit_of(card) != HEARTS] or rest
        return any(
            len(self.higher(card)) > WAY_OUT * len(self.lower(card))
            for card in leads
            if card != QUEEN_OF_SPADES
        )

    def cannot_win(self, card: Card) -> bool:
        """Whether somebody would have to beat this card if it were led."""
        return bool(self.out[suit_of(card)]) and not self.lower(card)

    @property
    def guards(self) -> Cards:
        """The spades that can be played while waiting for the Q♠ to fall or be thrown."""
        return tuple([card for card in self.mine[SPADES] if card < QUEEN_OF_SPADES])

    @property
    def top_spades(self) -> Cards:
        """The spades in hand that would catch the Q♠."""
        return tuple([card for card in self.mine[SPADES] if card > QUEEN_OF_SPADES])

    @property
    def prized(self) -> Cards:
        """The J♦ in hand, or the diamonds that would catch it while it is out."""
        if self.jack_out:
            return tuple([card for card in self.mine[DIAMONDS] if card > JACK_OF_DIAMONDS])
        return (JACK_OF_DIAMONDS,) if self.has_jack else ()

    @property
    def penalties_gone(self) -> bool:
        return sum(self.view.taken) == ALL_POINTS

    @property
    def queen_holder(self) -> Seat | None:
        """The other player who must have the Q♠, by the pass or by the suits shown out of."""
        holders = self.view.holders.get(QUEEN_OF_SPADES, ())
        return holders[0] if len(holders) == 1 else None

    @property
    def queen_to_come(self) -> bool:
        """Whether a player still to play in this trick may have the Q♠."""
        return any(seat in self.later for seat in self.view.holders.get(QUEEN_OF_SPADES, ()))

    @property
    def points_barred(self) -> bool:
        """Whether the rules keep penalties out of this trick, and the J♦ is not in it either."""
        first = len(self.view.tricks) == 1
        return first and not self.view.rules.first_trick_points and not self.jack_in_trick

    @property
    def their_moon_possible(self) -> bool:
        """Whether another player could still take every point, this trick’s included."""
        seat = self.sole_taker
        if seat is None:
            return not any(self.view.taken)
        return seat != 0 and (not self.pot or self.may_take_trick(seat))

    @cached_property
    def sole_taker(self) -> Seat | None:
        """The player with every point so far, who alone can still shoot the moon."""
        takers = [seat for seat, points in enumerate(self.view.taken) if points]
        return takers[0] if len(takers) == 1 else None
