"""Two choices side by side, with all that counting and the judge know of them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from math import prod

from hearts.ai.equals import groups
from hearts.ai.evaluation import Estimate
from hearts.ai.odds import Odds
from hearts.ai.proofs import Proofs, prove
from hearts.ai.proofs.layout import card_set
from hearts.coach.findings.base import Fate, Finding, Prospect, Turn
from hearts.engine.cards import Card, Cards, Seat, suit_of
from hearts.engine.rules import penalty
from hearts.engine.tricks import cards_won
from hearts.engine.view import View

LIKELY = 0.6  # "probably" is said only of a chance at least this good
WINS_MORE = 0.12  # the least difference in the chance of the trick that is worth a word
WORTH_A_REASON = 0.3  # points


@lru_cache(maxsize=1)
def proofs_of(view: View) -> Proofs:
    return prove(view)


def equals_of(view: View, move: Cards) -> Cards:
    """The other legal cards that are exactly as good. A pass has none."""
    group = () if view.passing else next(each for each in groups(view) if move[0] in each)
    return tuple(card for card in group if card not in move)


def totals_of(view: View) -> tuple[int, ...]:
    """The scores, with this hand's points so far."""
    so_far = map(view.rules.points, cards_won(view.tricks))
    return tuple(old + new for old, new in zip(view.scores, so_far, strict=True))


class Case(Odds):
    """`better` and `worse` are cards. `if_better` and `if_worse` are the judge's estimates."""

    def __init__(self, view: View, if_better: Estimate, if_worse: Estimate) -> None:
        super().__init__(view)
        self.if_better, self.if_worse = if_better, if_worse
        self.better, self.worse = if_better.cards[0], if_worse.cards[0]
        self.kept = tuple(card for card in view.hand if card not in if_better.cards)
        self.leading = not self.trick.cards
        self.throwing = not self.leading and suit_of(self.better) != self.trick.suit
        self.turn = Turn.LEAD if self.leading else Turn.THROW if self.throwing else Turn.FOLLOW
        self.same_suit = suit_of(self.better) == suit_of(self.worse)
        # How much likelier the worse card is to take this trick.
        self.wins_more = if_worse.trick - if_better.trick
        self.close = if_worse.loss - if_better.loss < WORTH_A_REASON
        self.proofs = proofs_of(view)

    def wins(self, card: Card) -> bool:
        return bool(self.proofs[card].wins)

    def loses(self, card: Card) -> bool:
        return bool(self.proofs[card].loses)

    def later_holders(self, cards: Cards) -> list[Seat]:
        """Those still to play who may have one of these cards."""
        return [seat for seat in self.later if seat in self.proofs.layout.holders(card_set(cards))]

    def chance_wins(self, card: Card) -> float:
        """Closer than the players' estimate, in which two seats can duck with the same card."""
        if not super().chance_wins(card):
            return 0.0
        # The chance that one seat need not beat it is 1, less that of its having no lower card,
        # plus that of its having none of the suit. Those terms are multiplied out over the seats.
        terms = (1, ()), (-1, self.lower(card)), (1, self.out[suit_of(card)])
        return sum(
            prod(sign for sign, _ in picked) * self._chance_all_lack([cards for _, cards in picked])
            for picked in product(terms, repeat=len(self.later))
        )

    def _chance_all_lack(self, lacked: list[Cards]) -> float:
        """The chance that each seat still to play has none of the cards given for it."""
        elsewhere: dict[Card, float] = {}
        for seat, cards in zip(self.later, lacked, strict=True):
            for card in cards:
                elsewhere[card] = elsewhere.get(card, 1.0) - self.shares[card][seat]
        return prod(elsewhere.values())

    def found(
        self,
        kind: type[Finding],
        seats: Iterable[Seat] = (),
        count: int = 0,
        cards: Cards = (),
        others: Cards = (),
    ) -> Finding:
        better, worse = self._prospect(self.if_better), self._prospect(self.if_worse)
        totals = totals_of(self.view)
        return kind(
            better, worse, self.turn, self.trick, totals, tuple(seats), count, cards, others
        )

    def _prospect(self, estimate: Estimate) -> Prospect:
        (card,) = estimate.cards
        if self.wins(card):
            fate = Fate.WINS
        elif self.loses(card):
            fate = Fate.LOSES
        else:
            # The judge knows little of a card that it would never play.
            likely = estimate.trick >= LIKELY and self.chance_wins(card) >= 1 - LIKELY
            fate = Fate.PROBABLY_WINS if likely else Fate.MAY_WIN
        equal, points = equals_of(self.view, (card,)), self.pot + penalty([card])
        higher, lower = self.higher(card), self.lower(card)
        return Prospect(card, equal, fate, points, higher, lower, estimate.queen)


Finder = Callable[[Case], Finding | None]
