"""Trying several options on the same imagined deals, side by side in one set of lanes."""

from collections.abc import Sequence
from random import Random

from hearts.ai.expert.lanes import repeated
from hearts.ai.expert.moon_watch import suspect
from hearts.ai.expert.options import Option
from hearts.ai.expert.playout import exchange, pass_of, play_out
from hearts.ai.expert.policy import POLICY
from hearts.ai.expert.stakes import Ending, endings
from hearts.ai.expert.table import COINS, Owners, Table
from hearts.ai.thinking import Thinking
from hearts.cards import DECK, SEATS
from hearts.view import OTHERS, View


def trial(
    view: View, options: Sequence[Option], owners: Owners, width: int, rng: Random
) -> Thinking[list[Sequence[Ending]]]:
    """How the hand ends after each option, in each of `width` deals."""
    count, block = len(options), (1 << width) - 1
    everywhere = (1 << width * count) - 1
    copies = Owners(*([repeated(lanes, width, count) for lanes in plane] for plane in owners))
    coins = [repeated(rng.getrandbits(width), width, count) for _ in range(COINS)]
    table, chosen = Table(view, copies, everywhere, coins), [0] * len(DECK)
    for index, option in enumerate(options):
        lanes = block << width * index
        table.shooting[0] |= lanes * option.shooting
        for card in option.cards:
            chosen[card] |= lanes
    if seat := suspect(view):
        table.shooting[seat] = everywhere
    yield
    if view.passing:
        passes = [chosen]
        for seat in OTHERS:
            passes.append(pass_of(table, seat, POLICY))
            yield
        exchange(table, passes, view.direction)
    else:
        table.give_lead([everywhere * (seat == view.trick.leader) for seat in SEATS])
        for played in view.trick.cards:
            table.lay([everywhere * (card == played) for card in DECK])
        table.lay(chosen)
    yield from play_out(table, POLICY)
    found = endings(table)
    return [found[width * index : width * (index + 1)] for index in range(count)]
