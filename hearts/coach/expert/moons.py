"""Reasons that come from the moon: trying for it, and stopping it."""

from collections.abc import Iterator

from hearts.ai.reasons import Reason
from hearts.cards import HEARTS, SEAT_NAMES, label, suit_of
from hearts.coach.expert.case import TELLING_GAP, Case, percent
from hearts.phrases import listed_cards
from hearts.rules import is_penalty

REASONS = (
    Reason.PASS_FOR_MOON,
    Reason.MOON_LEAD_WINNER,
    Reason.MOON_LEAD_HIGH,
    Reason.MOON_TAKE,
    Reason.MOON_KEEP_WINNERS,
)
WORTH_TRYING = 0.1  # below this chance, the plan is to give up at the first bad sign
IN_SIGHT = 0.3  # a hand this strong is heading for the moon, whatever the plan is called


def is_shooting(case: Case) -> bool:
    count, estimate, rival = case.count, case.estimate, case.rival
    if estimate.own_moon < WORTH_TRYING or any(count.view.taken[1:]) or count.penalties_gone:
        return False
    explains = rival is not None and estimate.own_moon - rival.own_moon >= TELLING_GAP
    return estimate.shooting or explains or estimate.own_moon >= IN_SIGHT


def shooting(case: Case) -> Iterator[str]:
    count, card, chance = case.count, case.card, percent(case.estimate.own_moon)
    if count.view.passing:
        cards = listed_cards(case.estimate.cards)
        yield f"Pass {cards} and try for all 26 points: your chance is {chance}."
        return
    if not count.trick.cards:
        if not count.higher(card):
            yield case.say(Reason.MOON_LEAD_WINNER)
        elif not is_penalty(card):
            yield (
                f"Try for all 26 points: lead the {case.name} now, "
                "while losing a trick may do no harm."
            )
    elif count.heads_trick(card):
        yield case.say(Reason.MOON_TAKE)
    elif not count.pot and not is_penalty(card) and (case.above or count.higher(card)):
        yield case.say(Reason.MOON_KEEP_WINNERS)
    yield f"Play the {case.name} and try for all 26 points: your chance is {chance}."


def stopping(case: Case) -> Iterator[str]:
    count, card, rival = case.count, case.card, case.rival
    seat, trick = count.sole_taker, count.trick
    if count.view.passing or not rival or count.penalties_gone:
        return
    # Early on, one player has every point as a matter of course: it must make a difference.
    if rival.their_moon - case.estimate.their_moon < TELLING_GAP / 2:
        return
    if seat and not trick.cards:
        if suit_of(card) == HEARTS and not count.higher(card):
            yield case.say(Reason.STOP_BY_LEADING, seat)
    elif seat:
        may_win = seat in (trick.winner, *count.later)
        if may_win and count.pot and count.heads_trick(card):
            yield case.say(Reason.STOP_BY_TAKING, seat)
        if not may_win and is_penalty(card) and suit_of(card) != trick.suit:
            yield case.say(Reason.STOP_BY_GIVING, seat)
    spared = rival.cards[0]
    if seat and spared > card and suit_of(spared) == HEARTS and count.lower(spared):
        yield (
            f"{SEAT_NAMES[seat]} has every point so far: "
            f"play the {case.name} and keep your {label(spared)} to stop a moon."
        )
    if rival.their_moon - case.estimate.their_moon >= TELLING_GAP:
        yield (
            f"The risk of a moon against you is {percent(case.estimate.their_moon)} "
            f"with the {case.name}, but {percent(rival.their_moon)} with the {label(spared)}."
        )
