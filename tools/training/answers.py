"""Checks the answers of the lessons and the puzzles by a second method: play-outs."""

import argparse
from collections.abc import Iterator
from itertools import combinations

import torch

from hearts.ai import expert
from hearts.ai.equals import groups
from hearts.cards import Cards, format_cards
from hearts.hand import Hand
from hearts.learn import is_right
from hearts.learn.lessons import lessons
from hearts.learn.puzzles import puzzles
from hearts.record import Bookmark
from hearts.view import View
from tools.bench import tips
from tools.training.model import CHECKPOINT, load_player
from tools.training.playouts import imagined, play_out, scripts
from tools.training.selfplay import Player

LEAST_LEAD, LEAST_ERRORS = 1.0, 3.0  # points, and standard errors
DEALS = 64  # at first, and then twice as many each time, for as long as a choice is in doubt


def other_choices(view: View, best: Cards) -> Iterator[Cards]:
    """One of each set of equal cards. For a pass: the tips' own, and every change of one card."""
    if not view.passing:
        yield from (group[:1] for group in groups(view) if best[0] not in group)
        return
    kept = [card for card in view.hand if card not in best]
    swaps = [tuple(sorted((*two, card))) for two in combinations(best, 2) for card in kept]
    yield from (each for each in dict.fromkeys([tips.choose(view), *swaps]) if each != best)


def loss(view: View, move: Cards) -> float:
    return round(expert.evaluate(view, move).of(move).loss, 1)


def doubtful(player: Player, position: Hand, most_deals: int, spare: float = 0) -> list[Cards]:
    """The choices that the judge calls wrong, and that play-outs do not show to be.

    A lead must hold with `spare` standard errors taken off it.
    """
    view = position.view(0)
    best = expert.choose(view)
    wrong = [move for move in other_choices(view, best) if not is_right(move, loss(view, move))]
    leads, deals = torch.empty(len(wrong), 0), DEALS
    while wrong and leads.shape[1] < most_deals:
        names = imagined(position, deals)
        many = [scripts(position, move, names) for move in (best, *wrong)]
        cost = play_out(player, many, position.scores).cost.view(len(many), -1)
        leads = torch.cat([leads, cost[1:] - cost[0]], 1)
        deals = leads.shape[1]
        lead, error = leads.mean(1), leads.std(1) / deals**0.5
        shown = lead - spare * error >= (LEAST_ERRORS * error).clamp(min=LEAST_LEAD)
        wrong, leads = (
            [move for move, done in zip(wrong, shown, strict=True) if not done],
            leads[~shown],
        )
        if spare and (lead + error < LEAST_LEAD + spare * error / 2).any():
            break
    return wrong


def check(player: Player, title: str, places: list[Bookmark], most_deals: int) -> None:
    held = 0
    for place in places:
        wrong = doubtful(player, place.opened(), most_deals)
        held += not wrong
        if wrong:
            print(
                f"  In doubt: game {place.game}, {', '.join(map(format_cards, wrong))}", flush=True
            )
    print(f"{title}: {held} of {len(places)} answers hold", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.training.answers", description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="check every Nth puzzle")
    parser.add_argument("--deals", type=int, default=4096, help="at most, for one position")
    arguments = parser.parse_args()
    torch.manual_seed(0)  # the puzzles were found with other seeds
    network = load_player(CHECKPOINT)
    questions = [each.place for lesson in lessons().values() for each in lesson.questions]
    check(network, "Lessons", questions, arguments.deals)
    check(
        network, "Puzzles", [each.place for each in puzzles()[:: arguments.every]], arguments.deals
    )
