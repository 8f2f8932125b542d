"""A card to be explained, with the words that every sentence about it needs."""

from collections.abc import Iterator

from hearts.ai.counting import Count
from hearts.ai.expert.verdict import Estimate
from hearts.ai.reasons import Choice, Reason
from hearts.cards import SUIT_NAMES, Card, Seat, label, suit_of
from hearts.coach.equals import equal
from hearts.coach.sentences import sentence

TELLING_GAP = 0.1  # between two chances, for it to explain a choice


class Case:
    def __init__(self, count: Count, estimate: Estimate, rival: Estimate | None) -> None:
        self.count, self.estimate, self.rival = count, estimate, rival
        self.card = card = estimate.cards[0]
        self.name = label(card)
        self.suit = SUIT_NAMES[suit_of(card)].removesuffix("s")
        self.held, self.out = count.mine[suit_of(card)], count.out[suit_of(card)]
        # What is kept in its suit, but for the cards that are equal to it.
        unlike = [other for other in self.held if not equal(count.view, card, other)]
        self.below = [other for other in unlike if other < card]
        self.above = [other for other in unlike if other > card]

    def say(self, reason: Reason, seat: Seat = 0, kept: Card = 0) -> str:
        """One of Steady’s sentences, about this card."""
        return sentence(self.count.view, Choice(self.estimate.cards, reason, seat, kept))

    def queen_risk(self) -> Iterator[str]:
        mine, rival = self.estimate, self.rival
        if rival and rival.queen - mine.queen >= TELLING_GAP:
            yield (
                f"Your risk of taking the Q♠ is {percent(mine.queen)} with the {self.name}, "
                f"but {percent(rival.queen)} with the {label(rival.cards[0])}."
            )


def percent(chance: float) -> str:
    """To the nearest 5, which is all that a few hundred imagined deals can tell."""
    rounded = 5 * round(20 * chance)
    return {0: "under 5%", 100: "over 95%"}.get(rounded, f"{rounded}%")
