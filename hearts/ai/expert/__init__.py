"""Expert: imagines the hidden cards thousands of times, and plays each deal out after each option.

`search` runs the race between options, on deals from `imagine`. A `trial` plays them out on a
`table` of `lanes`, by the rules in `policy`, and `stakes` says what each ending costs.
"""

from importlib import import_module

from hearts.ai.expert.verdict import Verdict
from hearts.ai.thinking import Thinking
from hearts.cards import Cards
from hearts.view import View


def weigh(view: View, also: Cards = (), points_only: bool = False) -> Thinking[Verdict]:
    """`also` is a move whose loss must be well measured. `points_only` ignores the score."""
    for part in ("table", "turn", "policy", "trial", "imagine"):
        import_module(f"{__name__}.{part}")  # all at once, they would make a page stutter
        yield
    from hearts.ai.expert.search import search

    return (yield from search(view, also, points_only))
