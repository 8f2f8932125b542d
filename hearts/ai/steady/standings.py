"""Playing to the score of the game, and not only of the hand."""

from hearts.ai.odds import Odds
from hearts.ai.reasons import Choice, Reason
from hearts.ai.steady.rule import Chooser
from hearts.cards import Card, Seat, suit_of
from hearts.rules import leaders, penalty


def keep_game_going(odds: Odds, choose: Chooser) -> Choice:
    """The usual choice, unless its points would take the trick’s winner out and lose the game."""
    legal = odds.view.legal
    usual = choose(odds, legal)
    taker = _taker(odds, usual.cards[0])
    if not taker or not _loses_game(odds, usual.cards[0]):
        return usual
    others = tuple(card for card in legal if not _loses_game(odds, card))
    return Choice(choose(odds, others).cards, Reason.KEEP_GAME_GOING, taker) if others else usual


def _taker(odds: Odds, card: Card) -> Seat:
    trick = odds.trick
    return 0 if suit_of(card) == trick.suit and card > trick.best else trick.winner


def _loses_game(odds: Odds, card: Card) -> bool:
    view = odds.view
    totals = [score + taken for score, taken in zip(view.scores, view.taken, strict=True)]
    if view.rules.ends_game(totals):
        return False  # it is ending whatever is played
    totals[_taker(odds, card)] += odds.pot + penalty([card])
    return view.rules.ends_game(totals) and 0 not in leaders(totals)
