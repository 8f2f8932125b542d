"""The statistics, as they are stored."""

from hearts.ai.levels import LEVELS
from hearts.errors import MalformedError
from hearts.session.saves.document import (
    MOST,
    Document,
    choice,
    day,
    field,
    number,
    numbers,
    objects,
)
from hearts.session.statistics import TREND_GAMES, Result, Statistics, Streak, Tally

KEY = "hearts:statistics"
VERSION = 2


def to_document(statistics: Statistics) -> Document:
    return {
        "version": VERSION,
        "totals": [
            {"level": level, "helped": helped, **tally._asdict()}
            for (level, helped), tally in statistics.tallies.items()
        ],
        "recent": [result._asdict() for result in statistics.recent],
        "streak": write_streak(statistics.streak),
        "streaks": [
            {"level": level, **write_streak(streak)} for level, streak in statistics.streaks.items()
        ],
    }


def from_document(document: Document) -> Statistics:
    rows = objects(document, "totals", most=2 * len(LEVELS))
    tallies = {_kind(row): _tally(row) for row in rows}
    if len(tallies) < len(rows):
        raise MalformedError("Its “totals” have a level twice.")
    recent = [
        Result(*_kind(row), number(row, "points", -MOST, MOST), number(row, "hands", 1, MOST))
        for row in objects(document, "recent", most=TREND_GAMES * len(LEVELS))
    ]
    streak = read_streak(field(document, "streak", dict))
    if document["version"] == 1:  # its one streak has a level only if every game had the same
        levels = {level for level, _ in tallies}
        streaks = dict.fromkeys(levels, streak) if len(levels) == 1 else {}
    else:
        rows = objects(document, "streaks", most=len(LEVELS))
        streaks = {choice(row, "level", LEVELS): read_streak(row) for row in rows}
    return Statistics(tallies, tuple(recent), streak, streaks)


def write_streak(streak: Streak) -> Document:
    return streak._asdict() | {"last": streak.last and streak.last.isoformat()}


def read_streak(row: Document) -> Streak:
    return Streak(day(row, "last"), *(number(row, name, 0, MOST) for name in ("days", "best")))


def _kind(row: Document) -> tuple[str, bool]:
    return choice(row, "level", LEVELS), field(row, "helped", bool)


def _tally(row: Document) -> Tally:
    places = numbers(row, "places", 0, MOST, size=4)
    hands, points = number(row, "hands", sum(places), MOST), number(row, "points", -MOST, MOST)
    return Tally(
        places, hands, points, number(row, "queens", 0, hands), number(row, "moons", 0, hands)
    )
