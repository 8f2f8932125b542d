"""A race between the options: those clearly behind drop out, and the close ones get more deals."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from hearts.ai.expert import stakes
from hearts.ai.expert.imagine import imagine
from hearts.ai.expert.moon_watch import premium
from hearts.ai.expert.options import Option, card_options, equals, pass_options
from hearts.ai.expert.stakes import UNIT, Costs, Ending
from hearts.ai.expert.table import Owners
from hearts.ai.expert.trial import trial
from hearts.ai.expert.verdict import Estimate, Verdict
from hearts.ai.odds import Odds
from hearts.ai.steady.standings import throws_game_away
from hearts.ai.thinking import Thinking
from hearts.cards import Cards
from hearts.view import View


class Heat(NamedTuple):
    """Budgets are in play-outs, never in time, so a slow phone plays what a fast laptop does."""

    lanes: int  # shared among the runners
    runners: int  # at most
    deals: int  # for each runner, at most


CARD_HEATS = (Heat(3072, 26, 384), Heat(6144, 5, 1536))
PASS_HEATS = (Heat(10240, 160, 192), Heat(8192, 24, 512), Heat(8192, 6, 2048))
DOUBT = 2.0  # standard errors behind the leader at which a runner drops out
GIVING_UP = 15  # points, for ending a game that is being lost; more than the Q♠ can save
TRIFLE = 0.03  # points; once the leader cannot be wrong by more, the race is over


class Runner:
    def __init__(self, option: Option) -> None:
        self.option = option
        self.endings: list[Ending] = []
        self.costs: list[int] = []

    def behind(self, leader: "Runner") -> tuple[float, float]:
        """The mean loss against the leader on the deals that both have played, and its error."""
        gaps = list(map(sub, self.costs, leader.costs))
        count, total = len(gaps), sum(gaps)
        spread = count * sum(map(mul, gaps, gaps)) - total * total
        return total / (count * UNIT), sqrt(spread / (count - 1)) / (count * UNIT)


def search(view: View, also: Cards, points_only: bool) -> Thinking[Verdict]:
    if len(view.legal) == 1:
        return Verdict((Estimate(view.legal, False, 0, 0, 0, 0, 0, 0),), False)
    for_the_win = stakes.is_late(view) and not points_only
    costs = stakes.costs(view.rules, view.scores if for_the_win else None)
    same = {} if view.passing else equals(view)
    options = pass_options(view) if view.passing else card_options(view)
    kept = tuple(same.get(card, card) for card in also)
    if kept and view.passing:
        options = list(dict.fromkeys([*options, Option(kept, False), Option(kept, True)]))
    runners = [Runner(option) for option in options]
    leader = yield from _race(view, runners, costs, kept)
    estimates: dict[Cards, Estimate] = {}
    for runner in sorted(runners, key=lambda r: (r is not leader, -len(r.costs), sum(r.costs))):
        if runner.option.cards not in estimates:  # in the better of its two styles
            estimates[runner.option.cards] = _estimate(runner, leader, view.rules.jack)
            yield
    for card, lowest in same.items():
        estimates[card,] = estimates[lowest,]._replace(cards=(card,))
    # Of equal cards the highest is played: it is what a person expects, and gives less away.
    ranked = sorted(estimates.values(), key=lambda estimate: (estimate.loss, -estimate.cards[0]))
    return Verdict(tuple(ranked), for_the_win)


def _race(view: View, runners: list[Runner], costs: Costs, kept: Cards) -> Thinking[Runner]:
    heats = PASS_HEATS if view.passing else CARD_HEATS
    rng = Random(repr((view.hand, view.direction.name, view.passed, view.played)))
    deals = yield from imagine(view, sum(heat.deals for heat in heats), rng)
    for heat, following in zip(heats, (*heats[1:], None), strict=True):
        width = min(heat.deals, heat.lanes // len(runners) // 8 * 8)
        owners = Owners(*([lanes & (1 << width) - 1 for lanes in plane] for plane in deals))
        deals = Owners(*([lanes >> width for lanes in plane] for plane in deals))
        results = yield from trial(view, [runner.option for runner in runners], owners, width, rng)
        for runner, endings in zip(runners, results, strict=True):
            runner.endings += endings
            extra = UNIT * _premium(view, runner.option.cards, costs)
            runner.costs += [costs[ending] + extra for ending in endings]
            yield
        runners = sorted(runners, key=lambda runner: sum(runner.costs))
        if following:
            runners = _still_in(runners, following.runners, kept)
        if len({runner.option.cards for runner in runners}) == 1:
            break
    return runners[0]


def _premium(view: View, move: Cards, costs: Costs) -> int:
    """Points added for what a person would never forgive, however little it costs on average."""
    gives_up = costs.scores is not None and throws_game_away(Odds(view), move[0])
    return premium(view, move) + GIVING_UP * gives_up


def _still_in(ranked: Sequence[Runner], most: int, kept: Cards) -> list[Runner]:
    leader, *rest = ranked
    close = [leader]
    for runner in rest[: most - 1]:
        loss, error = runner.behind(leader)
        if DOUBT * error - loss > TRIFLE:
            close.append(runner)
    return close + [r for r in rest if r.option.cards == kept and r not in close]


def _estimate(runner: Runner, leader: Runner, jack_counts: bool) -> Estimate:
    queen = own_moon = their_moon = jack = 0
    for ending, times in Counter(runner.endings).items():
        shooter = stakes.shooter(ending)
        own_moon += times * (shooter == 0)
        their_moon += times * bool(shooter)
        queen += times * (stakes.queen_taker(ending) == 0 and shooter is None)
        jack += times * (jack_counts and stakes.jack_taker(ending) == 0)
    loss, error = runner.behind(leader)
    # One that dropped out early may look better on its few deals than the leader did on them.
    loss = loss if runner is leader else max(loss, 1 / (UNIT * len(leader.costs)))
    cost, count = sum(leader.costs) / (UNIT * len(leader.costs)) + loss, len(runner.endings)
    chances = (times / count for times in (queen, own_moon, their_moon, jack))
    return Estimate(runner.option.cards, runner.option.shooting, cost, loss, error, *chances)
