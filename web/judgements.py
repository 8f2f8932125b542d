"""What is said of a graded choice."""

from hearts.coach.review import COSTLY_POINTS, Grade
from hearts.phrases import counted, listed_cards

HINT_AGREED = "The hint, a rule of thumb, agreed with you. Settings has Expert’s hints."


def about(grade: Grade) -> str:
    return f"about {counted(round(grade.played.loss), 'point')}"


def in_review(grade: Grade) -> str:
    best = listed_cards(grade.best.cards)
    if grade.costly:
        better = "Another pass" if len(grade.best.cards) > 1 else f"The {best}"
        return f"{better} was {about(grade)} better. {grade.why}"
    if len(grade.estimates) == 1:
        return grade.why
    if not grade.played.loss:
        return f"Expert agrees. {grade.why}"
    if grade.played.loss < COSTLY_POINTS:
        return f"That was fine: about as good as Expert’s {best}."
    return f"{best} may have cost fewer points, but it is not clearly the better choice."


def of_attempt(grade: Grade) -> str:
    """Of a second try, in practice. It does not give the answer away."""
    cards = grade.played.cards
    choice = f"the {listed_cards(cards)}" if len(cards) == 1 else "that pass"
    if len(grade.estimates) == 1:
        return ""
    if grade.costly:
        return f"Expert thinks {choice} costs {about(grade)}. Undo to try another, or play on."
    if not grade.played.loss:
        return f"Well played: {choice} is Expert’s choice."
    if grade.played.loss < COSTLY_POINTS:
        return f"Well played: {choice} is about as good as Expert’s choice."
    return f"Expert finds no clear fault with {choice}."
