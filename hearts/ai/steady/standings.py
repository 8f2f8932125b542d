"""Playing to the score of the game, and not only of the hand."""

from hearts.ai.counting import Count
from hearts.cards import Card, suit_of
from hearts.rules import leaders, penalty


def loses_game(count: Count, card: Card) -> bool:
    """Whether giving this card to the trick’s winner would end a game that seat 0 is losing."""
    view, trick = count.view, count.trick
    if suit_of(card) == trick.suit and card > trick.best:
        return False
    totals = [score + taken for score, taken in zip(view.scores, view.taken, strict=True)]
    totals[trick.winner] += count.pot
    if view.rules.ends_game(totals):
        return False  # it is ending whatever is played
    totals[trick.winner] += penalty([card])
    return view.rules.ends_game(totals) and 0 not in leaders(totals)
