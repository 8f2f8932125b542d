"""The lines of a plan."""

from hearts.coach.findings import lines
from hearts.coach.findings.lines import Line
from hearts.coach.words.common import can_wait, moon_threat, try_for_moon
from hearts.engine.cards import QUEEN_OF_SPADES, SPADES, suit_of
from hearts.text import Message, _, joined, ngettext


def line_words(line: Line) -> Message:
    cards, seat, suit = line.cards, line.seat, line.suit
    match line:
        case lines.NothingLeft():
            return _("Every point has been taken, so nothing is left to plan for.")
        case lines.LastTrick():
            return _("This is your last choice of the hand, so nothing is left to plan for.")
        case lines.RunTheMoon():
            sure = _("You can shoot the moon for certain.")
            return joined(
                sure,
                _(
                    "After this card, lead the {cards}, and play each suit from the top.",
                    cards=cards,
                )
                if cards
                else None,
            )
        case lines.RestAreYours():
            return _("Whatever you play, you take all the tricks that are left.")
        case lines.StayUnder(count=1):
            return _("After this card you cannot take another trick, whatever you play.")
        case lines.StayUnder():
            return _(
                "After this card you need take no more tricks. "
                "Play your highest card that loses, and throw high cards when you cannot follow."
            )
        case lines.TryForMoon():
            return joined(
                try_for_moon(), _("Nobody can beat your {cards}.", cards=cards) if cards else None
            )
        case lines.MoonLosers():
            return _("The risk is the {cards}: lose no trick that has a point in it.", cards=cards)
        case lines.StopMoon(cards=(stopper,)):
            return joined(
                moon_threat(seat),
                _("Keep the {card} until someone else has a point.", card=stopper),
            )
        case lines.StopMoon(count=0):
            return joined(moon_threat(seat), _("Take a point if you can."))
        case lines.StopMoon():
            return joined(
                moon_threat(seat), _("Take a point if you can, or give one to someone else.")
            )
        case lines.Danger():
            return joined(_danger(line), _way(line))
        case lines.NoDanger():
            calm = _("None of the cards that you keep is likely to be forced to win.")
            if not cards:
                return calm
            throw = None if suit is None else _on_void(line)
            return joined(calm, throw or can_wait(cards[0], line.count))
        case lines.LastPoints():
            return _("The last points are in this trick, so nothing is left to plan for.")
        case lines.FewPointsLeft():
            return ngettext(
                "After this card only {count} heart is left to fall, so little can go wrong.",
                "After this card only {count} hearts are left to fall, so little can go wrong.",
                line.count,
            )
        case lines.ThenLead():
            return _("This card takes the trick. Then lead the {card}.", card=cards[0])
        case lines.DeadSuit():
            return _("Nobody else has {suit}, so each one that you lead will win.", suit=suit)
        case lines.QueenIsOut():
            return _("You have no spade above the {QS}, so lead spades to force her out.")
        case lines.WaysOut():
            return _("If you win a trick, get off lead with the {cards:or}.", cards=cards)
        case lines.NoWayOut():
            return _("You have no low card to get off lead, so one trick won may bring more.")
        case lines.AvoidSuit():
            return _(
                "Beware of {suit}: {seat} has none, and can throw points.", suit=suit, seat=seat
            )
        case lines.MayBeShort():
            return ngettext(
                "{seat} passed you {count} {suit:one}, so may soon have none.",
                "{seat} passed you {count} {suit}, so may soon have none.",
                line.count,
                seat=seat,
                suit=suit,
            )
        case lines.LastHand():
            return _(
                "This is the last hand. The one to beat is {seat}, on {points}.",
                seat=seat,
                points=line.count,
            )
        case lines.SpareSeat():
            return _(
                "Keep points away from {seat}, on {points}. "
                "The game could end while you are behind.",
                seat=seat,
                points=line.count,
            )
        case lines.FeedRival():
            return _(
                "Aim your points at {seat}, the one to beat, on {points}.",
                seat=seat,
                points=line.count,
            )
    raise TypeError(f"{type(line).__name__} has no words")


def _danger(line: lines.Danger) -> Message:
    card = line.cards[0]
    if line.guarded:
        return _("Spade leads cannot force out your {QS}, but you must still be rid of her.")
    if len(line.cards) > 1:
        return _("Your dangers are the {cards}.", cards=line.cards)
    if not line.count:
        return _(
            "Your danger is the {card}, with no low {suit:one} to guard it.",
            card=card,
            suit=suit_of(card),
        )
    return ngettext(
        "Your danger is the {card}, with {count} {suit:one} as a guard.",
        "Your danger is the {card}, with {count} {suit} as guards.",
        line.count,
        card=card,
        suit=suit_of(card),
    )


def _way(line: Line) -> Message:
    card = line.cards[0]
    if isinstance(line, lines.QueenWaits):
        return _("The {card} can wait for a later trick.", card=card)
    if isinstance(line, lines.DangerOnVoid):
        return _on_void(line)
    if isinstance(line, lines.DangerOnTop):
        return _("Nothing out beats the {card}, so use it early, or throw it.", card=card)
    if line.suit is not None:
        return _("Run out of {suit}, then throw the {card} on them.", card=card, suit=line.suit)
    if card == QUEEN_OF_SPADES:
        return (
            _("Save your other spades, and drop her as soon as she cannot win.")
            if line.count
            else _("Drop her as soon as she cannot win.")
        )
    if suit_of(card) == SPADES:
        return _("Use the {card} when you play last to a trick with no points.", card=card)
    return _("Be rid of the {card} on any trick that it cannot win.", card=card)


def _on_void(line: Line) -> Message:
    if isinstance(line, (lines.DangerAfterPass, lines.NoDangerYet)):
        return _(
            "Unless you are passed {suit}, you can soon throw the {card} on them.",
            card=line.cards[0],
            suit=line.suit,
        )
    return _(
        "You will have no {suit}, so throw the {card} if they are led.",
        suit=line.suit,
        card=line.cards[0],
    )
