"""The game in progress, as it is stored."""

from contextlib import suppress
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.cards import Cards, format_cards, parse_cards
from hearts.errors import HeartsError, MalformedError
from hearts.game import Game
from hearts.record import BrokenRecordError, replay, write_hand
from hearts.rules import PASS_SIZE, TARGETS, Rules
from web.saves.document import (
    MAX_LENGTH,
    Document,
    choice,
    field,
    read_document,
    write_document,
)

KEY = "hearts:game"
VERSION = 1


class Saved(NamedTuple):
    game: Game
    level: str
    chosen: Cards = ()  # picked for the pass, but not yet passed


class DamagedError(HeartsError):
    """A save that cannot be read whole. `rescued` is the game up to its last legal move."""

    def __init__(self, message: str, rescued: Saved | None) -> None:
        super().__init__(message)
        self.rescued = rescued


def write_game(saved: Saved) -> str:
    game = saved.game
    fields = {
        "game": game.number,
        "target": game.rules.target,
        "level": saved.level,
        "chosen": format_cards(saved.chosen),
        "hands": [write_hand(hand) for hand in game.hands],  # last, so that a cut loses least
    }
    return write_document(VERSION, fields)


def read_game(text: str) -> Saved:
    """Raises `DamagedError`, or `NewerError`."""
    try:
        return _from_document(read_document(text, VERSION))
    except MalformedError as error:
        raise DamagedError(str(error), _rescue(text)) from error


def _from_document(document: Document) -> Saved:
    number, level = field(document, "game", int), choice(document, "level", LEVELS)
    rules = Rules(choice(document, "target", TARGETS))
    try:
        game = replay(number, rules, map(str, field(document, "hands", list)))
    except BrokenRecordError as error:
        raise DamagedError(str(error), Saved(error.game, level)) from error
    try:
        return Saved(game, level, _chosen(document, game))
    except MalformedError as error:
        raise DamagedError(str(error), Saved(game, level)) from error


def _chosen(document: Document, game: Game) -> Cards:
    chosen, view = parse_cards(field(document, "chosen", str)), game.hand.view(0)
    free = set(view.hand) if view.passing else set()
    if len(chosen) > PASS_SIZE or len(free.intersection(chosen)) != len(chosen):
        raise MalformedError("Its cards chosen for the pass cannot be passed.")
    return chosen


def _rescue(text: str) -> Saved | None:
    """What is left of a save that was cut short among its moves."""
    if len(text) > MAX_LENGTH:
        return None
    for ending in ('"]}', "]}", "}"):
        with suppress(MalformedError):
            try:
                return _from_document(read_document(text.rstrip(", \n") + ending, VERSION))
            except DamagedError as error:
                return error.rescued
    return None
