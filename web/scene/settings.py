"""The Settings form."""

from hearts.house_rules import HOUSE_RULES
from web.markup import Node, h
from web.scene.parts import sentence
from web.settings import CHOICES
from web.state import State

LABELS = {"table": "Same level", "two": "Two colours", "four": "Four colours"}


def settings_form(state: State) -> Node:
    settings, waits = state.settings, state.in_progress or state.game.over
    when = "from your next game" if waits else "at once: you have not moved"
    rules = [_switch(name, title, name in settings.rules) for name, title in HOUSE_RULES.items()]
    return h(
        "div.settings",
        _section(
            "The game",
            when,
            _choice(state, "level", "Opponents"),
            _choice(state, "target", "Play to"),
            h("fieldset", h("legend", "House rules"), *rules),
        ),
        _section(
            "Playing",
            "at once",
            _choice(state, "pace", "Pace"),
            _choice(state, "hints", "Hints"),
            _switch("confirm", "Play a card with a second tap", settings.confirm),
            _switch("letters", "Letter keys are shortcuts", settings.letters),
        ),
        _section(
            "Appearance",
            "at once",
            _choice(state, "text", "Text size"),
            _choice(state, "deck", "Cards"),
            _choice(state, "table", "Table"),
        ),
    )


def _section(title: str, when: str, *fields: Node) -> Node:
    return h("section", h("h3", title), h("p.when", f"These apply {when}."), *fields)


def _choice(state: State, name: str, title: str) -> Node:
    current = getattr(state.settings, name)
    options = [
        h(
            "label",
            h("input", type="radio", name=name, value=value, checked=value == current),
            h("span", LABELS.get(value) or str(value).capitalize()),
        )
        for value in CHOICES[name]
    ]
    return h("fieldset", h("legend", title), h("div.segments", *options))


def _switch(name: str, title: str, on: bool) -> Node:
    box = h("input", type="checkbox", name=name, checked=on)
    return h("label.switch", box, h("span", *sentence(title)))
