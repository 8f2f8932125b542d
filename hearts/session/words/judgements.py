"""What is said of a graded choice."""

from collections.abc import Sequence

from hearts.coach.grades import Grade, Mark
from hearts.phrases import counted, listed_cards, signed

HINT_AGREED = "The hint, a rule of thumb, agreed with you. Settings has Expert’s hints."
AS_GOOD = 0.5  # points, between two tries


def about(points: float) -> str:
    return f"about {counted(max(1, round(points)), 'point')}"


def verdict(grade: Grade) -> str:
    if grade.costly:
        return f"A {grade.mark.value}."
    if not grade.options:
        return ""
    return "Well found!" if grade.hard else "Best." if grade.mark is Mark.BEST else "Fine."


def heading(grade: Grade) -> str:
    if grade.for_the_game:
        return "Cost against the best, counting who may win the game"
    return "Points given away, against the best"


def of_attempt(grade: Grade, first: Grade) -> str:
    """Of a second try, in practice."""
    if not grade.options:
        return ""
    if grade.costly:
        return f"{_against(grade, first)}: a {grade.mark.value}. {grade.risk}"
    choice = f"the {listed_cards(grade.move)}" if len(grade.move) == 1 else "that pass"
    how = "" if grade.mark is Mark.BEST else "about as good as "
    return f"{_against(grade, first)}: {choice} is {how}Expert’s choice."


def practice_result(grades: Sequence[Grade], now: int, then: int) -> tuple[str, str]:
    """A title for the choice, then the scores, with a word on them if they point the other way."""
    title, luck = "The hand is over", ""
    chose = grades and grades[0].options
    if chose and grades[0].move == grades[1].move:
        title, luck = "The same choice", " The difference came from later cards." * (now != then)
    elif chose:
        gain = _gain(*grades)
        title = "A better choice" if gain > 0 else "A worse choice" if gain else "As good a choice"
        misleads = (now < then, now > then) != (gain > 0, gain < 0)
        luck = " The rest was luck, and the cards played later." * misleads
    scores = f"You scored {counted(now, 'point')} in practice, and {signed(then)} in the real game"
    return title, f"{scores}, which has not changed.{luck}"


def _against(grade: Grade, first: Grade) -> str:
    if grade.move == first.move:
        return "The same as before"
    gain = _gain(grade, first)
    earlier = f"your {listed_cards(first.move)}" if len(first.move) == 1 else "your first pass"
    return f"{'Better than' if gain > 0 else 'Worse than' if gain else 'Level with'} {earlier}"


def _gain(grade: Grade, first: Grade) -> float:
    gain = first.loss - grade.loss
    return gain if abs(gain) >= AS_GOOD else 0.0


def ungraded(fault: str) -> str:
    """Why a hand has no grades."""
    return f"{fault or 'Expert could not grade this hand.'} Reload to have your cards looked over."
