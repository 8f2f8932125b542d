"""Imagining the hidden cards: deals that agree with all that is known, the likelier more often."""

from math import exp
from random import Random

from hearts.ai.expert.clues import clues
from hearts.ai.expert.lanes import Lanes, Planes
from hearts.ai.expert.table import Owners
from hearts.ai.expert.weights import WEIGHTS
from hearts.ai.thinking import Thinking
from hearts.cards import DECK, Card, Seat
from hearts.view import OTHERS, View

ROUNDS = 16  # of swaps; by then where a card started no longer shows
COIN_DIGITS = 5
STEPS = 2**COIN_DIGITS  # chances are so many parts of a whole
# No swap is ever sure or barred by clues alone, since nobody is certain to have played well.
MOST_WEIGHT = 35
SWAP_STEPS = {
    loss: round(STEPS / (1 + exp(loss / 10))) for loss in range(-MOST_WEIGHT, MOST_WEIGHT + 1)
}


def beliefs(view: View) -> dict[Card, dict[Seat, int]]:
    """For each hidden card, the seats that can hold it, with the weight of the clues for each."""
    weights = {card: dict.fromkeys(seats, 0) for card, seats in view.holders.items()}
    open_cards = tuple(card for card, seats in weights.items() if len(seats) > 1)
    for seat, card, clue in clues(view, open_cards):
        if seat in weights[card]:
            weights[card][seat] += WEIGHTS.get(clue, 0)
    return weights


def imagine(view: View, width: int, rng: Random) -> Thinking[Owners]:
    """Start every lane from one possible deal, and shuffle it by swaps (Gibbs sampling)."""
    everywhere, weights = (1 << width) - 1, beliefs(view)
    first = _one_deal(view, rng)
    holds = {
        card: [everywhere * (seat == owner) for seat in range(4)] for card, owner in first.items()
    }
    movable = [card for card, seats in weights.items() if len(seats) > 1]
    for _ in range(ROUNDS):
        yield
        rng.shuffle(movable)
        for one, other in zip(movable[::2], movable[1::2], strict=False):
            coins = [rng.getrandbits(width) for _ in range(COIN_DIGITS)]
            _swap(holds[one], holds[other], weights[one], weights[other], coins)
    nobody = [0, 0, 0, 0]  # the viewer's cards, and those played, count as seat 0's
    seats = [holds.get(card, nobody) for card in DECK]
    return Owners([by[1] | by[3] for by in seats], [by[2] | by[3] for by in seats])


def _swap(
    one: Planes, other: Planes, for_one: dict[Seat, int], for_other: dict[Seat, int], coins: Planes
) -> None:
    """Two cards change hands, in the lanes where that is possible and the coins allow it."""
    seats = [seat for seat in for_one if seat in for_other]
    moves = []
    for a in seats:
        for b in seats:
            if a != b and (lanes := one[a] & other[b]):
                loss = for_one[a] + for_other[b] - for_one[b] - for_other[a]
                steps = SWAP_STEPS[min(max(loss, -MOST_WEIGHT), MOST_WEIGHT)]
                moves.append((a, b, lanes & _with_chance(steps, coins)))
    for a, b, lanes in moves:
        for planes in (one, other):
            planes[a] ^= lanes
            planes[b] ^= lanes


def _with_chance(steps: int, coins: Planes) -> Lanes:
    """Random lanes, `steps` in every STEPS. Each coin halves the chance, or what it lacks."""
    lanes = 0
    for digit, coin in enumerate(coins):
        lanes = lanes | coin if steps >> digit & 1 else lanes & coin
    return lanes


def _one_deal(view: View, rng: Random) -> dict[Card, Seat]:
    """Any deal that fits. When a card finds its seats full, another moves over to make room."""
    hands: dict[Seat, list[Card]] = {seat: [] for seat in OTHERS}

    def place(card: Card, tried: tuple[Seat, ...]) -> bool:
        seats = [seat for seat in view.holders[card] if seat not in tried]
        for seat in seats:
            if len(hands[seat]) < view.hand_sizes[seat]:
                hands[seat].append(card)
                return True
        for seat in seats:
            for index, other in enumerate(hands[seat]):
                if place(other, (*tried, seat)):
                    hands[seat][index] = card
                    return True
        return False

    for card in rng.sample(view.unseen, len(view.unseen)):
        place(card, ())
    return {card: seat for seat, cards in hands.items() for card in cards}
