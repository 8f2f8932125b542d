"""Your games, and the score sheet of any one of them."""

from hearts.phrases import counted
from hearts.session import shelf, words
from hearts.session.saves.game import Entry, Saved
from hearts.session.skill import summed
from hearts.session.state import State
from hearts.session.table import PERSON
from web.dialogs.frame import frame
from web.markup import Node, h
from web.parts import button, notice, paragraph, row_button
from web.screens.scores import score_table
from web.screens.tabletop import title_of


def games_dialog(state: State) -> Node:
    rows = [_row(state, entry) for entry in state.profile.games if entry.whole]
    kept = f"Your last {shelf.LIMIT} games are kept, finished or not."
    empty = h("p.empty", "A game appears here once you have made a move in it.")
    return frame(
        "Your games",
        notice(state.notice),
        h("div.rows", *rows) if rows else empty,
        paragraph(kept, "when"),
    )


def scores_dialog(state: State, past: Saved | None) -> Node:
    saved = past or state.saved
    game, story = saved.game, []
    if game.over:
        from web.screens.finale import how_it_went  # it brings Expert with it

        story = [paragraph(words.summary(game, saved.notes.to_beat)), *how_it_went(saved)]
    onward = button("carry-on", "See the finish" if game.over else "Carry on", classes="primary")
    hint = "Tap a hand to review it." if game.hands[0].over else "No hand is finished yet."
    return frame(
        title_of(saved, state.today) if past else "Scores",
        notice(state.notice),
        h("div.pair", onward, button("play-again", "Play again")) if past else None,
        *story,
        score_table(game),
        paragraph(f"{hint} {words.in_force(saved.setup)}", "when"),
        reading=True,
    )


def _row(state: State, entry: Entry) -> Node:
    notes, skill = entry.notes, summed(entry.notes.skill)
    name = "Daily game" if notes.day else f"Game {entry.setup.number}"
    when = f", {words.short_date(notes.started, state.today)}" if notes.started else ""
    points = counted(entry.totals[PERSON], "point")
    result = words.place(entry.totals).capitalize() if entry.over else f"On hand {entry.hands}"
    parts = [f"{result}, {points}", entry.setup.level.capitalize()]
    parts += [f"gave away {skill.rate:.1f} a hand"] if skill.hands >= 1 else []
    parts += ["on the table"] * (entry.key == state.saved.key)
    return row_button("past-game", entry.key, name + when, "\u00a0· ".join(parts))
