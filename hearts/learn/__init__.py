"""Lessons, puzzles and what a seat knows. The page fetches these after the first deal."""

from hearts.cards import Cards
from hearts.coach.grades import SLIP


def is_right(move: Cards, loss: float) -> bool:
    """Nearly as good as the best. A pass is three choices, each priced with some error."""
    return loss < (SLIP if len(move) == 1 else 2 * SLIP)
