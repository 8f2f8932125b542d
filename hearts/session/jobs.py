"""Work that is done in slices, between frames. None of it can stop the game by failing."""

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from hearts.ai import levels
from hearts.cards import Cards
from hearts.hand import Hand
from hearts.session.table import PERSON, Beat
from hearts.view import View

if TYPE_CHECKING:
    from hearts.coach.grades import Grade


class Pause(NamedTuple):
    beat: Beat


class ChooseMove(NamedTuple):
    level: str
    view: View


class GradeHand(NamedTuple):
    hand: Hand


class GradeTries(NamedTuple):
    view: View
    moves: tuple[Cards, ...]


Job = Pause | ChooseMove | GradeHand | GradeTries


class Result(NamedTuple):
    move: Cards = ()
    grades: tuple["Grade", ...] = ()  # of the person's choices in turn, or of the tries
    error: str = ""


Work = Generator[None, None, Result]  # yields every few milliseconds, and then answers


def run(job: Job) -> Work:
    try:
        if isinstance(job, Pause):
            return Result()
        if isinstance(job, ChooseMove):
            return Result(move=levels.choose(job.level, job.view))
        from hearts.coach.grades import grade  # on first use, so that the first deal does not wait

        grades = []
        for view, move in _choices(job):
            yield
            grades.append(grade(view, move))
        return Result(grades=tuple(grades))
    except Exception as error:
        return Result(error=described(error))


def described(error: Exception) -> str:
    from traceback import format_exception

    return "".join(format_exception(error))


def _choices(job: GradeHand | GradeTries) -> list[tuple[View, Cards]]:
    if isinstance(job, GradeTries):
        return [(job.view, move) for move in job.moves]
    choices, position = [], job.hand.rewound(0)
    for seat, move in job.hand.history:
        if seat == PERSON:
            choices.append((position.view(PERSON), move))
        position = position.play(move)
    return choices
