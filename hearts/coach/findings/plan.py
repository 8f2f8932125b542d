"""What matters for the rest of the hand, once the hinted cards have gone. It needs no network."""

from collections.abc import Iterator
from itertools import islice

from hearts.ai import steady
from hearts.ai.counting import Count
from hearts.ai.reasons import Reason
from hearts.ai.stakes import is_late
from hearts.coach.findings import lines
from hearts.coach.findings.case import proofs_of, totals_of
from hearts.coach.findings.dangers import (
    HIGH,
    LOW,
    VERY_HIGH,
    can_be_forced,
    cover,
    dangers,
    losers,
    ways_out,
    winners,
)
from hearts.coach.findings.lines import Line
from hearts.coach.findings.moons import WATCHED
from hearts.engine.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    TWO_OF_CLUBS,
    Card,
    Cards,
    Suit,
    in_suit,
    suit_of,
)
from hearts.engine.rules import is_penalty, penalty
from hearts.engine.view import OTHERS, View

LINES = 3
EARLY = 4  # tricks, for which the pass received still tells something
CLEAR_LEAD = 10  # points
FEW_POINTS = 2
LAST_FEW = 3  # cards, with which only the next leader’s suits matter
_SHOOTING = (
    Reason.PASS_FOR_MOON,
    Reason.MOON_LEAD_WINNER,
    Reason.MOON_LEAD_HIGH,
    Reason.MOON_TAKE,
    Reason.MOON_KEEP_WINNERS,
)


def plan_lines(view: View, hinted: Cards) -> tuple[Line, ...]:
    count, kept = Count(view), tuple(card for card in view.hand if card not in hinted)
    if view.all_points_fallen:
        return (lines.NothingLeft(),)
    if not view.passing:
        proofs = proofs_of(view)
        proved = proofs[hinted[0]]
        if proved.sure_moon and proved.card in proofs.moon_cards:
            return (lines.RunTheMoon(proved.sure_moon.run[:3]),)
        if proved.takes_the_rest:
            return (lines.RestAreYours(),)
        if proved.no_more_tricks and not count.jack_live:
            stop = () if proved.no_more_tricks.forced else _stop_moon(count, hinted, kept)
            return stop or (lines.StayUnder(count=proved.no_more_tricks.forced),)
    if len(kept) < 2:
        return (lines.LastTrick(kept),)
    if _shoots(count, hinted, kept):
        risks = losers(count, kept)[:2]
        return (
            lines.TryForMoon(winners(count, kept)[:3]),
            *([lines.MoonLosers(risks)] if risks else []),
        )
    said = [*_stop_moon(count, hinted, kept)]
    danger = _danger(count, hinted, kept, stoppers=said[0].cards if said else ())
    left = tuple(card for card in (*kept, *view.unseen) if is_penalty(card))
    if not said and penalty(left) <= FEW_POINTS and not count.jack_live:
        if not left:
            return (lines.LastPoints(),)
        return (lines.FewPointsLeft(count=len(left)), *_on_lead(count, hinted, kept, Line()))
    if not said or not isinstance(danger, lines.NoDanger):  # to stay under would help the moon
        said.append(danger)
    said += _on_lead(count, hinted, kept, danger)
    said += islice(_others(count, hinted, kept), 1)
    return tuple(said[:LINES])


def _exits(count: Count, hinted: Cards, kept: Cards) -> Cards:
    """Not a heart that may not be led, nor a spade that is needed as a guard."""
    broken = count.broken_after(hinted[0])
    guarding = QUEEN_OF_SPADES in kept or (count.queen_out and {*kept} & {*count.top_spades})
    barred = [HEARTS] * (not broken) + [SPADES] * bool(guarding)
    led_later = tuple(card for card in kept if card != TWO_OF_CLUBS)
    spent = _running_out(count, hinted)
    exits = [card for card in ways_out(count, led_later) if suit_of(card) not in (*barred, spent)]
    only_guards = {cover(count, card, kept) for card in dangers(count, kept)}
    return tuple([card for card in exits if (card,) not in only_guards] or exits)[:2]


def _running_out(count: Count, hinted: Cards) -> Suit | None:
    """The suit of this trick, if it may draw every card that is out."""
    led = suit_of((*count.trick.cards, *hinted)[0])
    return led if not count.view.passing and 0 < len(count.out[led]) <= len(count.later) else None


