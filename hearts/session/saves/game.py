"""The game in progress, as it is stored."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.cards import Cards, format_cards, parse_cards
from hearts.errors import HeartsError, MalformedError
from hearts.game import Game
from hearts.house_rules import names_of, with_house_rules
from hearts.record import BrokenRecordError, replay
from hearts.rules import PASS_SIZE, TARGETS, Rules
from hearts.session.saves.document import (
    MAX_LENGTH,
    Document,
    choice,
    day,
    field,
    house_rules,
    number,
    read_document,
)
from hearts.setup import SCORE_LIMIT, Setup

KEY = "hearts:game"
VERSION = 2


class Notes(NamedTuple):
    """What the moves do not tell."""

    helped: bool = False  # a hint or Undo has been used
    day: date | None = None  # the date on which it was today's game
    to_beat: int | None = None  # a friend's score


class Saved(NamedTuple):
    game: Game
    level: str
    chosen: Cards = ()  # picked for the pass, but not yet passed
    notes: Notes = Notes()

    @property
    def setup(self) -> Setup:
        return Setup(self.game.number, self.game.rules, self.level, self.notes.to_beat)

    @property
    def begun(self) -> bool:
        """Whether the person has moved."""
        return len(self.game.hands) > 1 or self.game.can_undo(0)

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.game.over


class DamagedError(HeartsError):
    """A save that cannot be read whole. `rescued` is the game up to its last legal move."""

    def __init__(self, message: str, rescued: Saved | None) -> None:
        super().__init__(message)
        self.rescued = rescued


def to_document(saved: Saved) -> Document:
    game, notes = saved.game, saved.notes
    return {
        "version": VERSION,
        "game": game.number,
        "target": game.rules.target,
        "rules": names_of(game.rules),
        "level": saved.level,
        "helped": notes.helped,
        "day": notes.day and notes.day.isoformat(),
        "beat": notes.to_beat,
        "chosen": format_cards(saved.chosen),
        "hands": [hand.record for hand in game.hands],  # last, so that a cut loses least
    }


def read_game(text: str) -> Saved:
    """Raises `DamagedError`, or `NewerError`."""
    try:
        return from_document(read_document(text, VERSION))
    except MalformedError as error:
        raise DamagedError(str(error), _rescue(text)) from error


def from_document(document: Document) -> Saved:
    if document["version"] == 1:  # it had no house rules and no notes
        document = {**document, "rules": [], "helped": False}
    game_number = field(document, "game", int)
    level, notes = choice(document, "level", LEVELS), _notes(document)
    rules = with_house_rules(Rules(choice(document, "target", TARGETS)), house_rules(document))
    try:
        game = replay(game_number, rules, map(str, field(document, "hands", list)))
    except BrokenRecordError as error:
        raise DamagedError(str(error), Saved(error.game, level, (), notes)) from error
    try:
        return Saved(game, level, _chosen(document, game), notes)
    except MalformedError as error:
        raise DamagedError(str(error), Saved(game, level, (), notes)) from error


def _notes(document: Document) -> Notes:
    unset = document.get("beat") is None
    to_beat = None if unset else number(document, "beat", -SCORE_LIMIT, SCORE_LIMIT)
    return Notes(field(document, "helped", bool), day(document, "day"), to_beat)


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
                return from_document(read_document(text.rstrip(", \n") + ending, VERSION))
            except DamagedError as error:
                return error.rescued
    return None
