"""Improve the imagined players' rules by trial: `python -m tools.tuning.policy MINUTES`.

One seat plays a slightly changed policy against three that play the current one, on the same deals
as with no change. The change stays if it wins by well over its error.
"""

import argparse
import random
import time
from collections.abc import Sequence
from functools import cache, lru_cache
from multiprocessing import Pool
from operator import mul, sub
from pathlib import Path

from hearts.ai.expert import policy as policy_module
from hearts.ai.expert.lanes import union
from hearts.ai.expert.playout import exchange, next_card, pass_of
from hearts.ai.expert.rule import Policy
from hearts.ai.expert.stakes import UNIT, costs, endings
from hearts.ai.expert.table import COINS, Owners, Table
from hearts.ai.expert.turn import Turn
from hearts.cards import DECK, HAND_SIZE, SEATS
from hearts.rules import Direction, Rules
from hearts.view import View
from tools.tuning.mutations import mutated, size

WIDTH = 8192  # deals in a batch
BATCHES = 64
BATCHES_BEFORE_EACH_LOOK = (1, 2, 4, 8, 16)
SHARES = (("shoot", "passing", "leading"), ("following", "discarding"))  # one to a process
ROUND_SECONDS = 12
WORD_COST = 0.0015  # points a hand that each word must earn, for the time that it takes


@cache
def deals(batch: int) -> Owners:
    rng, owners = random.Random(batch), [card // HAND_SIZE for card in DECK]
    by_card = list(zip(*(rng.sample(owners, len(owners)) for _ in range(WIDTH)), strict=True))
    low, high = (
        [int("".join([digits[owner] for owner in column]), 2) for column in by_card]
        for digits in ("0101", "0011")
    )
    return Owners(low, high)


def play(ours: Policy, theirs: Policy, batch: int) -> list[int]:
    """Seat 0's cost in each deal."""
    rng = random.Random(batch)
    coins = [rng.getrandbits(WIDTH) for _ in range(COINS)]
    table = Table(View(()), deals(batch), (1 << WIDTH) - 1, coins)
    passes = [pass_of(table, seat, theirs if seat else ours) for seat in SEATS]
    passed = [union(lanes) for lanes in zip(*passes, strict=True)]
    for direction in Direction:  # each has a quarter of the deals
        quarter = (1 << WIDTH // 4) - 1 << WIDTH // 4 * direction.value
        table.hand_on([lanes & quarter for lanes in passed], direction.value)
    exchange(table, passes, Direction.NONE)
    while table.number < HAND_SIZE:
        place = table.trick.place
        turn, mine = Turn(table, place), table.seats_at(place)[0]
        differs = ours.discarding + ours.following != theirs.discarding + theirs.following
        if differs if place else (ours.leading, ours.shoot) != (theirs.leading, theirs.shoot):
            cards = next_card(turn, ours, mine)[0]
            others = next_card(Turn(table, place), theirs, table.everywhere ^ mine)[0]
            table.lay(list(map(int.__or__, cards, others)))
        else:
            table.lay(*next_card(turn, theirs, table.everywhere))
    return list(map(costs(Rules(), None).__getitem__, endings(table)))


@lru_cache(maxsize=32)
def unchanged(policy: Policy, batch: int) -> list[int]:
    return play(policy, policy, batch)


def gain(changed: Policy, policy: Policy, batches: Sequence[int]) -> float:
    """What the change saves a hand, less what its words cost; or 0 unless that is clear."""
    price = WORD_COST * (size(changed) - size(policy))
    total = squares = 0
    for count, batch in enumerate(batches, 1):
        saved = list(map(sub, unchanged(policy, batch), play(changed, policy, batch)))
        total, squares = total + sum(saved), squares + sum(map(mul, saved, saved))
        mean, error = total / (count * WIDTH * UNIT) - price, squares**0.5 / (count * WIDTH * UNIT)
        if count in BATCHES_BEFORE_EACH_LOOK:
            if mean > 3 * error and (count >= 4 or mean > 5 * error):
                return float(mean)
            if mean <= error * (count - 1) ** 0.5 / 2:
                break
    return 0.0


def improve(policy: Policy, kinds: Sequence[str], seed: int) -> Policy:
    """Try changes to the rules for some kinds of turn, for a few seconds."""
    rng, end = random.Random(seed), time.monotonic() + ROUND_SECONDS
    batches = rng.sample(range(BATCHES), BATCHES_BEFORE_EACH_LOOK[-1])
    while time.monotonic() < end:
        changed = mutated(policy, rng, kinds)
        if found := gain(changed, policy, batches):
            policy = changed
            print(f"{found:+.3f}", end=" ", flush=True)
    return policy


def write(policy: Policy) -> None:
    path = Path(policy_module.__file__)
    lines = [path.read_text().partition("POLICY =")[0] + "POLICY = Policy("]
    lines += ["    shoot=(", *(f'        "{when}",' for when in policy.shoot), "    ),"]
    for kind in Policy._fields[1:]:
        lines.append(f"    {kind}=(")
        for when, pick, which in getattr(policy, kind):
            ending = f', "{which}"' if which else ""
            lines.append(f'        Rule("{when}", {pick.upper()}{ending}),')
        lines.append("    ),")
    path.write_text("\n".join([*lines, ")", ""]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float)
    start = policy = policy_module.POLICY
    end = time.monotonic() + 60 * parser.parse_args().minutes
    with Pool(len(SHARES)) as pool:
        while time.monotonic() < end:
            jobs = [(policy, kinds, random.getrandbits(32)) for kinds in SHARES]
            for kinds, better in zip(SHARES, pool.starmap(improve, jobs), strict=True):
                policy = policy._replace(**{kind: getattr(better, kind) for kind in kinds})
            write(policy)
    fresh = range(BATCHES, BATCHES + 16)
    saved = sum(sum(play(start, start, batch)) - sum(play(policy, start, batch)) for batch in fresh)
    print(f"\nOn fresh deals it saves {saved / (len(fresh) * WIDTH * UNIT):.2f} a hand.")


if __name__ == "__main__":
    main()
