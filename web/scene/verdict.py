"""The review's panel: what Expert makes of the person's choice at one step."""

from hearts.ai.expert.verdict import Estimate
from hearts.cards import HAND_SIZE, label
from hearts.coach.review import Grade
from hearts.phrases import listed_cards
from web import judgements, words
from web.markup import Node, flags, h
from web.scene.parts import button, flag, icon, sentence
from web.state import Grades, Moment, State

OPTIONS_SHOWN = 4


def step_name(step: int) -> str:
    return f"Trick {step}" if step else "The pass"


def _deed(grade: Grade) -> str:
    cards = grade.played.cards
    return f"{'played' if len(cards) == 1 else 'passed'} {listed_cards(cards)}"


def panel(state: State, moment: Moment) -> Node:
    hand, grades, step = state.game.hands[moment.hand], state.grades_of(moment.hand), moment.step
    grade = grades.get(step) if grades else None
    if grade:
        title = f"{step_name(step)}: you {_deed(grade)}" if step else f"You {_deed(grade)}"
        judged = h("p", *sentence(judgements.in_review(grade)))
        said = [judged, _about_hints(state, grade), _options(grade)]
    else:
        title = step_name(step) if step or hand.passes else "The deal"
        said = [h("p", "There was no pass." if grades else "Expert is looking over your cards…")]
    result = words.trick_result(hand.rules, hand.tricks[step - 1]) if step else ""
    story = h(
        "div.story",
        h("h2", *sentence(title)),
        *said,
        h("p.when", *sentence(result)) if result else None,
        role="status",
    )
    footer = h(
        "footer",
        button("step-back", picture="back", aria_label="Previous trick", disabled=not step),
        button("try-again", "Try again", classes="primary"),
        button(
            "step-on",
            picture="forward",
            aria_label="Next trick",
            disabled=step == HAND_SIZE,
            data_autofocus=True,
        ),
    )
    scroller = h("div.told", story, _onward(grades, moment) if grades else None, tabindex=0)
    return h(
        "section.panel.paper",
        scroller,
        footer,
        aria_label="Expert’s view",
        aria_busy=None if grades else "true",
    )


def _about_hints(state: State, grade: Grade) -> Node | None:
    """Someone who followed a hint and is then faulted for it is owed a reason."""
    misled = grade.costly and grade.steady and state.notes.helped and state.hint_level != "expert"
    return h("p.when", judgements.HINT_AGREED) if misled else None


def _options(grade: Grade) -> Node | None:
    if len(grade.estimates) == 1:
        return None
    best = grade.best if grade.played.loss else grade.played
    needed = dict.fromkeys([best, grade.played, *grade.estimates])
    shown = sorted(list(needed)[:OPTIONS_SHOWN], key=lambda estimate: estimate.loss)
    low, high = min(0.0, shown[0].cost), max(1.0, shown[-1].cost)

    def row(estimate: Estimate) -> Node:
        is_best, played = estimate is best, estimate is grade.played
        mark = flag() if played and grade.costly else icon("bulb") if is_best else None
        return h(
            "li",
            h("span.cards", *sentence(" ".join(map(label, estimate.cards)))),
            h("span.meter", style=f"--full:{4 + 96 * (estimate.cost - low) / (high - low):.0f}%"),
            h("span.figure", f"{estimate.cost:.1f}".replace("-", "−")),
            h("em", mark, "Yours" if played else "Best" if is_best else None),
            classes=flags(best=is_best, played=played, costly=played and grade.costly),
        )

    heading = h("h3", "Points you could expect (lower is better)")
    return h("div.options", heading, h("ol", *map(row, shown)))


def _onward(grades: Grades, moment: Moment) -> Node | None:
    costly = [step for step, grade in grades.items() if grade.costly]
    if not costly:
        return None if moment.step else h("p.clean", icon("tick"), "No costly plays this hand.")
    others = [step for step in costly if step != moment.step]
    if not others:
        return None
    step = next((step for step in others if step > moment.step), others[0])
    name = h("span", "Next costly play: ", h("b", step_name(step).lower()))
    return button(
        "moment",
        flag(),
        name,
        icon("forward"),
        classes="moment",
        data_value=f"{moment.hand} {step}",
    )
