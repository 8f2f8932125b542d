"""All that the page knows. What it shows follows from this alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.cards import Card, Cards
from hearts.coach.hints import Hint
from hearts.game import Game
from hearts.hand import Hand
from hearts.tricks import Trick, cards_won
from hearts.view import View
from web.saves.game import Notes, Saved
from web.settings import Settings
from web.setup import Setup
from web.statistics import Statistics

if TYPE_CHECKING:  # these load only when they are first wanted
    from hearts.coach.grades import Grade
    from web.saves.backup import Backup

PERSON = 0


class Phase(Enum):
    """The values are those of `body[data-phase]`."""

    PASSING = "passing"
    PLAYING = "playing"
    WAITING = "waiting"
    HAND_OVER = "hand-over"
    GAME_OVER = "game-over"


class Beat(Enum):
    """A moment that the game has already passed, and that the table is still showing."""

    SEND = auto()  # the person's pass leaves
    SHOW = auto()  # a finished trick lies on the table
    GATHER = auto()  # it moves to its winner
    MOON = auto()


class Dialog(Enum):
    MENU = auto()
    SETTINGS = auto()
    REPLACE = auto()  # whether to leave this game for `State.offer`
    LINK = auto()  # the link, to copy by hand
    STATISTICS = auto()
    IMPORT = auto()  # whether to replace everything with `State.backup`
    KEYS = auto()
    NEWER = auto()  # the save is from a newer release


class Judge(Enum):
    """Expert's weights. The values are those of `body[data-expert]`."""

    LOADING = "loading"
    READY = "ready"
    FAILED = "failed"


class Moment(NamedTuple):
    """A place in the review."""

    hand: int  # from 0
    step: int  # a trick, or 0 for the deal and the pass


Grades = Mapping[int, "Grade"]  # of the person's choices in one hand, by step


@dataclass(frozen=True)
class State:
    game: Game
    level: str = DEFAULT_LEVEL
    chosen: Cards = ()
    notes: Notes = field(default_factory=Notes)
    settings: Settings = field(default_factory=Settings)
    statistics: Statistics = field(default_factory=Statistics)  # without this game

    beat: Beat | None = None
    hint: Hint | None = None
    pondering: bool = False  # a hint is waiting for Expert to arrive
    hints_seen: frozenset[tuple[View, Cards]] = frozenset()  # in this game, since the page opened
    judge: Judge = Judge.LOADING
    judge_fault: str = ""
    told_of_judge: bool = False
    remark: str = ""  # the answer to a tap, until the table moves on
    notice: str = ""  # news that stays until the person's next tap
    last_trick: bool = False
    picked: Card | None = None  # tapped once, and waiting for the tap that confirms it
    spoken: tuple[tuple[int, str], ...] = ()  # the latest lines for a screen reader, numbered

    review: Moment | None = None
    graded: Mapping[int, tuple[Hand, Grades]] = field(default_factory=dict)
    real: "State | None" = None  # the true game, while `game` is a hand played again for practice
    attempt: Hand | None = None  # the position before a practice move that is being graded
    retry: "tuple[Grade, Grade] | None" = None  # that move's grade, and the first try's

    dialog: Dialog | None = None
    offer: Setup | None = None
    backup: "Backup | None" = None
    statistics_level: str = DEFAULT_LEVEL

    today: date = date.min  # as of the last tap
    address: str = ""  # of the page, without its query
    instant: bool = False
    revision: int = 0  # a timer set at another revision is stale
    untouchable: frozenset[str] = frozenset()  # storage keys whose text must not be overwritten
    warned_unsaved: bool = False
    following: bool = False  # another tab is playing this game

    def told(self, news: str) -> "State":
        return replace(self, notice=f"{self.notice} {news}".strip())

    @property
    def hand(self) -> Hand:
        return self.game.hand

    @cached_property
    def view(self) -> View:
        return self.hand.view(PERSON)

    @property
    def setup(self) -> Setup:
        return Setup(self.game.number, self.game.rules, self.level, self.notes.to_beat)

    @property
    def saved(self) -> Saved:
        return (
            self.real.saved if self.real else Saved(self.game, self.level, self.chosen, self.notes)
        )

    @cached_property
    def phase(self) -> Phase:
        if self.beat:
            return Phase.WAITING
        if self.hand.over:
            return Phase.GAME_OVER if self.game.over and not self.real else Phase.HAND_OVER
        if self.hand.to_move != PERSON:
            return Phase.WAITING
        return Phase.PASSING if self.hand.passing else Phase.PLAYING

    @property
    def my_turn(self) -> bool:
        return self.phase in (Phase.PASSING, Phase.PLAYING)

    @property
    def scoring(self) -> bool:
        return self.phase in (Phase.HAND_OVER, Phase.GAME_OVER)

    @property
    def expert_hints(self) -> bool:
        """In practice Expert is the judge, so the hint must be its own."""
        return "expert" in (self.settings.hints, self.level) or self.real is not None

    @property
    def paused(self) -> bool:
        """Whether the person is looking at something else, so that the others wait."""
        return bool(self.dialog or self.last_trick)

    @property
    def in_progress(self) -> bool:
        """Whether replacing the game would lose moves of the person's."""
        moved = len(self.game.hands) > 1 or self.game.can_undo(PERSON)
        return moved and not self.game.over

    @property
    def can_finish(self) -> bool:
        return not self.hand.over and not self.hand.passing and self.view.settled

    @property
    def totals(self) -> tuple[int, ...]:
        """As the plates show them: a hand is added when its score sheet comes up."""
        return self.hand.totals if self.scoring else self.hand.scores

    @property
    def points(self) -> list[int]:
        """What each seat has taken in this hand."""
        return [self.game.rules.points(cards) for cards in cards_won(self.hand.tricks)]

    @property
    def trick_shown(self) -> Trick | None:
        tricks = self.hand.tricks
        if self.last_trick and self.last_trick_index is not None:
            return tricks[self.last_trick_index]
        if self.beat in (Beat.SHOW, Beat.GATHER):
            return tricks[-2]
        return None if self.hand.over else tricks[-1]

    def grades_of(self, index: int) -> Grades | None:
        hand, grades = self.graded.get(index, (None, None))
        return grades if hand == self.game.hands[index] else None

    @property
    def last_trick_index(self) -> int | None:
        """The latest trick to have left the table."""
        gathered = len(self.hand.tricks) - 1 - (self.beat in (Beat.SHOW, Beat.GATHER))
        return gathered - 1 if gathered else None
