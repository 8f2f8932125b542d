"""Fit what each clue is worth, on self-play: `python -m tools.tuning.beliefs HANDS`.

Take two hidden cards held by different players. The deal as it is should be likelier than the deal
with the two swapped, by the clues' weights. That is a logistic regression, and the very question
that `imagine` asks before a swap.
"""

import argparse
import random
from collections import Counter, defaultdict
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from hearts.ai import levels
from hearts.ai.expert import weights
from hearts.ai.expert.clues import clues
from hearts.deals import deal
from hearts.hand import Hand
from hearts.rules import Rules

FIRST_GAME = 500_000  # well away from the numbers that results are reported on
# Mostly Experts; but a person is not one, and what is fitted must not trust the others too far.
PLAYERS = ("expert",) * 6 + ("steady",) * 3 + ("easy",)
POSITIONS, PAIRS = 10, 16  # taken from each hand, and from each position
CAUTION = 12.0  # pulls a rarely seen clue towards nothing
SMALLEST = 2  # tenths; a weight below this is left out

Example = dict[str, int]  # how much oftener each clue is found in the true deal than the swapped


def examples_from(game: int) -> list[Example]:
    rng, rules = random.Random(game), Rules()
    hand, states = Hand.start(deal(game), rules.direction(game), rules), []
    players = rng.choices(PLAYERS, k=4)
    while not hand.over:
        states += [] if hand.passing else [hand]
        hand = hand.play(levels.choose(players[hand.to_move], hand.view(hand.to_move)))
    return [
        example
        for state in rng.sample(states[:44], POSITIONS)
        for example in _swaps(state, rng.randrange(4), rng)
    ]


def _swaps(hand: Hand, viewer: int, rng: random.Random) -> list[Example]:
    view, found = hand.view(viewer), []
    owner = {card: (seat - viewer) % 4 for seat, held in enumerate(hand.held) for card in held}
    about: dict[tuple[int, int], list[str]] = defaultdict(list)
    for seat, card, clue in clues(view, view.unseen):
        about[seat, card].append(clue)
    for _ in range(2 * PAIRS):
        one, other = rng.sample(view.unseen, 2)
        a, b = owner[one], owner[other]
        if a != b and b in view.holders[one] and a in view.holders[other]:
            example = Counter(about[a, one] + about[b, other])
            example.subtract(about[b, one] + about[a, other])
            found.append({clue: count for clue, count in example.items() if count})
    return found


def fit(examples: list[Example], held_out: list[Example]) -> dict[str, int]:
    names = sorted({clue for example in examples + held_out for clue in example})
    column = {name: index for index, name in enumerate(names)}

    def matrix(rows: list[Example]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        cells = [(row, column[c], n) for row, each in enumerate(rows) for c, n in each.items()]
        row, col, count = np.array(cells).T
        return row, col, count

    row, col, count = matrix(examples)
    steepness = np.bincount(col, count * count, len(names)) + CAUTION
    found = velocity = np.zeros(len(names))
    for _ in range(300):  # gradient ascent with momentum
        surprise = 1 / (1 + np.exp(np.bincount(row, count * found[col], len(examples))))
        slope = np.bincount(col, count * surprise[row], len(names)) - CAUTION * found
        velocity = 0.9 * velocity + 0.5 * slope / steepness
        found = found + velocity
    tenths = np.round(10 * found) * (np.abs(10 * found) >= SMALLEST - 0.5)
    row, col, count = matrix(held_out)
    loss = np.log2(1 + np.exp(-np.bincount(row, count * tenths[col] / 10, len(held_out)))).mean()
    print(f"{len(examples)} swaps. On {len(held_out)} others, {loss:.3f} bits each; a guess is 1.")
    return {name: int(weight) for name, weight in zip(names, tenths, strict=True) if weight}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    with Pool(arguments.jobs) as pool:
        hands = pool.map(examples_from, range(FIRST_GAME, FIRST_GAME + arguments.hands), 10)
    split = len(hands) // 10
    fitted = fit(
        *([each for hand in part for each in hand] for part in (hands[split:], hands[:split]))
    )
    path = Path(weights.__file__)
    lines = "".join(f'    "{clue}": {weight},\n' for clue, weight in fitted.items())
    path.write_text(path.read_text().partition(" = {")[0] + f" = {{\n{lines}}}\n")


if __name__ == "__main__":
    main()
