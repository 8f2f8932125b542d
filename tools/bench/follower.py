"""How often a person who follows every default hint wins a game against three Steady players."""

from argparse import ArgumentParser
from functools import cache

from hearts.ai import steady
from hearts.cli.arena.match import Player, play_game
from hearts.coach.expert_hints import checked_hint
from hearts.engine.rules import Rules
from tools.bench.figures import with_error


def percent_won(number: int, person: Player, others: Player) -> float:
    winners = play_game(number, Rules(), [person, others, others, others]).winners
    return 100 * (0 in winners) / len(winners)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.bench.follower", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=1, help="the first game number")
    arguments = parser.parse_args()
    won, gained = [], []
    for number in range(arguments.first, arguments.first + arguments.games):
        others = cache(steady.choose)  # the two games are the same until a hint is Expert’s
        won.append(percent_won(number, lambda view: checked_hint(view).cards, others))
        gained.append(won[-1] - percent_won(number, others, others))
    print(f"Games won, in percent: {with_error(won, 1)}")
    print(f"Less those that Steady wins with the same cards: {with_error(gained, 1)}")


if __name__ == "__main__":
    main()
