"""One round of learning: play a hand at every table, then learn from each real choice once."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor

from hearts.ai.expert.outputs import VALUE_UNIT
from tools.training import device
from tools.training.inputs import OBSERVED
from tools.training.learning import PARTS, Batch, critic_loss, player_loss, rewards, targets
from tools.training.model import Residual, WinChance, new_critic, new_player
from tools.training.optimiser import Optimiser
from tools.training.selfplay import Record, play_hands
from tools.training.tables import STEPS, Deck, Games

T = TypeVar("T")
AVERAGING = 0.025  # the weight of each round in the average of the player's weights
HOUSE_SHARE = 0.3  # of games, those with house rules


def recorded(work: Callable[[], T]) -> Callable[[], T]:
    """On a GPU, replays the work as one graph, to save launching thousands of small kernels."""
    if not device.GPU:
        return work
    side = torch.cuda.Stream()  # type: ignore[no-untyped-call]
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        work()
        work()
    torch.cuda.current_stream().wait_stream(side)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = work()

    def replay() -> T:
        graph.replay()
        return result

    return replay


@device.fused
def _outputs(net: Residual, inputs: Tensor) -> Tensor:
    return net.forward(inputs)


@device.fused
def _loss(
    player: Residual, critic: Residual, batch: Batch, warmth: Tensor
) -> tuple[Tensor, Tensor]:
    loss, parts = player_loss(player(batch.inputs[:, :OBSERVED]), batch, warmth)
    some = len(batch.inputs) // 4  # a hand's steps share one result, so a few teach nearly as much
    return loss + critic_loss(critic(batch.inputs[:some]), batch.returns[:some]), parts


class Trainer:
    def __init__(self, size: str, tables: int, batch: int) -> None:
        self.deck, self.games = Deck(), Games(tables, HOUSE_SHARE)
        self.player, self.critic, self.wins = new_player(size), new_critic(size), WinChance()
        # The weights jitter while the rate is high. Their running average is the stronger player,
        # so a run that is cut short still leaves one worth having.
        self.average = deepcopy(self.player).requires_grad_(False)
        self.rate, self.warmth = torch.zeros(()), torch.zeros(())
        self.optimisers = [Optimiser(net, self.rate) for net in (self.player, self.critic)]
        self.wins_optimiser = torch.optim.Adam(self.wins.parameters(), 2e-3)
        self.rows = torch.arange(batch) + 13 * tables  # the steps in the next batch
        self.parts = torch.zeros(len(PARTS))
        self.play = recorded(
            torch.no_grad()(
                lambda: play_hands(partial(_outputs, self.player), self.deck, self.games)
            )
        )
        self.record = self.play()
        self.values, self.reward = torch.zeros(STEPS, tables, 4), torch.zeros(tables, 4)
        self.aim = recorded(lambda: targets(self.record, self.values, self.reward))
        self.batch = self.aim()
        self.descend = recorded(self._descend)

    def round(self) -> None:
        self.record = self.play()
        self.reward.copy_(rewards(self.record, self._win_gain(self.record)))
        learnt, size = self.record.learnt.flatten().nonzero()[:, 0], len(self.rows)
        learnt = learnt[torch.randperm(len(learnt))]
        batches = torch.cat([learnt, learnt[: -len(learnt) % size]]).view(-1, size)
        inputs = self.record.inputs.flatten(0, 1)
        with torch.no_grad():
            for rows in batches:
                values = _outputs(self.critic, inputs.index_select(0, rows))
                self.values.view(-1, 4)[rows] = values[:, :4] * VALUE_UNIT
        self.batch = self.aim()
        for rows in batches:
            self.rows.copy_(rows)
            self.descend()
        for mean, weights in zip(self.average.parameters(), self.player.parameters(), strict=True):
            mean.lerp_(weights.detach(), AVERAGING)

    def save_weights(self, folder: Path) -> None:
        for name, net in {"player": self.average, "critic": self.critic, "wins": self.wins}.items():
            halved = {key: value.half().cpu() for key, value in net.state_dict().items()}
            device.save(halved, folder / f"{name}.pt")

    def load_weights(self, folder: Path) -> None:
        for name, net in {"player": self.player, "critic": self.critic, "wins": self.wins}.items():
            net.load_state_dict(device.load(folder / f"{name}.pt"))
        self.average.load_state_dict(self.player.state_dict())

    def state(self) -> dict[str, Any]:
        """All that the next round depends on."""
        return {"tensors": self._tensors(), "wins_optimiser": self.wins_optimiser.state_dict()}

    @torch.no_grad()
    def restore(self, state: dict[str, Any]) -> None:
        """Copies in place, since a recorded graph holds the tensors' addresses."""
        for tensor, stored in zip(self._tensors(), state["tensors"], strict=True):
            tensor.copy_(stored)
        self.wins_optimiser.load_state_dict(state["wins_optimiser"])

    def _tensors(self) -> list[Tensor]:
        nets = self.player, self.average, self.critic, self.wins
        return [
            *(weights for net in nets for weights in net.parameters()),
            *(each for one in self.optimisers for each in (*one.mean.values(), one.square)),
            *(self.games.room, self.games.rules, self.games.number, self.parts),
        ]

    def _descend(self) -> None:
        self.player.zero_grad()
        self.critic.zero_grad()
        batch = Batch(*(part.index_select(0, self.rows) for part in self.batch))
        loss, parts = _loss(self.player, self.critic, batch, self.warmth)
        torch.autograd.backward(loss)
        for optimiser in self.optimisers:
            optimiser.step()
        self.parts.lerp_(parts, 0.01)

    def _win_gain(self, record: Record) -> Tensor:
        """How the hand moved each seat's chance of winning. Teaches the estimate as it goes."""
        before: Tensor = self.wins(record.room, record.rules)
        after: Tensor = self.wins(record.room - record.scored, record.rules).detach()
        self.wins_optimiser.zero_grad()
        torch.autograd.backward((-after * before.clamp(min=1e-9).log()).sum(1).mean())
        self.wins_optimiser.step()
        return after - before.detach()
