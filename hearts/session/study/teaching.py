"""What is said in lessons and puzzles."""

from datetime import date

from hearts.cards import SEAT_NAMES, label
from hearts.coach.grades import Grade, Mark
from hearts.phrases import counted, listed_cards
from hearts.session.learning import FIRST, LATER, Learning
from hearts.view import View

NONE_DUE = "No mistakes are waiting today. Each comes back until you have solved it twice."


def turn(view: View) -> str:
    if view.passing:
        return f"Pass three to {SEAT_NAMES[view.direction.receiver(0)]}"
    if not view.trick.cards:
        return "Your lead"
    return f"{SEAT_NAMES[view.trick.leader]} led the {label(view.trick.cards[0])}"


def praise(grade: Grade) -> str:
    same = grade.mark is Mark.BEST and grade.move == grade.best
    return "Right." if same else f"Right: close to Expert’s {listed_cards(grade.best)}."


def puzzle_result(learning: Learning, day: date, today: date) -> str:
    """It names no card, so it spoils nothing."""
    results = {FIRST: "solved at the first try", LATER: "solved, with a second look"}
    how = results.get(learning.puzzles.get(day, ""), "it has me puzzled")
    days = learning.streak.alive(today) if day == learning.streak.last else 0
    streak = f" {counted(days, 'day')} in a row." if days > 1 else ""
    return f"Hearts puzzle for {day.day} {day:%B %Y}: {how}.{streak} Can you solve it?"
