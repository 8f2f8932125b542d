"""What is wrong with the worse card: the trick that it may take, or the hand that it leaves."""

from hearts.coach.findings.base import Finding
from hearts.coach.findings.case import WINS_MORE, Case, Finder
from hearts.coach.findings.dangers import HIGH, LOW, WELL_GUARDED, cover, dangers
from hearts.engine.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    Card,
    in_suit,
    suit_of,
)

HARDLY = 0.08  # a smaller chance of the trick is no reason
QUEEN_GAP = 0.08  # in her chance, for her to matter more than the hearts in a trick
THIN = 6  # with no more than these out, someone may well have none of a suit


class TakesTrick(Finding):
    """The worse card can take this trick."""


class DeadSuit(TakesTrick):
    """Nobody else has its suit, and points are out."""


class VoidBehind(TakesTrick):
    """The one in `seats` has shown out of its suit. `cards` has the Q♠, if that seat may."""


class HeartsInTrick(TakesTrick):
    """The trick then has `count` hearts. `seats` may add more, and leave it the trick."""


class ThinSuit(TakesTrick):
    """Only `count` of its suit are out. `cards` has the Q♠, if she may yet be thrown."""


class QueenMayFall(TakesTrick):
    """Someone still to play may have the Q♠, and none of its suit."""


class StuckOnLead(TakesTrick):
    """It leaves no low card to lose the lead with."""


class LeadWithQueen(TakesTrick):
    """The person holds the Q♠, who can be thrown only on another's lead."""


class LeadWithVoid(TakesTrick):
    """`cards` has a high card of the person's, and one that is out in a suit that they lack."""


class WinsNeedlessly(TakesTrick):
    """`count` low cards guard it."""


class SpendsTopGuard(TakesTrick):
    """It is a K♠ or A♠, and the person holds the Q♠."""


class HarmlessSuit(Finding):
    """The worse card is thrown, though nobody else can lead its suit."""


class CanWait(Finding):
    """The worse card is a high one, thrown though `count` low ones guard it."""


class SpendsLow(Finding):
    """The worse card is a low one. `cards` has the lowest of its suit left, if that is higher.

    `count` is 1 if the better card is as high as any that the person has of its suit.
    """


class BaresSuit(SpendsLow):
    """It is the only one of its suit that goes under most of the cards out."""


class KeepsDanger(Finding):
    """The worse card leaves the better, which beats some of the cards out."""


class KeepsSuit(Finding):
    """The worse card leaves `count` of the better card's suit, which is one or two."""


def takes_trick(case: Case) -> Finding | None:
    card = case.worse
    surer = case.loses(case.better) or (case.wins(card) and not case.wins(case.better))
    only_it_can = surer and case.wins_more >= 0
    if case.loses(card) or case.chance_wins(card) < HARDLY:
        return None
    if case.wins_more < WINS_MORE and not only_it_can:
        thrown = _thrown_on(case) if case.leading and not case.same_suit else None
        riskier = case.risk(card) > case.risk(case.better) + 0.5
        return thrown if riskier else None
    hearts = len(in_suit((*case.trick.cards, card), HEARTS))
    thrown = _thrown_on(case)
    queen_feared = (
        thrown and thrown.cards and case.if_worse.queen > case.if_better.queen + QUEEN_GAP
    )
    if thrown and (not hearts or queen_feared or isinstance(thrown, DeadSuit)):
        return thrown
    if hearts:
        more = case.lower(card) if suit_of(card) == HEARTS else case.out[HEARTS]
        return case.found(HeartsInTrick, case.later if more else (), hearts)
    return _takes_the_lead(case)


def _takes_the_lead(case: Case) -> Finding:
    """What is wrong with a trick that has no points so far."""
    card = case.worse
    rest = [each for each in case.view.hand if each not in (card, QUEEN_OF_SPADES)]
    if rest and min(map(case.height, rest)) >= HIGH:
        return case.found(StuckOnLead)
    if _may_throw_queen(case) and not case.points_barred:
        return case.found(QueenMayFall)
    voids = [suit for suit in (CLUBS, DIAMONDS, SPADES) if case.out[suit] and not case.mine[suit]]
    high = dangers(case, case.kept) or sorted(case.kept, key=case.height, reverse=True)
    if voids and high and case.height(high[0]) >= HIGH:
        suit = max(voids, key=lambda suit: len(case.out[suit]))
        return case.found(LeadWithVoid, cards=(high[0], case.out[suit][0]))
    if case.has_queen and card in case.top_spades:
        return case.found(SpendsTopGuard)
    if case.has_queen and len(case.guards) < WELL_GUARDED:
        return case.found(LeadWithQueen)
    if not case.leading and (guards := cover(case, card, case.kept)):
        return case.found(WinsNeedlessly, count=len(guards))
    return case.found(TakesTrick)


