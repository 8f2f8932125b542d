"""The Settings form."""

from web.markup import Node, h
from web.settings import CHOICES
from web.state import State

LABELS = {("hints", "table"): "The table’s level"}


def settings_form(state: State) -> Node:
    waits = state.in_progress or state.game.over
    when = (
        "These apply from your next game." if waits else "These apply at once: you have not moved."
    )
    return h(
        "div.settings",
        _section(
            "The game",
            when,
            _choice(state, "level", "Opponents"),
            _choice(state, "target", "Play to"),
        ),
        _section(
            "The table",
            "These apply at once.",
            _choice(state, "hints", "Hints from"),
            _choice(state, "pace", "Pace"),
            _choice(state, "text", "Text size"),
        ),
    )


def _section(title: str, when: str, *fields: Node) -> Node:
    return h("section", h("h3", title), h("p.when", when), *fields)


def _choice(state: State, name: str, title: str) -> Node:
    current = getattr(state.settings, name)
    options = [
        h(
            "label",
            h("input", type="radio", name=name, value=value, checked=value == current),
            h("span", LABELS.get((name, value)) or str(value).capitalize()),
        )
        for value in CHOICES[name]
    ]
    return h("fieldset", h("legend", title), h("div.segments", *options))
