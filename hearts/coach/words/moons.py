"""Moons, theirs and the person's. Their chances are rough, so no figure is given."""

from hearts.coach.findings import moons
from hearts.coach.findings.base import Fate, Finding, Turn
from hearts.coach.words.common import (
    NAMED,
    Flaw,
    Merit,
    how_high,
    moon_needs,
    moon_threat,
    try_for_moon,
)
from hearts.engine.cards import Cards, suit_of
from hearts.text import SILENCE, Message, _, joined, ngettext


def words(finding: Finding) -> Merit | Flaw | None:
    better, worse = finding.better.card, finding.worse.card
    match finding:
        case moons.AllowsMoon():
            threat = _threat(finding)
            return Flaw(
                joined(threat, _("The {card} makes that easier.", card=worse)),
                joined(threat, _("The {card} would have made that easier.", card=worse)),
            )
        case moons.TheirMoon():
            does, would = _stopping(finding)
            return Merit(joined(_threat(finding), does), would)
        case moons.SureMoon():
            how = _how_sure(finding)
            return Merit(
                joined(_("You can shoot the moon for certain."), how),
                joined(_("The {card} would have made the moon certain.", card=better), how),
            )
        case moons.OwnMoon():
            hope, how = _strength(finding), _shooting(finding)
            would = _("The {card} would have kept up the try.", card=better)
            return Merit(
                joined(how, hope),
                joined(would, SILENCE if isinstance(finding, moons.WinsForMoon) else how, hope),
            )
        case moons.DrawsStopper(cards=(heart,)):
            would = _("The {card} would have kept up the try.", card=better)
            return Merit(moon_needs(heart), joined(would, moon_needs(heart)))
        case moons.EndsOwnMoon() if finding.worse.fate is Fate.LOSES:
            return Flaw(
                _("The {card} must lose, so you cannot shoot the moon.", card=worse),
                _("The {card} would have lost this trick, and the moon with it.", card=worse),
            )
        case moons.EndsOwnMoon():
            return Flaw(
                _("The {card} ends your chance to shoot the moon.", card=worse),
                _("The {card} would have ended your chance to shoot the moon.", card=worse),
            )
        case moons.WeakensMoon() if finding.turn is Turn.LEAD and _only_worse_loses(finding):
            cost = _("One point thrown on that trick would end your chance to shoot the moon.")
            return Flaw(
                joined(_("The {card} must lose.", card=worse), cost),
                joined(_("The {card} would have been sure to lose.", card=worse), cost),
            )
        case moons.WeakensMoon():
            return Flaw(
                _("The {card} puts your chance to shoot the moon at risk.", card=worse),
                _("The {card} would have done less for the moon.", card=worse),
            )
    return None


def _only_worse_loses(finding: Finding) -> bool:
    return finding.worse.fate is Fate.LOSES and finding.better.fate is not Fate.LOSES


def _strength(finding: moons.OwnMoon) -> Message:
    """What in the hand makes the moon worth a try."""
    winners, losers = finding.cards, finding.others
    if not losers:
        return _("All your cards should win, so try to shoot the moon.")
    if len(losers) <= NAMED < len(winners):
        return _("All but your {cards} should win, so try to shoot the moon.", cards=losers)
    if long := finding.long_suit:
        return ngettext(
            "With {count} {suit:one} headed by the {card}, try to shoot the moon.",
            "With {count} {suit} headed by the {card}, try to shoot the moon.",
            len(long),
            suit=suit_of(long[0]),
            card=max(long),
        )
    return moon_hope(finding.count, winners)


def moon_hope(taken: int, winners: Cards) -> Message:
    if len(winners) < 2:
        return (
            _("You have every point so far, so try to shoot the moon.") if taken else try_for_moon()
        )
    if taken:
        return ngettext(
            "You have every point so far and {count} more winner, so try to shoot the moon.",
            "You have every point so far and {count} more winners, so try to shoot the moon.",
            len(winners),
        )
    return ngettext(
        "With {count} winner in hand, try to take every point and shoot the moon.",
        "With {count} winners in hand, try to take every point and shoot the moon.",
        len(winners),
    )


def _threat(finding: Finding) -> Message:
    (seat,) = finding.seats
    if finding.count:
        return moon_threat(seat)
    return _("{seat} is taking the first points, and may shoot the moon.", seat=seat)


def _stopping(finding: Finding) -> tuple[Message, Message]:
    better, worse = finding.better.card, finding.worse.card
    match finding:
        case moons.StopsByTaking():
            return (
                ngettext(
                    "Taking {count} point here stops that for certain.",
                    "Taking {count} points here stops that for certain.",
                    finding.better.points,
                ),
                _("The {card} would have taken this trick, and stopped it.", card=better),
            )
        case moons.TriesToTakePoint():
            return (
                _("If you take this trick, that is stopped."),
                _("The {card} might have taken this trick, and stopped it.", card=better),
            )
        case moons.StopsByGiving():
            return (
                _("This trick must go to someone else, which stops that."),
                _("The {card} would have gone to someone else, and stopped it.", card=better),
            )
        case moons.KeepsStopper():
            return (
                _("Keep the {card} to take a point and stop that.", card=worse),
                _(
                    "The {card} would have kept your {kept_card} to take a point with later.",
                    card=better,
                    kept_card=worse,
                ),
            )
        case moons.HoldsPointsBack():
            return (
                _("Keep the {card} to give to someone else.", card=worse),
                _(
                    "The {card} would have kept your {kept_card} to give to someone else.",
                    card=better,
                    kept_card=worse,
                ),
            )
        case moons.SeizesLead():
            return (
                _("Win this trick, and you choose the next suit."),
                _("The {card} would have tried for the lead, and the choice of suit.", card=better),
            )
    return (
        _("The {card} would make that easier.", card=worse),
        _("The {card} would have been better.", card=better),
    )


def _how_sure(finding: Finding) -> Message:
    if not isinstance(finding, moons.SweepsTheRest):
        return _("Whatever they hold, your top cards take every point left.")
    if 0 < len(finding.cards) <= 3:
        return _(
            "Play from the top: the {cards} must fall, and the rest are winners.",
            cards=finding.cards,
        )
    return _("Play from the top, and you win every trick that is left.")


def _shooting(finding: Finding) -> Message:
    match finding:
        case moons.WinsForMoon() if finding.better.fate is Fate.WINS:
            return _("It cannot be beaten here.")
        case moons.WinsForMoon():
            return how_high(finding.better)
        case moons.LosesEarly():
            return _("Be rid of a loser before points fall.")
        case moons.GivesNoPoint():
            return _("The {card} could give a point away.", card=finding.worse.card)
        case moons.SavesWinner():
            return _("Keep the {card} to win with.", card=finding.worse.card)
    return SILENCE
