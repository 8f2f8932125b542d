"""Finds puzzles in played hands: one choice is clearly best, and the five tips miss it."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count

import torch

from hearts.ai import expert, steady
from hearts.ai.equals import groups
from hearts.cards import in_suit
from hearts.coach.compare import Cause, biggest_cause
from hearts.coach.compare.case import Case
from hearts.coach.grades import SLIP
from hearts.deals import deal
from hearts.hand import Hand
from hearts.learn.puzzles import Puzzle
from hearts.record import Bookmark
from hearts.rules import Rules
from hearts.view import View
from tools.bench import tips
from tools.training.answers import doubtful, loss, other_choices
from tools.training.model import CHECKPOINT, load_player
from tools.training.selfplay import Player

SHARES = {"pass": 0.04, "lead": 0.26, "follow": 0.32, "discard": 0.14, "shoot": 0.14, "stop": 0.1}
CLEAR = 1.8  # points, by the judge, before a position is worth playing out
MOST_DEALS, SPARE = 512, 1.5  # standard errors to spare, so that it holds again on fresh deals
MOONS = {Cause.OWN_MOON: "shoot", Cause.THEIR_MOON: "stop"}


def positions(number: int) -> Iterator[tuple[Bookmark, Hand]]:
    """Seat 0's, in a hand among four Steady players."""
    nth, rules = number % 4 + 1, Rules()
    hand = Hand.start(deal(number, nth), rules.direction(nth), rules)
    while len(hand.held[0]) > 3:
        if not hand.to_move:
            yield Bookmark(number, nth, hand.record), hand
        hand = hand.play(steady.choose(hand.view(hand.to_move)))


def turn_of(view: View) -> str:
    if view.passing:
        return "pass"
    if not view.trick.cards:
        return "lead"
    return "follow" if in_suit(view.hand, view.trick.suit) else "discard"


def candidate(place: Bookmark, view: View) -> Puzzle | None:
    if not view.passing and (view.settled or len(groups(view)) < 3 - bool(view.trick.cards)):
        return None
    trap = tips.choose(view)
    evaluation = expert.evaluate(view, trap)
    best, case = evaluation.best.cards, Case(view, evaluation.best, evaluation.of(trap))
    if case.worse.loss < CLEAR or (cause := biggest_cause(case)) is Cause.UNCLEAR:
        return None
    # A pass has near neighbours, which may be as good. A card has none.
    least = SLIP if view.passing else 0
    if any(least <= loss(view, move) < CLEAR for move in other_choices(view, best)):
        return None
    kind = turn_of(view) if view.passing else MOONS.get(cause, turn_of(view))
    return Puzzle(kind, place, best, trap)


def find(player: Player, first: int, wanted: int) -> Iterator[Puzzle]:
    """At most one from a hand."""
    found = Counter[str]()
    for number in count(first):
        for place, hand in positions(number):
            view = hand.view(0)
            wants = {kind for kind, share in SHARES.items() if found[kind] < share * wanted}
            moons = MOONS.values() if sum(map(bool, view.taken)) == 1 else ()
            puzzle = candidate(place, view) if wants & {turn_of(view), *moons} else None
            if puzzle and puzzle.kind in wants and not doubtful(player, hand, MOST_DEALS, SPARE):
                found[puzzle.kind] += 1
                yield puzzle
                break
        if found.total() >= wanted:
            return


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.training.puzzles", description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--first", type=int, default=1, help="the first game number")
    arguments = parser.parse_args()
    torch.manual_seed(arguments.first)
    for each in find(load_player(CHECKPOINT), arguments.first, arguments.count):
        print(each.written(), flush=True)
