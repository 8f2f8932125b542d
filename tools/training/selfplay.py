"""Plays a hand at every table, and records what the player and the critic learn from."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from hearts.ai.expert.outputs import ADVANTAGE, ADVANTAGE_UNIT, OWN_MOON, POLICY
from hearts.engine.cards import HEARTS
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from tools.training.card_sets import flags
from tools.training.device import GPU
from tools.training.inputs import OBSERVED, SECRET, joined, observe, secrets
from tools.training.model import rows
from tools.training.tables import PASS_STEPS, STEPS, Deck, Games, Hand

Player = Callable[[Tensor], Tensor]

LEARNER, SLOPPY, NOVICE, SHOOTER = range(4)  # only a learner's moves are learnt from
MIXED_TABLES = 0.35  # the share of tables where some seats are not learners
SLOPPINESS = 0.7  # points: a card that costs this much more is e times less likely
EXPLORE = 0.045  # the share of a learner's moves made at random, so that bad cards get a price too
# A card that throws a moon away costs most of all, and is seldom chosen, so it is tried more often.
EXPLORE_IN_MOON, MOON_IN_SIGHT = 0.14, -1.5  # the second is in log-odds, about 18%
HIGH_SPADES = 4  # how much more often a random move is the Q♠, K♠ or A♠, whose prices matter most
STRONG_HANDS = 0.07  # the share of tables with a likely shooter, since fair deals bring few moons
LONG_SHOT = -4.5  # the log-odds of a moon, about 1%, below which a shooter plays as others do
BARRED = -1e9
ALMOST_ONE = 1 - 1e-6  # so that rounding cannot draw a card beyond the last


class Record(NamedTuple):
    """Indexed by step and table, or by table alone."""

    inputs: Tensor
    legal: Tensor
    card: Tensor
    seat: Tensor
    log_chance: Tensor  # of the card, by the policy
    odds: Tensor  # the card's chance by the policy over its chance as played
    learnt: Tensor
    could_win: Tensor  # the trick as it stood
    taken_so_far: Tensor  # by each seat
    hearts_to_come: Tensor  # for each seat
    trick_winner: Tensor
    room: Tensor
    rules: Tensor
    for_win: Tensor
    scored: Tensor
    taken: Tensor
    queen: Tensor
    jack: Tensor


def play_hands(player: Player, deck: Deck, games: Games) -> Record:
    count = games.count
    hand = Hand(deck, games, deck.deal(count, STRONG_HANDS))
    others = (torch.rand(count, 1) < MIXED_TABLES) & (torch.rand(count, 4) < 0.5)
    draw = torch.rand(count, 4)
    styles = others * torch.where(draw < 0.4, SLOPPY, torch.where(draw < 0.65, NOVICE, SHOOTER))
    inputs, steps = torch.empty(STEPS, count, OBSERVED + SECRET, dtype=torch.uint8), []
    for step in range(STEPS):
        joined(observe(hand) + secrets(hand, styles), out=inputs[step])
        legal, style = hand.legal(), styles.gather(1, hand.seat[:, None])
        options = legal.sum(1, keepdim=True)
        choosing = (options > 1) & ((hand.shift[:, None] > 0) | (not hand.passing))
        out = ask(player, inputs[step], (choosing & (style != NOVICE))[:, 0])
        card, log_chance, odds = _drawn(hand, out, legal, style)
        learnt = (choosing & (style == LEARNER))[:, 0]
        odds = torch.where(learnt, odds, 1)
        could_win = (hand.cards() & hand.beats) > 0
        move = legal, card, hand.seat, log_chance, odds, learnt
        steps.append((*move, could_win, hand.taken(), hand.hearts))
        hand.move(card)
    winners = [hand.trick_winners[max(step - PASS_STEPS, 0) // 4] for step in range(STEPS)]
    *by_step, hearts = map(torch.stack, zip(*steps, strict=True))
    by_table = games.room.clone(), games.rules.clone(), hand.for_win
    results = hand.scored(), hand.taken(), hand.queen, hand.jack
    record = Record._make(
        (inputs, *by_step, hand.hearts - hearts, torch.stack(winners), *by_table, *results)
    )
    games.add(record.scored)
    return record


def _drawn(hand: Hand, out: Tensor, legal: Tensor, style: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The card that each seat plays, with its `log_chance` and `odds` as in the record."""
    barred = BARRED * (1 - legal.float())
    sloppy = out[:, ADVANTAGE] * (ADVANTAGE_UNIT / SLOPPINESS)
    liking = torch.where(style == NOVICE, novice(hand), out[:, POLICY])
    liking = torch.where(style == SLOPPY, sloppy, liking)
    liking = torch.where(style == SHOOTER, shooter(hand, out, legal), liking) + barred
    chances = liking.softmax(1)
    shooting = (out[:, OWN_MOON] + barred).amax(1, keepdim=True) > MOON_IN_SIGHT
    at_random = torch.where(shooting, EXPLORE_IN_MOON, EXPLORE) * (style == LEARNER)
    explored = chances.lerp(_curiosity(hand.deck, legal), at_random)
    so_far = explored.cumsum(1)
    luck = torch.rand(len(legal), 1) * ALMOST_ONE * so_far[:, -1:]
    card = torch.searchsorted(so_far, luck, right=True)
    odds = chances.gather(1, card) / explored.gather(1, card)
    return card[:, 0], liking.log_softmax(1).gather(1, card)[:, 0], odds[:, 0]


