"""All that the page knows: the person, the saved game, the screen on show, and this tab."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from hearts.cards import Cards
from hearts.hand import Hand
from hearts.session.actions import ShowStatistics
from hearts.session.events import Effect
from hearts.session.jobs import Job, Result
from hearts.session.saves.game import Saved
from hearts.session.settings import Settings
from hearts.session.statistics import Statistics
from hearts.session.table import Phase, Table
from hearts.setup import Setup
from hearts.view import View

if TYPE_CHECKING:  # it loads only when it is first wanted
    from hearts.session.saves.backup import Backup


class Profile(NamedTuple):
    settings: Settings = Settings()
    statistics: Statistics = Statistics()  # without the saved game


class Play(NamedTuple):
    table: Table


class Review(NamedTuple):
    hand: int  # from 0
    step: int  # a trick, or 0 for the deal and the pass


class Exercise(NamedTuple):
    """A position to play, with a judge. It never touches the saved game."""

    table: Table
    position: Hand
    first_try: Cards
    origin: Review
    judged: Result | None = None  # the grades of this try and of the first


Screen = Play | Review | Exercise


class Panel(Enum):
    MENU = auto()
    SETTINGS = auto()
    LINK = auto()  # the link, to copy by hand
    KEYS = auto()
    NEWER = auto()  # the save is from a newer release


class Offer(NamedTuple):
    """Whether to leave this game for another, or play it again."""

    setup: Setup


class Import(NamedTuple):
    backup: "Backup"


Dialog = Panel | Offer | Import | ShowStatistics


class Judge(NamedTuple):
    """Expert's weights, and what has been said and found in this game since the page opened."""

    status: Literal["loading", "ready", "failed"] = "loading"  # as `body[data-expert]` has it
    fault: str = ""
    owned_up: bool = False  # to Steady's standing in
    hints: frozenset[tuple[View, Cards]] = frozenset()
    graded: Mapping[int, tuple[Hand, Result]] = {}  # by the hand's place in the game


class Tab(NamedTuple):
    address: str = ""  # of the page, without its query
    today: date = date.min  # as of the last tap
    instant: bool = False
    job: Job | None = None  # what the table is waiting for
    revision: int = 0  # a job begun at another revision is stale
    read_only: bool = False  # storage holds something that must not be overwritten
    unsaved: frozenset[str] = frozenset()  # keys that storage has refused
    warned: bool = False  # of that
    erasable: bool = False  # the browser may clear storage, and the person has yet to be told


@dataclass(frozen=True)
class State:
    profile: Profile
    saved: Saved
    screen: Screen
    dialog: Dialog | None = None
    notice: str = ""  # news that stays until the person's next tap
    spoken: tuple[tuple[int, str], ...] = ()  # the latest lines for a screen reader, numbered
    judge: Judge = field(default_factory=Judge)
    tab: Tab = field(default_factory=Tab)
    effects: tuple[Effect, ...] = ()  # gathered while an event is handled

    @property
    def table(self) -> Table:
        """The one on show, or behind the review."""
        return Table(self.saved.game) if isinstance(self.screen, Review) else self.screen.table

    @property
    def phase(self) -> Phase:
        """An exercise is one hand, and ends no game."""
        ends = isinstance(self.screen, Exercise) and self.table.scoring
        return Phase.HAND_OVER if ends else self.table.phase

    @property
    def expert_hints(self) -> bool:
        """In an exercise Expert is the judge, so the hint must be its own."""
        chosen = "expert" in (self.profile.settings.hints, self.saved.level)
        return chosen or isinstance(self.screen, Exercise)

    def at(self, table: Table) -> "State":
        if isinstance(self.screen, Exercise):
            return replace(self, screen=self.screen._replace(table=table))
        return self.resuming(self.saved._replace(game=table.game, chosen=table.chosen), table)

    def resuming(self, saved: Saved, table: Table | None = None) -> "State":
        return replace(self, saved=saved, screen=Play(table or Table(saved.game, saved.chosen)))

    def told(self, news: str) -> "State":
        return replace(self, notice=f"{self.notice} {news}".strip())

    def asking(self, *effects: Effect) -> "State":
        return replace(self, effects=self.effects + effects)
