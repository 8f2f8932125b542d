"""What the browser tells the session, and what the session asks of the browser."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from hearts.ai.thinking import Thinking


class Visit(NamedTuple):
    """What a page finds when it opens."""

    url: str
    stored: Mapping[str, str]
    instant: bool  # this tab was told so before a reload
    today: date
    luck: int  # the number for a random game


class Action(NamedTuple):
    """The person used a control. The date is read now, since a tab may stay open for days."""

    name: str
    value: str
    today: date
    luck: int


class Elapsed(NamedTuple):
    revision: int
    answer: Any = None  # of the wait's thinking


class Copied(NamedTuple):
    worked: bool


class Unsaved(NamedTuple):
    """Storage refused a write."""

    key: str
    full: bool


class Elsewhere(NamedTuple):
    """Another tab has stored something."""

    key: str
    text: str


class Uploaded(NamedTuple):
    content: bytes


class JudgeLoaded(NamedTuple):
    fault: str  # why Expert cannot be had, or nothing


Event = JudgeLoaded | Uploaded | Action | Elapsed | Copied | Unsaved | Elsewhere


class Store(NamedTuple):
    key: str
    text: str


class Wait(NamedTuple):
    """Send `Elapsed` once the pause and the thinking are both over. It replaces any other wait."""

    milliseconds: int
    revision: int
    thinking: Thinking[Any] | None = None


class Share(NamedTuple):
    text: str
    link: str
    to_copy: str  # where there is no share sheet


class ForgetLink(NamedTuple):
    """Take the game out of the address bar, so that a reload resumes and never restarts."""

    instant: bool


class Download(NamedTuple):
    name: str
    text: str


class PickFile(NamedTuple):
    pass


class Reload(NamedTuple):
    pass


Effect = Download | PickFile | Store | Wait | Share | ForgetLink | Reload