def _shoots(count: Count, hinted: Cards, kept: Cards) -> bool:
    """Whether the hinted cards are those of someone who is trying for the moon."""
    view = count.view
    if any(view.taken[1:]):
        return False
    if view.passing:
        hearts = in_suit(kept, HEARTS)
        strong = 2 * sum(count.height(card) > VERY_HIGH for card in kept) > len(kept)
        return (
            strong
            and len(winners(count, hearts)) > 1
            and max(map(count.height, hinted)) < VERY_HIGH
        )
    card = hinted[0]
    if 0 not in proofs_of(view)[card].shooters:
        return False
    choice = steady.by_rule(view)
    if choice.reason in _SHOOTING and choice.cards == hinted:
        return True
    grabs = (
        count.wins(card) and count.pot + penalty(hinted) and not all(map(count.wins, view.legal))
    )
    runs = (
        view.taken[0]
        and not view.trick.cards
        and count.wins(card)
        and not all(map(count.wins, view.legal))
    )
    return bool(grabs or runs) and 2 * len(winners(count, kept)) >= len(kept)


def _stop_moon(count: Count, hinted: Cards, kept: Cards) -> tuple[Line, ...]:
    view, seat = count.view, count.sole_taker
    if not seat or view.taken[seat] < WATCHED or view.taken[seat] == penalty([QUEEN_OF_SPADES]):
        return ()
    if seat not in proofs_of(view)[hinted[0]].shooters:
        return ()
    hearts = [card for card in in_suit(kept, HEARTS)[-1:] if count.height(card) >= HIGH]
    stoppers = [c for c in (*hearts, *winners(count, kept)) if count.lower(c)]
    stopper = tuple(card for card in stoppers if card != QUEEN_OF_SPADES)[:1]
    return (lines.StopMoon(stopper, penalty(kept), seat),)


def _danger(count: Count, hinted: Cards, kept: Cards, stoppers: Cards) -> Line:
    lone_club = count.view.passing and len(in_suit(kept, CLUBS)) == 1  # it goes on the first trick
    spent = CLUBS if lone_club else _running_out(count, hinted)
    found = [card for card in dangers(count, kept) if card not in stoppers]
    found = [card for card in found if suit_of(card) != spent or card == QUEEN_OF_SPADES]
    if not found:
        return _no_danger(count, kept)
    worst = found[0]
    spade = suit_of(worst) == SPADES and (count.queen_out or count.has_queen)
    second = [card for card in found if suit_of(card) != suit_of(worst)]
    if spade:
        second = [card for card in second if not count.higher(in_suit(kept, suit_of(card))[0])]
    cards, guards = (worst, *second[:1]), len(cover(count, worst, kept))
    if worst == QUEEN_OF_SPADES and worst in count.view.legal and not count.heads_trick(worst):
        return lines.QueenWaits(cards, guards)
    suit = _suit_to_throw_on(count, hinted, kept, worst)
    kind = lines.Danger
    risky = suit_of(worst) == HEARTS or any(suit_of(worst) in each for each in count.view.voids[1:])
    if suit is None and not (spade or risky or count.higher(worst)):
        kind = lines.DangerOnTop
    elif suit is not None and not in_suit(kept, suit):
        kind = lines.DangerAfterPass if count.view.passing else lines.DangerOnVoid
    guarded = worst == QUEEN_OF_SPADES and guards >= len(count.out[SPADES])
    return kind(cards, guards, suit=suit, guarded=guarded)


def _no_danger(count: Count, kept: Cards) -> Line:
    guarded = [card for card in kept if can_be_forced(count, card) and cover(count, card, kept)]
    catchers = count.top_spades if count.queen_out or count.has_queen else ()
    if count.queen_out:  # a lower spade is then a guard
        guarded = [card for card in guarded if card not in count.guards]
    guarded += [card for card in catchers if card in kept and cover(count, card, kept)]
    top = max(guarded, key=lambda card: (card in catchers, count.height(card), card), default=None)
    if top is None:
        return lines.NoDanger()
    voids = [s for s in SUITS if not in_suit(kept, s) and len(count.out[s]) > len(OTHERS)]
    suit = max(voids, key=lambda suit: (suit != HEARTS, len(count.out[suit])), default=None)
    kind = lines.NoDangerYet if count.view.passing else lines.NoDanger
    return kind((top,), len(cover(count, top, kept)), suit=suit)


