"""Why this is the moment to use up a high card."""

from math import prod

from hearts.coach.findings.base import Finding
from hearts.coach.findings.case import LIKELY, WINS_MORE, Case
from hearts.coach.findings.dangers import HIGH, can_be_forced, cover, ways_out
from hearts.engine.cards import CLUBS, HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards, Seat, suit_of
from hearts.engine.rules import penalty

ALL_FOLLOW = 0.8  # the chance that nobody still to play is out of the suit, for "should follow"


class SpendsHigh(Finding):
    """The better card goes at a good moment. `cards` has a lower one of its suit that stays."""


class FirstTrick(SpendsHigh):
    """Points are barred from this trick. `others` has a higher club, behind `count` low ones."""


class LastAndFree(SpendsHigh):
    """It is the last card of a trick with no points."""


class WinsAnyway(SpendsHigh):
    """Every legal card takes this trick."""


class HighestLoser(SpendsHigh):
    """It stays under the best card so far, as the worse card does."""


class AllShouldFollow(SpendsHigh):
    """`count` of its suit are out, and `seats`, still to play, have not shown out of it."""


class NoQueenToFear(SpendsHigh):
    """The Q♠ cannot be in this trick. `count` is 1 if the person holds her."""


class QueenHasGone(NoQueenToFear):
    """She fell in an earlier trick."""


class BelowQueen(SpendsHigh):
    """It is a spade under the Q♠, who is out. The person has `count` spades over her."""


class BeatableNow(SpendsHigh):
    """It is a middling lead, and higher cards are still out."""


class NoPointsOut(SpendsHigh):
    """Nobody else has a point card, and the trick has none."""


class PaysNow(SpendsHigh):
    """It may take points now, and could be forced to later."""


class PaysBeforeQueen(PaysNow):
    """The Q♠ is out, and cannot be in this trick."""


class PaysToEndMoons(PaysNow):
    """It is sure to take points, so that nobody else can then shoot the moon."""


class PaysForLead(PaysNow):
    """It could never be forced to win, and is played to get the lead."""


class RisksOnlyHearts(SpendsHigh):
    """The one in `seats` lacks its suit, but the Q♠ is not out. `count` is 1 if she is held."""


class PaysDespiteVoid(PaysNow):
    """The one in `seats` has shown out of its suit, and may have points to throw."""


class RisksQueenNow(PaysNow):
    """The Q♠ may be thrown on it, but is likelier after the worse card. `seats` are to play."""


class BestChanceToLose(Finding):
    """The better lead can be beaten, and no lower card stays to get off lead with."""


class WhileExitStays(Finding):
    """The better card is a high lead, and `cards` has a low one that stays."""


class WinsThenLeaves(Finding):
    """The better card may win, and the one in `cards` must then lose the lead."""


def lower_kept(case: Case) -> Cards:
    """The worse card if it is a lower one of the suit, or else the lowest. It must be low."""
    suit = suit_of(case.better)
    return tuple(
        card
        for card in (case.worse, case.mine[suit][0])
        if suit_of(card) == suit
        and card != QUEEN_OF_SPADES
        and case.height(card) <= HIGH
        and case.height(card) < case.height(case.better)
    )[:1]


def first_trick(case: Case) -> Finding:
    top = case.mine[CLUBS][-1]
    guards = len(cover(case, top, case.kept))
    if not guards or case.height(top) == case.height(case.better):
        return case.found(FirstTrick, cards=lower_kept(case))
    return case.found(FirstTrick, count=guards, others=(top,))


def high_now(case: Case) -> Finding | None:
    card = case.better
    if case.throwing or case.loses(card) or card == QUEEN_OF_SPADES:
        return None
    if case.leading and not case.lower(card):
        return None
    if case.same_suit and card < case.worse != QUEEN_OF_SPADES:
        return None
    return _cheap(case) or _at_a_price(case)


def _cheap(case: Case) -> Finding | None:
    """The trick has no points, and nobody who has shown out of the suit can add any."""
    card, suit, kept = case.better, suit_of(case.better), lower_kept(case)
    if case.pot or suit == HEARTS or _throwers(case):
        return None
    if not penalty(case.view.unseen):
        return case.found(NoPointsOut, cards=kept)
    if case.queen_out and card in case.guards:
        return case.found(BelowQueen, count=len(case.top_spades), cards=kept)
    if (case.queen_out or case.has_queen) and not case.queen_to_come:
        return case.found(NoQueenToFear, count=case.has_queen, cards=kept)
    follow = prod(1 - case.chance_lacks(seat, suit) for seat in case.later)
    if follow >= ALL_FOLLOW and len(case.out[suit]) > 2 * len(case.later) > 0:
        return case.found(AllShouldFollow, case.later, len(case.out[suit]), kept)
    exits = [each for each in _exits(case) if case.cannot_win(each) and suit_of(each) != suit]
    if exits and case.wins(card) and not _queen_may_fall(case):
        return case.found(WinsThenLeaves, cards=(exits[0],))
    if case.queen_to_come or _beatable(case):
        return None
    return case.found(QueenHasGone, cards=kept)


def _at_a_price(case: Case) -> Finding:
    kept, throwers, exits = lower_kept(case), _throwers(case), _exits(case)
    may_lose = case.chance_wins(case.better) < case.chance_wins(case.worse)
    if case.leading and not exits and may_lose and case.wins_more >= WINS_MORE:
        return case.found(BestChanceToLose)
    if throwers and not case.queen_out and not case.pot and suit_of(case.better) != HEARTS:
        return case.found(RisksOnlyHearts, throwers[:1], case.has_queen, kept)
    if _beatable(case):
        return case.found(BeatableNow, cards=kept)
    if _queen_may_fall(case) and case.if_better.queen < case.if_worse.queen:
        return case.found(RisksQueenNow, case.later, cards=kept)
    if case.leading and exits and case.height(case.better) >= HIGH:
        return case.found(WhileExitStays, cards=(case.worse if case.worse in exits else exits[0],))
    if case.wins(case.better) and not case.leading and not can_be_forced(case, case.better):
        return case.found(PaysToEndMoons if case.pot and case.their_moon_possible else PaysForLead)
    if case.queen_out and not case.queen_to_come:
        return case.found(PaysBeforeQueen, cards=kept)
    return case.found(PaysDespiteVoid if throwers else PaysNow, throwers[:1], cards=kept)


def _beatable(case: Case) -> bool:
    return case.leading and len(case.higher(case.better)) > 1 and case.if_better.trick < LIKELY


def _queen_may_fall(case: Case) -> bool:
    return case.queen_to_come and suit_of(case.better) != SPADES


def _exits(case: Case) -> list[Card]:
    """The low cards that could be led next."""
    broken = case.broken_after(case.better)
    return [card for card in ways_out(case, case.kept) if broken or suit_of(card) != HEARTS]


def _throwers(case: Case) -> list[Seat]:
    """Those still to play who have shown out of the better card's suit, and may hold points."""
    view, suit = case.view, suit_of(case.better)
    holders = {seat for card, seats in view.holders.items() if penalty([card]) for seat in seats}
    return [seat for seat in case.later if suit in view.voids[seat] and seat in holders]
