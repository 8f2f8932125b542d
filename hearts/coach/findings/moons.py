"""Moons, theirs and the person's."""

from hearts.ai.counting import Count
from hearts.ai.evaluation import Estimate
from hearts.coach.findings.base import Contrast, Finding
from hearts.coach.findings.case import Case
from hearts.coach.findings.dangers import HIGH, LONG, losers
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, SUITS, Card, Cards, Seat, in_suit, suit_of
from hearts.engine.rules import is_penalty

REAL, SLIGHT, NONE = 0.2, 0.08, 0.02  # chances
MOST_LOSERS = 0.6  # of the cards, in a hand that looks like a moon
WATCHED = 4  # points, from which their only taker is suspected of a moon


class TheirMoon(Finding):
    """The one in `seats` has every point so far, or is winning the first. `count` are taken."""


class StopsByTaking(TheirMoon):
    """The better card is sure to take a trick with points."""


class TriesToTakePoint(TheirMoon):
    """The better card can take a trick with points."""


class StopsByGiving(TheirMoon):
    """The better card puts points on a trick that the shooter cannot win."""


class KeepsStopper(TheirMoon):
    """The worse card could take a point later."""


class HoldsPointsBack(TheirMoon):
    """The worse card is a point, and the better is not."""


class SeizesLead(TheirMoon):
    """The better card is much likelier to take this trick."""


class AllowsMoon(TheirMoon):
    """The worse card makes that moon likelier."""


class SureMoon(Finding):
    """With the better card every point can be taken, whatever the others hold."""


class SweepsTheRest(SureMoon):
    """So can every trick. `cards` are higher ones out, which must fall first."""


class OwnMoon(Finding):
    """The better card plays for the moon, with `count` points.

    `cards` win if each suit is played from the top, and the `others` may not.
    """

    @property
    def long_suit(self) -> Cards:
        """A long one, if its top card wins and its lowest may not."""
        longest = max((in_suit((*self.cards, *self.others), suit) for suit in SUITS), key=len)
        headed = len(longest) >= LONG and max(longest) in self.cards
        return longest if headed and min(longest) in self.others else ()


class WinsForMoon(OwnMoon):
    """It is sure to take this trick, or much likelier to."""


class LosesEarly(OwnMoon):
    """It is a low card, and goes on a trick with no points so far."""


class GivesNoPoint(OwnMoon):
    """The worse card could give a point away, and it cannot."""


class SavesWinner(OwnMoon):
    """The worse card is a high one, which will be needed to win a trick."""


class DrawsStopper(Finding):
    """The better lead wins, for a moon. The top heart, in `cards`, is out and may be thrown."""


class WeakensMoon(Finding):
    """The worse card does less for the person's own moon."""


class EndsOwnMoon(WeakensMoon):
    """It is sure to give a point away, or to leave no way of taking them all."""


def shooter(case: Count) -> Seat | None:
    """The other player to watch. Nobody is suspected before a point has been played."""
    if any(case.view.taken):
        return case.sole_taker or None
    return case.trick.winner if case.pot else None


def is_stopped(case: Case) -> bool:
    ended = case.proofs[case.better].moon_ended and not case.proofs[case.worse].moon_ended
    return bool(ended and shooter(case) and case.if_worse.their_moon >= SLIGHT)


def holds_back(count: Count, better: Estimate, worse: Estimate) -> bool:
    """Whether a card that could go safely now, and usually would, is kept against a moon."""
    (played,), (kept,), seat = better.cards, worse.cards, shooter(count)
    if not seat or count.heads_trick(played) or count.heads_trick(kept):
        return False
    if not _is_stopper(count, kept, seat) or worse.their_moon < NONE:
        return False
    if suit_of(kept) == suit_of(played):
        return count.height(kept) > count.height(played)
    unusual = suit_of(kept) == HEARTS or count.height(kept) > count.height(played)
    likelier = worse.their_moon >= better.their_moon + NONE
    return unusual and likelier and count.view.taken[seat] >= WATCHED


