"""All that the page knows. What it shows follows from this alone."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.cards import Cards
from hearts.coach.hints import Hint
from hearts.game import Game
from hearts.hand import Hand
from hearts.view import View
from web.saves.game import Saved
from web.settings import Settings
from web.setup import Setup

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
    NEWER = auto()  # the save is from a newer release


@dataclass(frozen=True)
class State:
    game: Game
    level: str = DEFAULT_LEVEL
    chosen: Cards = ()
    settings: Settings = field(default_factory=Settings)

    beat: Beat | None = None
    hint: Hint | None = None
    pondering: bool = False  # Expert is working out a hint
    remark: str = ""  # the answer to a tap, until the table moves on
    notice: str = ""  # news that stays until the person's next tap
    last_trick: bool = False
    reviewing: bool = False
    dialog: Dialog | None = None
    offer: Setup | None = None

    address: str = ""  # of the page, without its query
    instant: bool = False
    revision: int = 0  # a timer set at another revision is stale
    untouchable: frozenset[str] = frozenset()  # storage keys that a newer release wrote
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
        return Setup(self.game.number, self.game.rules, self.level)

    @property
    def saved(self) -> Saved:
        return Saved(self.game, self.level, self.chosen)

    @cached_property
    def phase(self) -> Phase:
        if self.beat:
            return Phase.WAITING
        if self.hand.over:
            return Phase.GAME_OVER if self.game.over else Phase.HAND_OVER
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
    def hint_level(self) -> str:
        return "expert" if self.settings.hints == "expert" else self.level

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
    def last_trick_index(self) -> int | None:
        """The latest trick to have left the table."""
        gathered = len(self.hand.tricks) - 1 - (self.beat in (Beat.SHOW, Beat.GATHER))
        return gathered - 1 if gathered else None