def _suit_to_throw_on(count: Count, hinted: Cards, kept: Cards, danger: Card) -> Suit | None:
    """The shortest that others will still be leading once the person is out of it."""
    view, lengths = count.view, {suit: len(in_suit(kept, suit)) for suit in SUITS}
    loses = proofs_of(view)[hinted[0]].loses if len(kept) <= LAST_FEW else None
    suits = [
        suit
        for suit in SUITS
        if suit != suit_of(danger)
        and any(suit not in view.voids[seat] for seat in (loses.takers if loses else OTHERS))
        and lengths[suit] <= (2 if suit in (CLUBS, DIAMONDS) else 0)
        and len(count.out[suit])
        > 3 * lengths[suit] + (suit == suit_of(hinted[0])) * len(count.later)
    ]
    unled = None if view.rules.hearts_broken(view.tricks) else HEARTS
    return min(
        suits, key=lambda suit: (suit == unled, lengths[suit], -len(count.out[suit])), default=None
    )


def _on_lead(count: Count, hinted: Cards, kept: Cards, danger: Line) -> tuple[Line, ...]:
    """One lead if the hinted card is sure to win, and otherwise the ways off lead."""
    exits, suit = _exits(count, hinted, kept), suit_of(hinted[0])
    if not count.view.passing and proofs_of(count.view)[hinted[0]].wins:
        short = in_suit(kept, danger.suit)[-1:] if danger.suit is not None else ()
        spades = in_suit(kept, SPADES)
        hunt = spades[-1:] if count.queen_out and spades[-1:] < (QUEEN_OF_SPADES,) else ()
        urgent = short if danger.cards and suit_of(danger.cards[0]) == SPADES else ()
        if lead := urgent or hunt or exits[:1]:
            return (lines.ThenLead(lead),)
        if not count.out[suit] and in_suit(kept, suit):
            return (lines.DeadSuit(suit=suit),)
    if exits:
        return (lines.WaysOut(exits),)
    return (lines.NoWayOut(),) if min(map(count.height, kept)) > VERY_HIGH else ()


def _others(count: Count, hinted: Cards, kept: Cards) -> Iterator[Line]:
    view, totals = count.view, totals_of(count.view)
    led = None if view.passing or view.trick.cards else suit_of(hinted[0])
    rival, second, last = sorted(OTHERS, key=totals.__getitem__)
    clear = is_late(view.scores, view.rules) and totals[second] - totals[rival] >= CLEAR_LEAD
    clear = clear and rival != count.sole_taker  # more points would help that player's moon
    can_fall = view.rules.halving or count.jack_live or sum(map(bool, view.taken)) < 2
    if not view.rules.hands and max(totals) >= view.rules.target and not can_fall:
        yield lines.LastHand(count=totals[rival], seat=rival)
    room = view.rules.target - totals[last]
    behind = totals[0] > totals[rival] and not view.rules.hands
    if behind and 0 < room <= penalty(kept):
        yield lines.SpareSeat(count=totals[last], seat=last)
    if clear and QUEEN_OF_SPADES in kept:
        yield lines.FeedRival(count=totals[rival], seat=rival)
    for seat in OTHERS:
        for suit in sorted(view.voids[seat] - {led, HEARTS}):
            if count.out[suit] and any(
                count.height(card) > LOW for card in in_suit(kept, suit)[:1]
            ):
                yield lines.AvoidSuit(seat=seat, suit=suit)
    spades = in_suit(kept, SPADES)
    if count.queen_out and spades and spades[-1] < QUEEN_OF_SPADES and led in (None, SPADES):
        yield lines.QueenIsOut(spades[-2:])
    giver = view.direction.giver(0)
    for suit in (CLUBS, DIAMONDS):
        given = len(in_suit(view.received, suit))
        if given > 1 and len(view.tricks) <= EARLY and suit not in view.voids[giver]:
            yield lines.MayBeShort(count=given, seat=giver, suit=suit)
    if clear and penalty(kept) > FEW_POINTS:
        yield lines.FeedRival(count=totals[rival], seat=rival)
