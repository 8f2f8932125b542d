"""The lines that a plan can have."""

from dataclasses import dataclass

from hearts.engine.cards import Cards, Seat, Suit


@dataclass(frozen=True)
class Line:
    """One line of a plan. Its `cards` are always among those that are kept."""

    cards: Cards = ()
    count: int = 0
    seat: Seat = 0
    suit: Suit | None = None


class NothingLeft(Line):
    """Every point has been taken."""


class LastTrick(Line):
    """At most one card is kept, so there is no choice to come."""


class RunTheMoon(Line):
    """The moon is sure, by leading winners, of which `cards` come first."""


class RestAreYours(Line):
    """The person takes every trick that is left."""


class StayUnder(Line):
    """Nobody can make the person take another trick. `count` is 1 if none can even be taken."""


class TryForMoon(Line):
    """Nobody else has a point. `cards` are winners."""


class MoonLosers(Line):
    """`cards` can be beaten, and so stand in the way of a moon."""


class StopMoon(Line):
    """`seat` has every point so far. `cards` has a high heart, or else a winner.

    `count` is the points that the person holds, and so could give to another.
    """


@dataclass(frozen=True)
class Danger(Line):
    """`cards` may take points. `count` guard the first, and `suit` is a short one to throw on."""

    guarded: bool = False  # the first is the Q♠, and has a guard for every spade out


class DangerOnVoid(Danger):
    """None of `suit` is kept, and the others have some."""


class DangerOnTop(Danger):
    """No card out beats the first."""


class DangerAfterPass(DangerOnVoid):
    """The cards that are passed to the person may fill `suit` again."""


class QueenWaits(Danger):
    """She could go on this trick, but the hinted card goes first."""


class NoDanger(Line):
    """No card is both high and short of guards, in a suit that others can lead.

    `cards` has the highest, if `count` guard it, and `suit` is one that the person lacks.
    """


class NoDangerYet(NoDanger):
    """Three cards are still to be passed to the person."""


class LastPoints(Line):
    """Every point that has not been taken is in this trick."""


class FewPointsLeft(Line):
    """`count` hearts are still in the four hands, and the Q♠ is not."""


class ThenLead(Line):
    """The hinted card takes this trick, and `cards` has the one to lead next."""


class DeadSuit(Line):
    """Nobody else has `suit`, and the person is on lead with more of it."""


class QueenIsOut(Line):
    """No spade kept can catch her, and `cards` can force her out."""


class WaysOut(Line):
    """`cards` are low ones."""


class NoWayOut(Line):
    """No card that is kept is low."""


class AvoidSuit(Line):
    """`seat` has shown out of `suit`."""


class MayBeShort(Line):
    """`seat` passed `count` of `suit` to the person."""


class SpareSeat(Line):
    """`seat` is on `count`, within reach of the target, and the person is not lowest."""


class FeedRival(Line):
    """`seat` is the lowest of the others, on `count`."""


class LastHand(FeedRival):
    """Someone has reached the target, and no total can fall."""
