"""The Settings form."""

from hearts.house_rules import HOUSE_RULES
from hearts.session.games import settings_shown
from hearts.session.settings import CHOICES, Settings
from hearts.session.state import State
from hearts.session.words import in_force
from web.markup import Node, h
from web.parts import sentence

LABELS = {"table": "Same level", "two": "Two colours", "four": "Four colours"}


def settings_form(state: State) -> Node:
    settings, waits = settings_shown(state), state.saved.begun
    when = "from your next game" if waits else "at once: you have not moved"
    rules = [_switch(name, title, name in settings.rules) for name, title in HOUSE_RULES.items()]
    return h(
        "div.settings",
        _section(
            "The game",
            when,
            h("p.in-force", *sentence(in_force(state.saved.setup))),
            _choice(settings, "level", "Opponents"),
            _choice(settings, "target", "Play to"),
            h("fieldset", h("legend", "House rules"), *rules),
        ),
        _section(
            "Playing",
            "at once",
            _choice(settings, "pace", "Pace"),
            _choice(settings, "hints", "Hints"),
            _switch("confirm", "Play a card with a second tap", settings.confirm),
            _switch("letters", "Letter keys are shortcuts", settings.letters),
        ),
        _section(
            "Appearance",
            "at once",
            _choice(settings, "text", "Text size"),
            _choice(settings, "deck", "Cards"),
            _choice(settings, "table", "Table"),
        ),
    )


def _section(title: str, when: str, *fields: Node) -> Node:
    return h("section", h("h3", title), h("p.when", f"These apply {when}."), *fields)


def _choice(settings: Settings, name: str, title: str) -> Node:
    current = getattr(settings, name)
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
