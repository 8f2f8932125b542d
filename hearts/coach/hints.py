"""Hints: what a level would do in the person’s seat, and why."""

from typing import NamedTuple

from hearts.ai import steady
from hearts.ai.thinking import Thinking
from hearts.cards import Cards
from hearts.coach.sentences import sentence
from hearts.view import View


class Hint(NamedTuple):
    cards: Cards
    why: str


def hint(view: View) -> Hint:
    """Steady’s hint, which takes no time to think of."""
    choice = steady.decide(view)
    return Hint(choice.cards, sentence(view, choice))


def think_hint(level: str, view: View) -> Thinking[Hint]:
    """The hint at a table of this level. Easy is no teacher, so its table gets Steady’s."""
    if level != "expert":
        return hint(view)
    # Imported on first use, so that a Steady table starts without them.
    from hearts.ai import expert
    from hearts.coach.expert import explain

    verdict = yield from expert.weigh(view)
    return Hint(verdict.best.cards, explain(view, verdict))
