"""Playing to the score of the game, and not only of the hand."""

from hearts.ai.odds import Odds
from hearts.ai.reasons import Choice, Reason
from hearts.ai.steady.rule import Chooser
from hearts.cards import Card, Seat
from hearts.rules import ALL_POINTS, leaders, penalty
from hearts.tricks import cards_won


def keep_game_going(odds: Odds, choose: Chooser) -> Choice:
    """The usual choice, unless its points would take the trick’s winner out and lose the game."""
    legal = odds.view.legal
    usual = choose(odds, legal)
    taker = _taker(odds, usual.cards[0])
    if not throws_game_away(odds, usual.cards[0]):
        return usual
    others = tuple(card for card in legal if not _loses_game(odds, card))
    return Choice(choose(odds, others).cards, Reason.KEEP_GAME_GOING, taker) if others else usual


def throws_game_away(odds: Odds, card: Card) -> bool:
    """Whether its points would take another player, who is winning the trick, out too soon."""
    return bool(odds.trick.cards and _taker(odds, card)) and _loses_game(odds, card)


def _taker(odds: Odds, card: Card) -> Seat:
    return 0 if odds.heads_trick(card) else odds.trick.winner


def _loses_game(odds: Odds, card: Card) -> bool:
    view = odds.view
    rules, won, taker = view.rules, cards_won(view.tricks), _taker(odds, card)
    totals = [score + rules.points(cards) for score, cards in zip(view.scores, won, strict=True)]
    if rules.ends_game(totals):
        return False  # it is ending whatever is played
    trick = (*odds.trick.cards, card)
    if rules.moon_subtracts and view.taken[taker] + penalty(trick) == ALL_POINTS:
        return False  # nobody’s total goes up
    totals[taker] += rules.points(trick)
    return rules.ends_game(totals) and 0 not in leaders(totals)