def _may_throw_queen(case: Case) -> bool:
    """Not a player who is known to hold a card of the worse card's suit, and so must follow."""
    suit, holders = suit_of(case.worse), case.view.holders
    following = {min(holders[card]) for card in case.out[suit] if len(holders[card]) == 1}
    return suit != SPADES and bool({*holders.get(QUEEN_OF_SPADES, ())} & {*case.later} - following)


def _thrown_on(case: Case) -> Finding | None:
    suit, view = suit_of(case.worse), case.view
    holders = view.holders.get(QUEEN_OF_SPADES, ()) if suit != SPADES else ()
    hearts = bool(case.out[HEARTS]) and suit != HEARTS
    queen = (QUEEN_OF_SPADES,) if _may_throw_queen(case) else ()
    if case.points_barred or not case.later or not (hearts or queen):
        return None
    if not case.out[suit]:
        return case.found(DeadSuit)
    shown_out = [seat for seat in case.later if suit in view.voids[seat]]
    if seats := [seat for seat in shown_out if seat in holders]:
        return case.found(VoidBehind, seats[:1], cards=queen)
    if hearts and (seats := [s for s in case.later_holders(case.out[HEARTS]) if s in shown_out]):
        return case.found(VoidBehind, seats[:1])
    if len(case.out[suit]) <= THIN and not shown_out:
        return case.found(ThinSuit, count=len(case.out[suit]), cards=queen)
    return None


def needless_throw(case: Case) -> Finding | None:
    if not case.throwing or case.same_suit:
        return None
    if case.worse == QUEEN_OF_SPADES:
        return case.found(CanWait, count=len(case.guards)) if len(case.guards) > 1 else None
    if not case.out[suit_of(case.worse)]:
        return case.found(HarmlessSuit) if case.out[suit_of(case.better)] else None
    guards = len(cover(case, case.worse, case.view.hand))
    safer = guards > len(cover(case, case.better, case.kept)) or guards > 2
    safer = safer or (case.queen_out and case.worse in case.top_spades and guards > 0)
    return case.found(CanWait, count=guards) if safer and case.height(case.worse) > LOW else None


def spends_low(case: Case) -> Finding | None:
    height, better_height = case.height(case.worse), case.height(case.better)
    low = height <= LOW or (height < HIGH and case.same_suit)
    bare = _leaves_higher(case, case.worse)
    if case.same_suit:
        wanted = case.worse < case.better
    else:
        spare_better = better_height <= LOW and not _leaves_higher(case, case.better)
        wanted = height < better_height or (case.leading and bare and spare_better)
    if not low or not wanted or case.worse == QUEEN_OF_SPADES:
        return None
    rest = [card for card in case.mine[suit_of(case.worse)] if card != case.worse][:1]
    if case.same_suit and height in map(case.height, (case.better, *rest)):
        return None
    spare = rest and len(case.lower(rest[0])) <= 1  # another is nearly as low
    if spare and not case.same_suit and better_height >= HIGH:
        return None
    on_top = better_height == case.height(case.mine[suit_of(case.better)][-1])
    draws_last = case.leading and len(case.out[suit_of(case.worse)]) == 1
    kind = BaresSuit if bare and not draws_last and case.height(rest[0]) > HIGH else SpendsLow
    return case.found(kind, count=on_top, cards=tuple(rest) if bare else ())


def _leaves_higher(case: Case, card: Card) -> bool:
    """Whether the lowest of its suit that stays beats more of the cards out than it does."""
    rest = [each for each in case.mine[suit_of(card)] if each != card]
    return bool(rest) and len(case.lower(rest[0])) > len(case.lower(card))


def keeps(case: Case) -> Finding | None:
    height, held = case.height(case.better), len(case.mine[suit_of(case.better)])
    if case.same_suit:
        return case.found(KeepsDanger) if height > case.height(case.worse) else None
    if height >= HIGH:
        return case.found(KeepsDanger)
    if held <= 2 and case.out[suit_of(case.better)] and len(case.kept) > 2:
        return case.found(KeepsSuit, count=held)
    return case.found(KeepsDanger) if case.throwing and height else None


FINDERS: tuple[Finder, ...] = (takes_trick, needless_throw, spends_low, keeps)
