"""How one card comes to take the Q♠ more often than another."""

from hearts.ai.equals import equal
from hearts.coach.findings.base import Finding
from hearts.coach.findings.case import Case, Finder
from hearts.coach.findings.dangers import WELL_GUARDED, cover
from hearts.engine.cards import QUEEN_OF_SPADES, SPADES, suit_of


class RidOfQueen(Finding):
    """The better card is the Q♠, and she must lose: to the one in `seats`, if that is sure."""


class QueenMayLose(Finding):
    """The better card is the Q♠, and one of the higher spades may beat her."""


class QueenCanWait(Finding):
    """The better lead is another card, though the Q♠ would lose to one of those in `cards`."""


class TopSpadeGoes(Finding):
    """The better card is a K♠ or A♠, which could catch her later. `count` low spades guard it.

    `seats` are still to play.
    """


class TopSpadeGoesSafely(TopSpadeGoes):
    """It heads this trick, and nobody still to play can have her."""


class SafeSpade(Finding):
    """The better card is a spade, played while holding her. `cards` are lower ones that stay."""


class HuntQueen(Finding):
    """The better card is a low spade, led while she is out. `cards` has any that could catch her.

    `seats` has her holder, if that is known, and `count` low spades are left.
    """


class QueenMustWin(Finding):
    """The better card is a lower spade, led when she is the only one out."""


class QueenInTrick(Finding):
    """She is in this trick, and the worse card would be winning it."""


class OwnQueenWins(Finding):
    """The worse card is the Q♠, and she can win this trick."""


class KeepsQueen(Finding):
    """The better card is the Q♠. After the worse, `count` other spades guard her."""


class TopSpadeExposed(Finding):
    """The worse card is a K♠ or A♠, and one of `seats` may drop her on it.

    `cards` has her if the person passed her.
    """


class DelaysHunt(Finding):
    """The worse lead is not a spade, while she is out. `seats` has her holder, if that is known."""


class LeavesHerLoose(DelaysHunt):
    """Someone who may have her has shown out of a suit already."""


class SpendsGuard(Finding):
    """The worse card is a spade that guards the one in `cards`, and it leaves `count` more."""


def rid_of_her(case: Case) -> Finding | None:
    if case.better != QUEEN_OF_SPADES or case.wins(case.better):
        return None
    if loses := case.proofs[case.better].loses:
        return case.found(RidOfQueen, loses.takers if len(loses.takers) == 1 else ())
    return case.found(QueenMayLose)


def she_can_wait(case: Case) -> Finding | None:
    waits = case.leading and case.has_queen and case.better != QUEEN_OF_SPADES
    if not waits or not case.cannot_win(QUEEN_OF_SPADES) or not case.lower(case.better):
        return None
    return case.found(QueenCanWait, cards=case.out[SPADES])


def top_spade_goes(case: Case) -> Finding | None:
    if not case.queen_out or case.better not in case.top_spades:
        return None
    safe = case.heads_trick(case.better) and not case.queen_to_come
    return case.found(
        TopSpadeGoesSafely if safe else TopSpadeGoes, case.later, count=len(case.guards)
    )


def safe_spade(case: Case) -> Finding | None:
    card = case.better
    if not case.has_queen or case.throwing or suit_of(card) != SPADES or card == QUEEN_OF_SPADES:
        return None
    lower = tuple(
        guard for guard in case.guards if guard < card and not equal(case.view, guard, card)
    )
    if case.loses(card) or case.pot or case.wins_more > 0 or not lower:
        return None
    return case.found(SafeSpade, cards=lower[:2])


def hunt(case: Case) -> Finding | None:
    if not case.leading or not case.queen_out or case.better not in case.guards:
        return None
    if case.out[SPADES] == (QUEEN_OF_SPADES,):
        return case.found(QueenMustWin)
    left = len(case.guards) - 1
    if _outlasts_hunt(case):
        return None
    if (case.top_spades and left < 2) or (case.same_suit and case.worse in case.guards):
        return None
    holder = (case.queen_holder,) if case.queen_holder else ()
    return case.found(HuntQueen, holder, left, case.top_spades[-1:])


def _outlasts_hunt(case: Case) -> bool:
    """Whether one player has every spade out, and so a guard for each that the person can lead."""
    holders = {seat for card in case.out[SPADES] for seat in case.view.holders[card]}
    return len(holders) == 1 and len(case.out[SPADES]) > len(case.guards)


def delays_hunt(case: Case) -> Finding:
    holders = case.view.holders[QUEEN_OF_SPADES]
    loose = any(case.view.voids[seat] for seat in holders)
    return case.found(LeavesHerLoose if loose else DelaysHunt, holders if len(holders) == 1 else ())


def in_the_trick(case: Case) -> Finding | None:
    exposed = QUEEN_OF_SPADES in case.trick.cards and not case.loses(case.worse)
    return case.found(QueenInTrick) if exposed and case.wins_more > 0 else None


def own_queen(case: Case) -> Finding | None:
    exposed = case.worse == QUEEN_OF_SPADES and not case.loses(case.worse)
    return case.found(OwnQueenWins) if exposed else None


def keeps_her(case: Case) -> Finding | None:
    if case.better != QUEEN_OF_SPADES or case.wins(case.better):
        return None
    return case.found(KeepsQueen, count=len({*case.mine[SPADES]} - {case.better, case.worse}))


def top_spade_exposed(case: Case) -> Finding | None:
    better, worse = (
        card in case.top_spades and not case.loses(card) for card in (case.better, case.worse)
    )
    if better or not worse or not case.queen_to_come:
        return None
    seats = [seat for seat in case.later if seat in case.view.holders[QUEEN_OF_SPADES]]
    passed = (QUEEN_OF_SPADES,) if QUEEN_OF_SPADES in case.view.passed else ()
    return case.found(TopSpadeExposed, seats, cards=passed)


def spends_guard(case: Case) -> Finding | None:
    guarded = (QUEEN_OF_SPADES,) if case.has_queen else case.top_spades[:1] * case.queen_out
    if not guarded or suit_of(case.better) == SPADES or not case.out[SPADES]:
        return None
    guards = cover(case, guarded[0], case.view.hand)
    spades_out = len(case.out[SPADES]) - case.leading  # a lead draws at least one
    if case.worse not in guards or len(guards) > min(WELL_GUARDED + 1, spades_out):
        return None
    return case.found(SpendsGuard, count=len(guards) - 1, cards=guarded)


MERITS: tuple[Finder, ...] = (rid_of_her, she_can_wait, top_spade_goes, safe_spade, hunt)
FLAWS: tuple[Finder, ...] = (in_the_trick, own_queen, keeps_her, top_spade_exposed, spends_guard)
