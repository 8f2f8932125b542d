"""Trains the player by self-play, on a GPU where there is one."""

import argparse
import copy
import time
from pathlib import Path

import torch

from tools.training.learning import PARTS
from tools.training.match import lead
from tools.training.model import GPU, SIZES
from tools.training.selfplay import Player
from tools.training.trainer import Trainer

WARM_UP = 10  # rounds


def train(trainer: Trainer, arguments: argparse.Namespace) -> None:
    """The rate falls in a line to nothing, and the warmth geometrically."""
    start, rounds, first = time.monotonic(), 0, copy.deepcopy(trainer.player)
    warm, cool = arguments.warmth
    for part in range(1, arguments.reports + 1):
        while (done := (time.monotonic() - start) / arguments.seconds) < part / arguments.reports:
            trainer.rate.fill_(arguments.rate * min((rounds + 1) / WARM_UP, 1 - done))
            trainer.warmth.fill_(warm * (cool / warm) ** done)
            trainer.round()
            rounds += 1
        trainer.save(arguments.out)
        report(trainer, first, f"{rounds * arguments.tables / 1e6:.2f}M hands")


def report(trainer: Trainer, first: Player, when: str) -> None:
    moons = (trainer.record.taken == 26).any(1).float().mean()
    parts = (f"{name} {part:.3f}" for name, part in zip(PARTS, trainer.parts.tolist(), strict=True))
    gain = lead(trainer.player, first, trainer.games.count)
    print(f"{when}: over the start {gain}, moons {moons:.1%},", *parts, flush=True)


parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
parser.add_argument("out", type=Path, help="a folder for the weights")
parser.add_argument("--resume", type=Path, help="a folder of weights to start from")
parser.add_argument("--size", choices=SIZES, default="small")
parser.add_argument("--seconds", type=float, default=1800)
parser.add_argument("--tables", type=int, default=32768 if GPU else 1024)
parser.add_argument("--batch", type=int, default=32768 if GPU else 4096)
parser.add_argument("--rate", type=float, default=0.007)
parser.add_argument("--warmth", type=float, nargs=2, default=(0.04, 0.015), help="first and last")
parser.add_argument("--reports", type=int, default=20, help="each also saves the weights")
options = parser.parse_args()
torch.set_default_device("cuda" if GPU else "cpu")
torch.set_float32_matmul_precision("high" if GPU else "medium")
learner = Trainer(options.size, options.tables, options.batch)
if options.resume:
    learner.load(options.resume)
train(learner, options)
