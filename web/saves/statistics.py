"""The statistics, as they are stored."""

from hearts.ai.levels import LEVELS
from hearts.errors import MalformedError
from web.saves.document import Document, choice, day, field, number, objects
from web.statistics import TREND_GAMES, Result, Statistics, Streak, Tally

KEY = "hearts:statistics"
VERSION = 1
MOST = 10**9


def to_document(statistics: Statistics) -> Document:
    last, days, best = statistics.streak
    return {
        "version": VERSION,
        "totals": [
            {"level": level, "helped": helped, **tally._asdict()}
            for (level, helped), tally in statistics.tallies.items()
        ],
        "recent": [result._asdict() for result in statistics.recent],
        "streak": {"last": last and last.isoformat(), "days": days, "best": best},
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
    streak = field(document, "streak", dict)
    days, best = (number(streak, name, 0, MOST) for name in ("days", "best"))
    return Statistics(tallies, tuple(recent), Streak(day(streak, "last"), days, best))


def _kind(row: Document) -> tuple[str, bool]:
    return choice(row, "level", LEVELS), field(row, "helped", bool)


def _tally(row: Document) -> Tally:
    places = tuple(number({"places": n}, "places", 0, MOST) for n in field(row, "places", list))
    if len(places) != 4:
        raise MalformedError("Its “places” must be four numbers.")
    hands, points = number(row, "hands", sum(places), MOST), number(row, "points", -MOST, MOST)
    return Tally(
        places, hands, points, number(row, "queens", 0, hands), number(row, "moons", 0, hands)
    )