def _curiosity(deck: Deck, legal: Tensor) -> Tensor:
    """The chance of each card in a move that is made at random."""
    high_spade = (deck.cards >= QUEEN) & (deck.suit != HEARTS)
    liking = torch.where(high_spade, HIGH_SPADES, 1.0) * legal.float()
    return liking / liking.sum(1, keepdim=True)


def ask(player: Player, inputs: Tensor, needed: Tensor) -> Tensor:
    """The rows that choose a card, at least where they are needed."""
    if GPU:  # a CUDA graph needs fixed shapes
        return rows(player(inputs[:, :OBSERVED]))
    out = torch.zeros(len(inputs), OWN_MOON + 1, 52)
    tables = needed.nonzero()[:, 0]
    answers = rows(player(inputs[:, :OBSERVED].index_select(0, tables)))
    return out.index_copy_(0, tables, answers[:, : OWN_MOON + 1])


def shooter(hand: Hand, out: Tensor, legal: Tensor) -> Tensor:
    """The liking of a player who tries for the moon at any price, while there is a chance."""
    taken, odds = hand.taken(), out[:, OWN_MOON].masked_fill(~legal, BARRED)
    alone = taken.gather(1, hand.seat[:, None]) == taken.sum(1, keepdim=True)
    trying = alone & (odds.amax(1, keepdim=True) > LONG_SHOT)
    return torch.where(trying, 12 * odds, out[:, POLICY])


def novice(hand: Hand) -> Tensor:
    """A beginner's liking for each card: lead low, duck high, and shed the dangerous ones."""
    deck = hand.deck
    high_spade = (
        (deck.cards >= QUEEN) & (deck.suit != HEARTS) & (hand.queen.sum(1, keepdim=True) == 0)
    )
    danger = deck.rank + 4 * deck.is_heart + 20 * high_spade + 10 * deck.is_queen
    if hand.passing:
        return 2.0 * danger
    if hand.place == 0:
        return -1.0 * danger
    winning = deck.rank if hand.place == 3 else -deck.rank
    following = torch.where(
        flags(hand.beats), winning - 30 - 30 * deck.is_queen, deck.rank + 20 * deck.is_queen
    )
    return 3.0 * torch.where(deck.suit == hand.best[:, None] // 13, following, danger)
