"""What can be said for any card that follows suit."""

from collections.abc import Iterator

from hearts.ai.reasons import Reason
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SEAT_NAMES, SPADES, label
from hearts.coach.expert.case import Case
from hearts.phrases import counted


def sentences(case: Case) -> Iterator[str]:
    count, card = case.count, case.card
    if count.points_barred and not count.pot and not case.above:
        yield (
            "Points are barred from the first trick, "
            f"so it is a safe time to use up your {case.name}."
        )
    if card < count.trick.best:
        yield from _losing(case)
    elif card != QUEEN_OF_SPADES:
        yield from _winning(case)
    elif count.may_be_beaten(card):
        yield "Play the Q♠: someone still to play may have to beat her with a higher spade."
    else:
        yield "Nobody can beat your Q♠, so playing her takes her 13 points now."


def _losing(case: Case) -> Iterator[str]:
    count, trick, name = case.count, case.count.trick, case.name
    best = f"{SEAT_NAMES[trick.winner]}’s {label(trick.best)}"
    if case.card == QUEEN_OF_SPADES:
        yield case.say(Reason.DROP_QUEEN)
    if QUEEN_OF_SPADES in trick.cards:
        yield case.say(Reason.UNDER_QUEEN)
    if spared := [card for card in case.above if card < trick.best]:
        yield from case.queen_risk()
        yield (
            f"Your {name} loses to {best}, "
            f"and you keep your {label(spared[-1])} in case you need a trick."
        )
    elif case.held[-1] > trick.best:
        if count.pot and not count.jack_in_trick:
            yield (
                f"This trick has {counted(count.pot, 'point')}, "
                f"so stay under {best} with your {name}."
            )
        for seat in count.later:
            if trick.suit in count.view.voids[seat] and trick.suit != HEARTS:
                yield case.say(Reason.UNDER_BEFORE_DISCARD, seat)
        if count.later and count.queen_to_come and not count.points_barred:
            yield f"The Q♠ could still fall on this trick, so stay under {best} with your {name}."
        yield f"Stay under {best} with your {name}, so that someone else has to lead next."
    if case.card == count.under(case.held)[-1]:
        yield case.say(Reason.HIGHEST_LOSER)
    if case.below:
        yield f"Your {name} still loses to {best}, and keeps your {label(case.below[0])} for later."
    yield f"Your {name} loses to {best}, so you cannot win this trick."


def _winning(case: Case) -> Iterator[str]:
    count, name = case.count, case.name
    best, under = label(count.trick.best), count.under(case.held)
    if not count.later and not count.pot and not case.above:
        yield case.say(Reason.FREE_LAST_PLACE)
    if count.trick.suit == SPADES:
        yield from _spade(case)
    if not under and not count.may_be_beaten(case.held[0]):
        if case.above:
            yield (
                f"You win this trick anyway: the {name} is enough, "
                f"and you keep your {label(case.above[-1])}."
            )
        yield case.say(Reason.WINS_ANYWAY)
    if under and count.pot:
        yield from case.queen_risk()
        points = counted(count.pot + (count.trick.suit == HEARTS), "point")
        yield (
            f"Risk {points} now with your {name}, "
            f"and keep your {label(under[0])} to lose a later trick."
        )
    if case.below:
        if not count.pot and count.trick.suit != HEARTS:
            yield case.say(Reason.HIGH_WHILE_SAFE, kept=case.held[0])
        yield (
            f"You cannot get under the {best}, "
            f"so use up your {name} and keep your {label(case.held[0])}."
        )
    if not case.above:
        yield f"You cannot get under the {best}, so play the {name} and hope that it is beaten."
    yield f"You cannot get under the {best}, so play low: someone may beat your {name}."


def _spade(case: Case) -> Iterator[str]:
    count, card = case.count, case.card
    if count.has_queen:
        if card > QUEEN_OF_SPADES and not count.pot:
            yield case.say(Reason.SPADE_WHILE_HOLDING_QUEEN)
        if count.trick.best < QUEEN_OF_SPADES:
            yield case.say(Reason.NOT_OWN_QUEEN)
    elif count.queen_to_come:
        if card < QUEEN_OF_SPADES and count.top_spades:
            yield (
                "The Q♠ could still fall on this trick, "
                f"and your {case.name} is too low to catch her."
            )
    elif count.queen_out and card > QUEEN_OF_SPADES:
        yield f"Nobody still to play can have the Q♠, so get rid of your {case.name} now."
