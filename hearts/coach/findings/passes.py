"""Two passes compared, by the cards that are in one and not in the other."""

from dataclasses import dataclass, replace

from hearts.coach.findings.case import Case
from hearts.coach.findings.causes import WORTH_NAMING, Cause, biggest_cause
from hearts.coach.findings.dangers import WELL_GUARDED
from hearts.coach.findings.moons import REAL
from hearts.coach.findings.pass_dangers import HIGH_RANK, SHORT
from hearts.engine.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    Cards,
    Suit,
    in_suit,
    rank_of,
    suit_of,
)

MOON_CARDS = 4  # queens or better, in a hand that is called strong


@dataclass(frozen=True)
class PassFinding:
    """Why one pass is better than another. The kinds are named for what the worse one does."""

    kept: Cards  # by the worse pass, and passed by the better
    given: Cards  # by the worse pass, and kept by the better
    cards: Cards = ()
    count: int = 0
    emptied: tuple[Suit, ...] = ()  # by the better pass alone
    shortened: Cards = ()  # what it leaves of a suit that it shortens to one or two


class KeepsQueen(PassFinding):
    """It keeps the Q♠, with `count` other spades."""


class KeepsTopSpades(PassFinding):
    """It keeps `cards`, which can catch the Q♠, with `count` lower spades."""


class GivesShelter(PassFinding):
    """It passes the low spades in `cards`, and leaves `count`."""


class GivesGuardedQueen(PassFinding):
    """It passes the Q♠, from a hand with `count` spades."""


class GivesQueenKeepsTop(PassFinding):
    """It passes the Q♠ from `count` spades, and keeps `cards`, which can then catch her."""


class GivesGuardedTop(PassFinding):
    """It passes `cards`, a K♠ or A♠ that has `count` low spades."""


class GivesGuardedHigh(PassFinding):
    """It passes `cards`, high ones of a suit that has `count` low ones."""


class KeepsSuit(PassFinding):
    """It keeps `cards`, of a suit that the better pass leaves `count` of."""


class KeepsHighCards(PassFinding):
    """It keeps `cards`, high ones of a suit, with `count` cards of it under a nine."""


class GivesLowCards(PassFinding):
    """It passes `cards`, which hardly any card is under."""


class HelpsTheirMoon(PassFinding):
    """It makes another's moon likelier. `cards` has the high heart that it passes."""


class SpoilsOwnMoon(PassFinding):
    """It makes the person's own moon less likely. `cards` are high ones that it passes."""


class LosesJack(PassFinding):
    """It wins the J♦ less often."""


class CostsMore(PassFinding):
    """It costs about `count` points more, for no one cause."""


def compare_passes(case: Case) -> PassFinding:
    emptied = tuple(
        suit
        for suit in (CLUBS, DIAMONDS, HEARTS)
        if not in_suit(case.kept, suit) and {*case.mine[suit]} - {*case.if_worse.cards}
    )
    shortened = [
        left
        for suit in (CLUBS, DIAMONDS)
        if 0 < len(left := in_suit(case.kept, suit)) <= SHORT
        and len(left) < len({*case.mine[suit]} - {*case.if_worse.cards})
    ]
    return replace(
        _difference(case), emptied=emptied, shortened=min(shortened, key=len, default=())
    )


def _difference(case: Case) -> PassFinding:
    better, worse, cause = case.if_better, case.if_worse, biggest_cause(case)
    kept = tuple(card for card in better.cards if card not in worse.cards)
    given = tuple(card for card in worse.cards if card not in better.cards)
    tops = tuple(card for card in case.top_spades if card not in worse.cards)
    if QUEEN_OF_SPADES in given and tops:
        return GivesQueenKeepsTop(kept, given, tops, len(case.mine[SPADES]))
    return (
        _own_moon(case, kept, given, cause)
        or (_their_moon(case, kept, given) if cause is Cause.THEIR_MOON else None)
        or (LosesJack(kept, given) if cause is Cause.JACK else None)
        or _safety(case, kept, given, cause)
        or CostsMore(kept, given, count=max(1, round(worse.loss - better.loss)))
    )


def _high(cards: Cards) -> Cards:
    return tuple(card for card in cards if rank_of(card) >= HIGH_RANK)


def _own_moon(case: Case, kept: Cards, given: Cards, cause: Cause) -> PassFinding | None:
    chance, high = case.if_better.own_moon, _high(given)
    honours = sum(rank_of(card) >= rank_of(QUEEN_OF_SPADES) for card in case.kept)
    keeps_tops = high and max(map(rank_of, kept)) < min(map(rank_of, high))
    tries = chance >= max(WORTH_NAMING, 2 * case.if_worse.own_moon) and keeps_tops
    strong = cause is Cause.OWN_MOON and chance >= REAL and honours >= MOON_CARDS
    if strong or (tries and honours >= MOON_CARDS - 1):
        return SpoilsOwnMoon(kept, given, high)
    return None


