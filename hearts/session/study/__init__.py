"""The first hand, lessons, puzzles and past mistakes: opening each, and keeping the progress."""

from dataclasses import replace
from datetime import date

from hearts.coach.grades import Grade
from hearts.errors import HeartsError
from hearts.game import Game
from hearts.learn import is_right
from hearts.learn.lessons import lessons
from hearts.learn.puzzles import puzzle_of
from hearts.record import Bookmark
from hearts.session import games, words
from hearts.session.actions import Action, Command, OpenPuzzle, ShowLesson
from hearts.session.screens import play
from hearts.session.state import Exercise, FirstHand, LessonStep, Panel, State, Task
from hearts.session.study import first_hand, teaching
from hearts.session.table import PERSON, Beat, Note, Table

FIRST_HAND = Bookmark(59, 1)  # a safe hand, which soon has to follow, lead and discard


def act(state: State, action: Action) -> State:
    learning = state.profile.learning
    match action, state.dialog, state.task:
        case Command.LEARN, _, _:
            return replace(state, dialog=Panel.LEARN)
        case Command.KNOWN, _, _:
            return replace(play.helped(state), dialog=Panel.KNOWN)
        case Command.FIRST_HAND, _, _:
            state = state.having(learning._replace(invited=True))
            state = _opened(state, FIRST_HAND, FirstHand(), ("First hand", "Practice only"))
            return state.at(replace(state.table, notes=(first_hand.AIM,)))
        case Command.EASY_GAME, _, _:
            settings = replace(state.profile.settings, level="easy")
            state = replace(state, profile=state.profile._replace(settings=settings))
            return games.deal(state, settings.setup(state.tab.now.luck))
        case ShowLesson(name), _, _ if name in lessons():
            return replace(state, dialog=ShowLesson(name))
        case Command.START_LESSON, ShowLesson(name), _:
            done = learning.lessons.get(name, 0)
            return _lesson(state, name, done if done < len(lessons()[name].questions) else 0)
        case Command.NEXT, _, LessonStep(name, step):
            return _after_lesson_step(state, name, step)
        case Command.PUZZLE, _, _:
            return _puzzle(state, state.today)
        case OpenPuzzle(day), _, _:
            return _puzzle(state, day)
        case Command.MISTAKES | Command.NEXT, _, _:
            return _mistake(state)
    return state


def followed(before: State, state: State, exercise: Exercise) -> State:
    """What an exercise makes of any change: the first hand's words, and a hint's cost."""
    table = exercise.table
    if not isinstance(exercise.task, FirstHand):
        asked = table.hint and table.hand == exercise.position
        return _progress(state, exercise.task, right=False) if asked else state
    if table.beat is Beat.SHOW and table.hand is not before.table.hand:
        table = replace(table, notes=first_hand.after_trick(table))
    return replace(
        state, screen=exercise._replace(table=table, question=first_hand.question(table))
    )


def answered(state: State, exercise: Exercise, grade: Grade, rival: Grade) -> State:
    task, right = exercise.task, is_right(grade.move, grade.loss)
    if not right:
        note = Note("Not the best.", grade.why, "wrong")
    elif isinstance(task, LessonStep):
        note = Note("Right.", lessons()[task.name].questions[task.step].answer, "right")
    else:
        note = Note(teaching.praise(grade), rival.why if rival.costly else grade.why, "right")
    return _progress(state, task, right).at(replace(state.table, notes=(note,)))


def _progress(state: State, task: Task, right: bool) -> State:
    learning = state.profile.learning
    match task:
        case LessonStep(name, step) if right:
            return state.having(learning.with_lesson(name, step + 1))
        case date():
            return state.having(learning.with_puzzle(task, right, state.today))
        case Bookmark():
            return state.having(learning.with_try(task, right, state.today))
    return state


def _lesson(state: State, name: str, step: int) -> State:
    lesson = lessons()[name]
    title = f"Lesson {list(lessons()).index(name) + 1}", f"{step + 1} of {len(lesson.questions)}"
    place, ask, _ = lesson.questions[step]
    return _opened(state, place, LessonStep(name, step), title, ask)


def _after_lesson_step(state: State, name: str, step: int) -> State:
    if step + 1 < len(lessons()[name].questions):
        return _lesson(state, name, step + 1)
    return replace(state.resuming(state.saved), dialog=Panel.LEARN).told(
        f"You have finished “{lessons()[name].title}”."
    )


def _puzzle(state: State, day: date) -> State:
    puzzle, title = puzzle_of(day), ("Puzzle", words.short_date(day, state.today))
    return _opened(
        state, puzzle.place, day, title, "One choice is clearly best. Which?", puzzle.trap
    )


def _mistake(state: State) -> State:
    learning = state.profile.learning
    if not (due := learning.due(state.today)):
        return replace(state.resuming(state.saved), dialog=Panel.LEARN).told(teaching.NONE_DUE)
    place, tried, *_ = due[0]
    try:
        place.opened().play(tried)
    except HeartsError as error:
        rest = tuple(each for each in learning.mistakes if each.place != place)
        state = state.having(learning._replace(mistakes=rest))
        return _mistake(state).told(f"One saved mistake was damaged, and has gone. {error}")
    ask = "You went wrong here once. What is better?"
    return _opened(state, place, place, ("Your mistakes", f"{len(due)} to go"), ask, tried)


def _opened(
    state: State,
    place: Bookmark,
    task: Task,
    title: tuple[str, str],
    ask: str = "",
    rival: tuple[int, ...] = (),
) -> State:
    hand = place.opened()
    question = (teaching.turn(hand.view(PERSON)), ask) if ask else None
    exercise = Exercise(Table(Game(place.game, (hand,))), hand, task, title, question, rival)
    return replace(state, screen=exercise, dialog=None)
