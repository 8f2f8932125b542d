"""A game, as it is stored."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.cards import HAND_SIZE, QUEEN_OF_SPADES, Cards, format_cards, parse_cards
from hearts.deals import LAST_GAME
from hearts.errors import HeartsError, MalformedError, quoted
from hearts.game import Game
from hearts.house_rules import names_of
from hearts.record import BrokenRecordError, replay
from hearts.rules import PASS_SIZE
from hearts.session.saves.document import (
    MAX_LENGTH,
    MOST,
    Document,
    choice,
    day,
    field,
    number,
    numbers,
    optional_number,
    read_document,
    rules,
)
from hearts.session.skill import Skill
from hearts.setup import SCORE_LIMIT, Setup
from hearts.tricks import cards_won

KEY = "hearts:game"
SHELF = "hearts:games:"  # and a game's id
VERSION = 3
EVERY_STEP = 2 ** (HAND_SIZE + 1) - 1
LONGEST_ID = 40


class Notes(NamedTuple):
    """What the moves do not tell."""

    helped: bool = False  # a hint, Undo or the coach has been used
    day: date | None = None  # the date on which it was today's game
    to_beat: int | None = None  # a friend's score
    id: str = ""
    opened: int = 0  # when it was last dealt or taken up, in milliseconds
    started: date | None = None
    counted: bool = False  # these cards are in the statistics already
    aided: tuple[int, ...] = ()  # by hand, a bit for each step at which the person had help
    skill: tuple[Skill, ...] = ()  # of the hands graded so far
    par: int | None = None  # what Expert scores in the person's seat

    def aided_in(self, hand: int) -> int:
        return self.aided[hand] if hand < len(self.aided) else 0

    def with_aid(self, hand: int, step: int) -> "Notes":
        aided = (*map(self.aided_in, range(hand)), self.aided_in(hand) | 1 << step)
        return self._replace(helped=True, aided=aided)


class Saved(NamedTuple):
    game: Game
    level: str
    chosen: Cards = ()  # picked for the pass, but not yet passed
    notes: Notes = Notes()
    finished_at: int | None = None  # the moves in this hand when Finish hand was tapped

    @property
    def key(self) -> str:
        return SHELF + self.notes.id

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


class Entry(NamedTuple):
    """What a list of games and the statistics need, read without playing the moves through."""

    setup: Setup
    notes: Notes
    whole: bool  # its moves are still kept
    hands: int
    totals: tuple[int, ...]
    over: bool
    queens: int  # taken by the person, short of a moon
    moons: int

    @property
    def key(self) -> str:
        return SHELF + self.notes.id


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
        "id": notes.id,
        "opened": notes.opened,
        "started": notes.started and notes.started.isoformat(),
        "counted": notes.counted,
        "par": notes.par,
        "aided": notes.aided,
        "skill": [_skill_row(each) for each in notes.skill],
        "summary": _summary(game),
        "finished": saved.finished_at,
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
    document = _migrated(document)
    (game_number, played_by, level, _), notes = _setup(document), _notes(document)
    finished_at = optional_number(document, "finished", 0, MOST)
    try:
        game = replay(game_number, played_by, map(str, field(document, "hands", list)))
    except BrokenRecordError as error:
        raise DamagedError(str(error), Saved(error.game, level, (), notes)) from error
    try:
        return Saved(game, level, _chosen(document, game), notes, finished_at)
    except MalformedError as error:
        raise DamagedError(str(error), Saved(game, level, (), notes)) from error


def entry_of(document: Document) -> Entry:
    summary = field(document, "summary", dict)
    hands = number(summary, "hands", 1, MOST)
    return Entry(
        _setup(document),
        _notes(document),
        bool(field(document, "hands", list)),
        hands,
        numbers(summary, "totals", -SCORE_LIMIT, SCORE_LIMIT, size=4),
        field(summary, "over", bool),
        number(summary, "queens", 0, hands),
        number(summary, "moons", 0, hands),
    )


def _migrated(document: Document) -> Document:
    if document["version"] == 1:  # it had no house rules and no notes
        document = {**document, "rules": [], "helped": False}
    if document["version"] < VERSION:  # nor did version 2 say which choices had help
        game_id, helped = f"0-{field(document, 'game', int)}", field(document, "helped", bool)
        aided = [EVERY_STEP] * len(field(document, "hands", list)) * helped
        added = {"id": game_id, "opened": 0, "counted": False, "aided": aided, "skill": []}
        document = {**document, **added}
    return document


def _summary(game: Game) -> Document:
    ended = game.hands if game.over else ()
    moons = sum(game.rules.shooter(hand.tricks) == 0 for hand in ended)
    queens = sum(QUEEN_OF_SPADES in cards_won(hand.tricks)[0] for hand in ended) - moons
    hands, totals = len(game.hands), game.totals
    return {"hands": hands, "totals": totals, "over": game.over, "queens": queens, "moons": moons}


def _setup(document: Document) -> Setup:
    to_beat = optional_number(document, "beat", -SCORE_LIMIT, SCORE_LIMIT)
    game_number = number(document, "game", 1, LAST_GAME)
    return Setup(game_number, rules(document), choice(document, "level", LEVELS), to_beat)


def _notes(document: Document) -> Notes:
    game_id = field(document, "id", str)
    if not game_id.replace("-", "").isdecimal() or len(game_id) > LONGEST_ID:
        raise MalformedError(f"Its “id” cannot be {quoted(game_id)}.")
    return Notes(
        field(document, "helped", bool),
        day(document, "day"),
        _setup(document).to_beat,
        game_id,
        number(document, "opened", 0, MOST**2),
        day(document, "started"),
        field(document, "counted", bool),
        numbers(document, "aided", 0, EVERY_STEP),
        tuple(map(_skill, field(document, "skill", list))),
        optional_number(document, "par", -SCORE_LIMIT, SCORE_LIMIT),
    )


def _skill_row(skill: Skill) -> list[int]:
    """Hundredths of the hand, and then tenths of a point."""
    return [round(100 * skill.hands), *(round(10 * cost) for cost in skill.costs)]


def _skill(row: object) -> Skill:
    share, *costs = numbers({"skill": row}, "skill", 0, MOST, size=1 + len(Skill().costs))
    return Skill(share / 100, tuple(cost / 10 for cost in costs))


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
