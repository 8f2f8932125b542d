"""Steady: a good club player. The first rule of thumb that applies decides, and says why."""

from functools import partial

from hearts.ai.odds import Odds
from hearts.ai.reasons import Choice
from hearts.ai.steady import discarding, following, jack, leading, moon, passing
from hearts.ai.steady.forced import forced
from hearts.ai.steady.standings import keep_game_going
from hearts.cards import Cards, suit_of
from hearts.view import View


def choose(view: View) -> Cards:
    """Three sorted cards to pass, or one to play."""
    return decide(view).cards


def decide(view: View) -> Choice:
    odds = Odds(view)
    if view.passing:
        return moon.pass_for_moon(odds) or passing.choose(odds)
    if odds.penalties_gone:
        return forced(odds) or jack.around(jack.last_prize, odds, view.legal)
    return forced(odds) or moon.shoot(odds) or _avoid_points(odds)


def _avoid_points(odds: Odds) -> Choice:
    legal = odds.view.legal
    if not odds.trick.cards:
        return jack.around(leading.choose, odds, legal)
    follows = suit_of(legal[0]) == odds.trick.suit
    usual = following.choose if follows else discarding.choose
    return keep_game_going(odds, partial(jack.around, usual))
