"""The story of a finished game: the four scores, and the moments that cost most."""

from hearts.cards import label
from hearts.coach.grades import Grade
from hearts.session.screens.review import grades_of
from hearts.session.state import State
from hearts.session.words.judgements import about, ungraded
from web.charts import score_chart
from web.markup import Node, h
from web.parts import button, flag, icon, sentence
from web.screens.verdict import step_name

MOMENTS = 3


def finale(state: State) -> Node:
    heading = h("h3", "Your costliest moments")
    return h("div.finale-story", score_chart(state.saved.game), heading, *_moments(state))


def _moments(state: State) -> list[Node]:
    hands = [grades_of(state, index) for index in range(len(state.saved.game.hands))]
    if {} in hands or (None in hands and state.judge.fault):
        return [h("p.when", ungraded(state.judge.fault))]
    if None in hands:
        done = sum(grades is not None for grades in hands)
        return [h("p.when", f"Expert is looking over your game: hand {done + 1} of {len(hands)}.")]
    costly = [
        (grade, index, step)
        for index, grades in enumerate(hands)
        for step, grade in (grades or {}).items()
        if grade.costly
    ]
    costly.sort(key=lambda moment: -moment[0].loss)
    return [_moment(*moment) for moment in costly[:MOMENTS]] or [
        h("p.when", "None. Expert found nothing to fault.")
    ]


def _moment(grade: Grade, index: int, step: int) -> Node:
    place = h("b", f"Hand {index + 1}, {step_name(step).lower()}")
    what = f"Your {label(grade.move[0])}" if step else "It"
    told = h("span", place, *sentence(f" {what} cost {about(grade.loss)}."))
    return button(
        "moment", flag(), told, icon("forward"), classes="moment", data_value=f"{index} {step}"
    )