def _their_moon(case: Case, kept: Cards, given: Cards) -> PassFinding | None:
    """Not where the heart was safe to keep, or a suit could be emptied: those are plainer."""
    hearts, shape = in_suit(_high(given), HEARTS), _shape(case, kept, given)
    empties = isinstance(shape, KeepsSuit) and not shape.count
    if not hearts or empties or _needless(case, kept, given):
        return None
    return HelpsTheirMoon(kept, given, hearts[-1:])


def _safety(case: Case, kept: Cards, given: Cards, cause: Cause) -> PassFinding | None:
    """The spades, high cards that were safe, or the hand's shape: whichever matters most here."""
    spades, shape = _spades(case, kept, given), _shape(case, kept, given)
    needless = _needless(case, kept, given)
    if not spades:
        return needless or shape
    if not isinstance(spades, GivesShelter):
        spades_first = cause is Cause.QUEEN or isinstance(spades, GivesGuardedQueen)
        return spades if spades_first else (shape or spades)
    if spades.count < WELL_GUARDED:
        return spades
    # A low spade is hardly missed unless it had a high one to guard.
    keeps_top = any(card not in case.if_worse.cards for card in case.top_spades)
    guarding = keeps_top or (case.has_queen and QUEEN_OF_SPADES not in given)
    return needless or (spades if cause is Cause.QUEEN and guarding else (shape or spades))


def _needless(case: Case, kept: Cards, given: Cards) -> PassFinding | None:
    """High cards that were passed, though they were safe behind low ones."""
    tops = tuple(card for card in given if card in case.top_spades)
    if tops and len(case.guards) > WELL_GUARDED:
        return GivesGuardedTop(kept, given, tops, len(case.guards))
    for suit in (HEARTS, DIAMONDS, CLUBS):
        high = tuple(card for card in in_suit(given, suit) if rank_of(card) >= HIGH_RANK)
        low = sum(rank_of(card) < HIGH_RANK for card in in_suit(case.kept, suit))
        if high and low >= WELL_GUARDED and not in_suit(kept, suit):
            return GivesGuardedHigh(kept, given, high, low)
    return None


def _spades(case: Case, kept: Cards, given: Cards) -> PassFinding | None:
    passed = case.if_worse.cards
    guards = {*case.guards} - {*passed}
    if QUEEN_OF_SPADES in kept:
        return KeepsQueen(kept, given, count=len(guards | ({*case.top_spades} - {*passed})))
    keeps_queen = case.has_queen and QUEEN_OF_SPADES not in passed
    if not keeps_queen and (tops := tuple(card for card in kept if card in case.top_spades)):
        return KeepsTopSpades(kept, given, tops, len(guards))
    if QUEEN_OF_SPADES in given and len(case.mine[SPADES]) > WELL_GUARDED:
        return GivesGuardedQueen(kept, given, count=len(case.mine[SPADES]))
    if low := tuple(card for card in given if card in case.guards):
        return GivesShelter(kept, given, low, len(guards))
    return None


def _shape(case: Case, kept: Cards, given: Cards) -> PassFinding | None:
    left = {
        suit: len(in_suit(case.kept, suit)) for suit in (CLUBS, DIAMONDS) if in_suit(kept, suit)
    }
    short = [
        s
        for s in sorted(left, key=left.__getitem__)
        if len(in_suit(kept, s)) > len(in_suit(given, s))
    ]
    if short and not left[short[0]]:
        return KeepsSuit(kept, given, in_suit(kept, short[0]), left[short[0]])
    if in_suit(kept, HEARTS) and not in_suit(case.kept, HEARTS) and rank_of(max(kept)) < HIGH_RANK:
        return KeepsSuit(kept, given, in_suit(kept, HEARTS))
    staying = [card for card in case.view.hand if card not in case.if_worse.cards]
    low = [card for card in staying if rank_of(card) < HIGH_RANK]
    if high := [card for card in kept if rank_of(card) >= HIGH_RANK and suit_of(card) != SPADES]:
        suit = min(map(suit_of, high), key=lambda suit: (len(in_suit(low, suit)), -suit))
        return KeepsHighCards(kept, given, in_suit(high, suit), len(in_suit(low, suit)))
    if short and left[short[0]] <= SHORT:
        return KeepsSuit(kept, given, in_suit(kept, short[0]), left[short[0]])
    spades = tuple(card for card in given if card in case.top_spades)
    if spades and len(case.guards) > 1:
        return GivesGuardedTop(kept, given, spades, len(case.guards))
    lowest = tuple(card for card in given if len(case.lower(card)) <= 2)
    return GivesLowCards(kept, given, lowest) if lowest else None
