"""The levels by name."""

from hearts.ai import steady
from hearts.ai.thinking import Thinking, finish
from hearts.cards import Cards
from hearts.view import View

LEVELS = ("easy", "steady", "expert")
DEFAULT_LEVEL = "steady"


def think(level: str, view: View) -> Thinking[Cards]:
    # Imported on first use, so that a Steady table starts without them.
    if level == "expert":
        from hearts.ai import expert

        return (yield from expert.weigh(view)).best.cards
    if level == "easy":
        from hearts.ai import easy

        return easy.choose(view)
    return steady.choose(view)


def choose(level: str, view: View) -> Cards:
    return finish(think(level, view))