def _is_stopper(count: Count, card: Card, seat: Seat) -> bool:
    """Whether it is high in a suit that the shooter may lead, and no equal card would do."""
    suit = suit_of(card)
    twins = [each for each in count.mine[suit] if count.lower(each) == count.lower(card)]
    high = bool(count.lower(card)) and count.height(card) >= HIGH and card != QUEEN_OF_SPADES
    return high and len(twins) == 1 and suit not in count.view.voids[seat]


def theirs(case: Case) -> Contrast | None:
    """None if the threat is slight, and counting does not show how the card meets it."""
    better, worse, seat = case.better, case.worse, shooter(case)
    assert seat
    higher = case.height(worse) > case.height(better) or suit_of(worse) == HEARTS != suit_of(better)
    loses, taken = case.proofs[better].loses, case.view.taken[seat]
    kind = TheirMoon
    if (case.pot or is_penalty(better)) and not loses and case.wins_more <= 0:
        kind = StopsByTaking if case.wins(better) else TriesToTakePoint
    elif is_penalty(better) and loses and seat not in loses.takers:
        kind = StopsByGiving
    elif higher and _is_stopper(case, worse, seat) and (case.same_suit or taken >= WATCHED):
        kind = KeepsStopper
    elif is_penalty(worse) and not is_penalty(better) and taken >= WATCHED:
        kind = HoldsPointsBack
    elif case.wins_more < -REAL:
        kind = SeizesLead
    if kind is TheirMoon and case.if_worse.their_moon < case.if_better.their_moon + REAL:
        return None
    return case.found(kind, [seat], taken), case.found(AllowsMoon, [seat], taken)


def sure(case: Case) -> Contrast | None:
    proof, bounds = case.proofs[case.better].sure_moon, case.if_better.bounds
    if proof and case.better in case.proofs.moon_cards:
        if proof.every_trick:
            return case.found(SweepsTheRest, cards=proof.drawn), _spoiled(case)
        return case.found(SureMoon), _spoiled(case)
    if bounds and bounds.least == bounds.most and case.if_better.own_moon == 1:
        return (
            None
            if case.penalties_gone or bounds.loses_game
            else (case.found(SureMoon), _spoiled(case))
        )
    return None


def own(case: Case) -> Contrast:
    better, worse = case.better, case.worse
    if case.leading and (stopper := heart_in_the_way(case, better)):
        return case.found(DrawsStopper, cards=stopper), _spoiled(case)
    shown_out = any(suit_of(better) in case.view.voids[seat] for seat in case.later)
    kind = OwnMoon
    if case.wins(better) or case.wins_more < -REAL:
        kind = WinsForMoon
    elif (
        is_penalty(worse) and not is_penalty(better) and not (case.wins(worse) or case.loses(worse))
    ):
        kind = GivesNoPoint
    elif case.height(worse) > max(HIGH, case.height(better)) and not case.leading:
        gives_point = is_penalty(worse) and case.loses(worse)  # then that is the whole reason
        kind = OwnMoon if gives_point else SavesWinner
    elif not case.pot and not is_penalty(better) and case.higher(better) and not shown_out:
        kind = LosesEarly
    held = case.kept if case.view.taken[0] else case.view.hand
    weak = losers(case, case.view.hand)
    strong = tuple(card for card in held if card not in weak)
    return case.found(kind, count=case.view.taken[0], cards=strong, others=weak), _spoiled(case)


def looks_like_one(count: Count) -> bool:
    """Whether a person could see a moon in this hand."""
    return len(losers(count, count.view.hand)) <= MOST_LOSERS * len(count.view.hand)


def heart_in_the_way(count: Count, lead: Card) -> Cards:
    """The top heart, if it beats all of the person's, and can be thrown on this winning lead."""
    hearts, suit = count.mine[HEARTS], suit_of(lead)
    thrown = suit != HEARTS and len(count.out[suit]) < len(count.later)
    return count.higher(hearts[-1])[-1:] if hearts and thrown and count.wins(lead) else ()


def _spoiled(case: Case) -> Finding:
    return case.found(WeakensMoon if 0 in case.proofs[case.worse].shooters else EndsOwnMoon)
