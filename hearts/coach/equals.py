"""Cards that do the same job, so that a hint does not pretend to choose between them."""

from hearts.cards import Card, suit_of
from hearts.view import View


def equal(view: View, one: Card, other: Card) -> bool:
    """Whether two cards in hand cost the same, and win and lose against the same cards."""
    low, high = sorted((one, other))
    if suit_of(low) != suit_of(high) or (
        low != high and any(map(view.rules.is_special, (low, high)))
    ):
        return False
    best = (view.trick.best,) if view.trick.cards else ()
    return not any(low < card < high for card in (*view.unseen, *best))


def all_equal(view: View) -> bool:
    """Whether it makes no difference which card is played."""
    return all(equal(view, view.legal[0], card) for card in view.legal)
