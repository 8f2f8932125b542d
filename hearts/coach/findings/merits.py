"""What the better card does for this trick, and for the hand that it leaves."""

from hearts.coach.findings.base import Finding
from hearts.coach.findings.case import Case, Finder
from hearts.coach.findings.dangers import HIGH, LOW, VERY_HIGH, WELL_GUARDED, can_be_forced, dangers
from hearts.coach.findings.high_cards import (
    HighestLoser,
    LastAndFree,
    WinsAnyway,
    first_trick,
    high_now,
    lower_kept,
)
from hearts.engine.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    suit_of,
)
from hearts.engine.rules import penalty

SHOULD_LOSE = 0.35  # the most chance of the trick, for "should lose"


class StaysUnder(Finding):
    """The better card is under the best so far, and the worse is over it."""


class SurelyCheaper(StaysUnder):
    """The most that it can cost is under the least that the worse can."""


class BothLose(Finding):
    """Both are under the best so far, and the worse is higher. `count` is 1 for a close call."""


class NoHurry(BothLose):
    """The worse has so many cards under it that it could not be forced to win."""


class MayBeBeaten(Finding):
    """The better card heads the trick, and is the lower. `seats` may yet beat it."""


class LosingLead(Finding):
    """The better card heads the trick, but must lose or should. `cards` has a lower one kept."""


class LastChanceToLose(Finding):
    """The better lead must lose to the only card out of its suit, and more of that suit stay."""


class ShortSuit(Finding):
    """The better card leaves `count` of its suit. `cards` has a danger to be thrown on it."""


class ThrowsDanger(Finding):
    """The better card could win a trick later, with `count` low cards of its suit to guard it."""


class ThrowsSpare(Finding):
    """The better card cannot be forced to win, for there are enough lower ones."""


class ThrowsDeadSuit(Finding):
    """Nobody else has the better card's suit, so it could never lose the lead."""


class GivesPoint(Finding):
    """The better card is a heart, thrown on a trick."""


def _surely_cheaper(case: Case) -> bool:
    better, worse = case.if_better.bounds, case.if_worse.bounds
    return bool(better and worse and better.most < worse.least)


def following(case: Case) -> Finding | None:
    better, worse = case.better, case.worse
    if case.leading or case.throwing:
        return None
    if better < worse or worse == QUEEN_OF_SPADES:
        if worse == QUEEN_OF_SPADES and not case.heads_trick(worse):
            return None
        if not case.heads_trick(better):
            if case.heads_trick(worse):
                return case.found(SurelyCheaper if _surely_cheaper(case) else StaysUnder)
            return case.found(BothLose if can_be_forced(case, worse) else NoHurry, count=case.close)
        if better < worse and not case.wins(better):
            return case.found(MayBeBeaten, case.later_holders(case.higher(better)))
        return None
    kept = lower_kept(case)
    if case.points_barred:
        return first_trick(case)
    if not case.heads_trick(better):
        return case.found(HighestLoser, cards=kept)
    if case.loses(better):
        return case.found(LosingLead, cards=kept)
    if all(map(case.wins, case.view.legal)):
        return case.found(WinsAnyway, cards=kept)
    if not case.later and not case.pot + penalty([better]) and not case.jack_in_trick:
        return case.found(LastAndFree, cards=kept)
    return None


def short_suit(case: Case) -> Finding | None:
    """The better card shortens its suit, so that a danger can soon be thrown on that suit."""
    suit = suit_of(case.better)
    left = len(case.mine[suit]) - 1
    danger = next((card for card in dangers(case, case.kept) if suit_of(card) != suit), None)
    if danger is None or danger == case.worse or case.same_suit:
        return None
    if len(case.out[suit]) <= left + 1 or len(case.kept) < 3:
        return None  # the suit will not be led often enough
    urgent = danger == QUEEN_OF_SPADES or (case.queen_out and danger in case.top_spades)
    bare = urgent and case.leading and len(case.guards) < (WELL_GUARDED if case.has_queen else 2)
    if (
        (case.leading and not left and suit != HEARTS and not case.wins(case.better))
        or (bare and _is_quickest_void(case, left))
        or _is_aim_of_card(case, left, urgent, bare)
    ):
        return case.found(ShortSuit, count=left, cards=(danger,))
    return None


def _has_useful_void(case: Case) -> bool:
    return any(not case.mine[suit] and len(case.out[suit]) > 3 for suit in (CLUBS, DIAMONDS))


def _is_quickest_void(case: Case, left: int) -> bool:
    lengths = [len(case.mine[suit]) for suit in (CLUBS, DIAMONDS) if case.mine[suit]]
    too_long = 2 if _has_useful_void(case) else 3
    return suit_of(case.better) != SPADES and left < min([*lengths, too_long])


def _is_aim_of_card(case: Case, left: int, urgent: bool, bare: bool) -> bool:
    """False where the suit gets no shorter than the other would, or the card has a plainer use."""
    card, suit = case.better, suit_of(case.better)
    if left > 1 or (left and len(case.mine[suit_of(case.worse)]) <= 2):
        return False
    if case.leading and _has_useful_void(case):
        return False
    if suit == HEARTS and not bare and (left or case.leading or case.height(card) >= HIGH):
        return False
    if urgent:
        return True
    shown_out = any(suit in case.view.voids[seat] for seat in case.later)
    if case.leading and (shown_out or case.loses(card)):
        return False
    return not left and case.height(card) < VERY_HIGH


def throwing(case: Case) -> Finding | None:
    card, suit = case.better, suit_of(case.better)
    if not case.throwing:
        return None
    if not case.out[suit]:
        return case.found(ThrowsDeadSuit)
    if can_be_forced(case, card) and (
        case.height(card) > LOW or case.height(card) > case.height(case.worse)
    ):
        under = [each for each in case.mine[suit] if each < card and case.height(each) < VERY_HIGH]
        return case.found(ThrowsDanger, count=len(under))
    if suit == HEARTS and not case.same_suit:
        return case.found(GivesPoint)
    if len(case.mine[suit]) <= 2 and not case.same_suit:
        return case.found(ShortSuit, count=len(case.mine[suit]) - 1)
    return case.found(ThrowsSpare) if case.lower(card) and not can_be_forced(case, card) else None


def losing_lead(case: Case) -> Finding | None:
    card = case.better
    low = case.if_better.trick <= SHOULD_LOSE or (case.height(card) <= LOW and case.wins_more > 0)
    if case.throwing or not case.heads_trick(card) or case.wins(card) or not low:
        return None
    if not case.heads_trick(case.worse) and not case.loses(card):
        return None  # the other card is surer to lose
    if not case.loses(card) and max(case.height(card), case.chance_wins(card)) > HIGH:
        return None
    suit = suit_of(card)
    last_chance = len(case.out[suit]) == 1 < len(case.mine[suit]) and not case.same_suit
    if case.leading and case.loses(card) and last_chance:
        return case.found(LastChanceToLose)
    return case.found(LosingLead, cards=lower_kept(case) if case.same_suit else ())


FINDERS: tuple[Finder, ...] = (following, short_suit, throwing, losing_lead, high_now)
