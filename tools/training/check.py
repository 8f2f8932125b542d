"""Checks the judge by a second method: its marks and its chances against play-outs."""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import torch
from torch import Tensor

from hearts.ai import easy, expert, steady
from hearts.ai.evaluation import Estimate
from hearts.coach.grades import BLUNDER, MISTAKE, SLIP
from hearts.engine.deals import deal
from hearts.engine.hand import Hand
from hearts.engine.rules import Rules
from tools.bench.figures import with_error
from tools.training.kinds import KINDS, Kind
from tools.training.model import CHECKPOINT, load_player
from tools.training.playouts import Results, imagined, play_out, scripts
from tools.training.selfplay import Player

WILD = 0.3  # the share of the beginner's moves made at random, so that there are blunders
MOST_MISSED = 2  # points, by one who has taken nearly all
TABLES = 2048  # played at a time
BINS = (0, 0.025, 0.2, 0.4, 0.6, 0.8, 0.975, 1.01)


class Choice(NamedTuple):
    position: Hand
    best: Estimate
    played: Estimate


def choices(first: int) -> Iterator[Choice]:
    """Those of a beginner against three Steady players that are not Expert's own."""
    rules = Rules()
    for number in count(first):
        rng, hand = random.Random(number), Hand.start(deal(number), rules.direction(number), rules)
        while not hand.over:
            view = hand.view(hand.to_move)
            move = steady.choose(view) if hand.to_move else easy.choose(view)
            if not hand.to_move and len(view.legal) > 1 and not view.settled:
                if rng.random() < WILD:
                    move = tuple(sorted(rng.sample(view.legal, len(move))))
                evaluation = expert.evaluate(view, move)
                if evaluation.of(move)[1:] != evaluation.best[1:]:
                    yield Choice(hand, evaluation.best, evaluation.of(move))
            hand = hand.play(move)


def turns_of(kind: Kind, number: int) -> list[Hand]:
    """Seat 0's choices in a hand of four Steady players, if the hand can be of that kind."""
    rules, turns = Rules(), []
    hand = Hand.start(deal(number), rules.direction(number), rules, kind.scores)
    while not hand.over:
        view = hand.view(hand.to_move)
        if not hand.to_move and len(view.legal) > 1 and not view.settled:
            turns.append(hand)
        hand = hand.play(steady.choose(view))
        taken = rules.taken(hand.tricks)
        if kind.takers and all(sum(taken) - taken[seat] > MOST_MISSED for seat in kind.takers):
            return []
    return turns


def choices_of(kind: Kind, first: int) -> Iterator[Choice]:
    """At most one from each hand, so that each is a case of its own."""
    for number in count(first):
        rng, turns = random.Random(number), turns_of(kind, number)
        for position in rng.sample(turns, len(turns)):
            view = position.view(0)
            best = expert.evaluate(view).best
            if moves := [move for move in kind.moves(view, best) if move != best.cards]:
                move = rng.choice(moves)
                if (played := expert.evaluate(view, move).of(move))[1:] != best[1:]:
                    yield Choice(position, best, played)
                    break


def true_losses(player: Player, found: Sequence[Choice], deals: int) -> Tensor:
    cost = results(player, found, deals).cost
    return (cost[:, 1] - cost[:, 0]).mean(1)


def check_kind(player: Player, kind: Kind, found: Sequence[Choice], deals: int) -> None:
    true = true_losses(player, found, deals)
    said = torch.tensor([choice.played.loss for choice in found])
    gap = with_error((said - true).tolist())
    marked = _share(true[said >= MISTAKE] > 0)
    print(f"  {kind.name}: said {said.mean():.1f}, over by {gap}; marked rightly {marked}")


def results(player: Player, found: Sequence[Choice], deals: int) -> Results:
    """By choice, then the best and the move played, then deal. No `deals` means the true one.

    All the choices are at the same scores.
    """
    parts, size = [], max(1, TABLES // (2 * (deals or 1)))
    for start in range(0, len(found), size):
        many = []
        for position, *estimates in found[start : start + size]:
            names = imagined(position, deals) if deals else torch.arange(52)[None]
            many += [scripts(position, each.cards, names) for each in estimates]
        parts.append(play_out(player, many, found[0].position.scores))
    return Results(*(torch.cat(part).view(len(found), 2, -1) for part in zip(*parts, strict=True)))


def check_marks(player: Player, found: Sequence[Choice], deals: int) -> None:
    outcome = results(player, found, deals)
    true = (outcome.cost[:, 1] - outcome.cost[:, 0]).mean(1)
    said = torch.tensor([choice.played.loss for choice in found])
    print(f"{len(found)} choices, each played out over {deals} deals that fit:")
    marks = {"fine": (0, SLIP), "slip": (SLIP, MISTAKE), "mistake": (MISTAKE, BLUNDER)}
    for mark, (least, most) in (marks | {"blunder": (BLUNDER, 999)}).items():
        within = (said >= least) & (said < most)
        costs = f"said {said[within].mean():.1f}, cost {true[within].mean():.1f}"
        print(f"  {mark}: {_share(true[within] > 0)} truly worse; {costs}")
    print(f"  Real blunders unmarked: {_share(said[true >= BLUNDER] < SLIP)}")
    for name in Results._fields[1:]:
        chances, seen = _chances(found, name), getattr(outcome, name).mean(2)
        gaps = (chances - seen)[(chances >= 0.1) & (chances < 1)].abs()
        print(f"  {name}, from 10%: typically {gaps.median():.0%} out in one position")


def check_mistakes(player: Player, found: Sequence[Choice], deals: int) -> None:
    """They are few, and a share near 95% needs many cases and little noise in each."""
    marked = [choice for choice in found if choice.played.loss >= MISTAKE]
    worse = _share(true_losses(player, marked, deals) > 0)
    print(f"All mistakes and blunders among {len(found)} choices, over {deals} deals: {worse}")


def check_chances(player: Player, found: Sequence[Choice]) -> None:
    outcome = results(player, found, 0)
    print(f"{len(found)} choices, played out on their true deals, as said → as seen (cases):")
    for name in Results._fields[1:]:
        chances, seen = _chances(found, name), getattr(outcome, name)[..., 0]
        bins = torch.bucketize(chances, torch.tensor(BINS), right=True)
        each = (bins == place for place in sorted({*bins.flatten().tolist()}))
        cells = (f"{chances[b].mean():.0%} → {seen[b].mean():.0%} ({b.sum()})" for b in each)
        print(f"  {name}:", ", ".join(cells))


def _chances(found: Sequence[Choice], name: str) -> Tensor:
    return torch.tensor([[getattr(each, name) for each in choice[1:]] for choice in found])


def _share(cases: Tensor) -> str:
    return f"{cases.sum()} of {len(cases)} ({cases.float().mean():.1%})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.training.check", description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first game number")
    parser.add_argument("--choices", type=int, default=1000, help="ten times as many for chances")
    parser.add_argument("--deals", type=int, default=128)
    parser.add_argument("--of-a-kind", type=int, default=100, help="choices of each kind")
    arguments = parser.parse_args()
    torch.manual_seed(arguments.first)
    network = load_player(CHECKPOINT)
    print("By kind, the price given beside the cost in play-outs:")
    for each in KINDS:
        cases = [*islice(choices_of(each, arguments.first), arguments.of_a_kind)]
        check_kind(network, each, cases, arguments.deals)
    sample = [*islice(choices(arguments.first), 10 * arguments.choices)]
    check_chances(network, sample)
    check_marks(network, sample[::10], arguments.deals)
    check_mistakes(network, sample, 4 * arguments.deals)
