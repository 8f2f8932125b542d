"""A game's moves as text, one line to a hand: the four passes from seat 0, then every card."""

from collections.abc import Iterable

from hearts.cards import parse_card
from hearts.errors import HeartsError
from hearts.game import Game
from hearts.rules import PASS_SIZE, Rules


class BrokenRecordError(HeartsError):
    """A record with a bad move. `game` is the game up to that move."""

    def __init__(self, message: str, game: Game) -> None:
        super().__init__(message)
        self.game = game


def replay(number: int, rules: Rules, lines: Iterable[str]) -> Game:
    """Play a record through the same rules as live moves, so that no illegal game gets in."""
    game = Game.start(number, rules)
    for index, line in enumerate(lines):
        try:
            if index:
                game = game.next_hand()
            words, used = line.split(), 0
            while used < len(words):
                size = PASS_SIZE if game.hand.passing else 1
                game = game.play(tuple(map(parse_card, words[used : used + size])))
                used += size
        except HeartsError as error:
            raise BrokenRecordError(f"Hand {index + 1} has a bad move. {error}", game) from error
    return game
