"""Links to games. A parameter left out means the default, so two friends get the same game."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

from hearts.ai.levels import DEFAULT_LEVEL, LEVELS
from hearts.errors import MalformedError, quoted
from hearts.house_rules import names_of, split_names, with_house_rules
from hearts.links import game_number
from hearts.phrases import listed
from hearts.rules import TARGETS, Rules
from web.setup import Setup

GAME_PARAMETERS = ("game", "to", "level", "rules")


def read_link(parameters: Mapping[str, str], today: date, number: int) -> Setup | None:
    """The game that a link asks for, if any. `number` serves when it names only options."""
    if not any(name in parameters for name in GAME_PARAMETERS):
        return None
    if "game" in parameters:
        number = game_number(parameters["game"], today)
    target = _one_of(parameters.get("to", ""), map(str, TARGETS), "target")
    level = _one_of(parameters.get("level", ""), LEVELS, "level")
    rules = Rules(int(target)) if target else Rules()
    rules = with_house_rules(rules, split_names(parameters.get("rules", "")))
    return Setup(number, rules, level or DEFAULT_LEVEL, _score(parameters.get("beat", "")))


def write_link(address: str, setup: Setup) -> str:
    link = f"{address}?game={setup.number}"
    if setup.rules.target != Rules().target:
        link += f"&to={setup.rules.target}"
    if setup.level != DEFAULT_LEVEL:
        link += f"&level={setup.level}"
    if names := names_of(setup.rules):
        link += f"&rules={','.join(names)}"
    if setup.to_beat is not None:
        link += f"&beat={setup.to_beat}"
    return link


def _score(text: str) -> int | None:
    plain = text.strip().replace("−", "-")
    if plain and not re.fullmatch("-?[0-9]{1,4}", plain):
        raise MalformedError(f"{quoted(text)} is not a score to beat: it must be a whole number.")
    return int(plain) if plain else None


def _one_of(text: str, choices: Iterable[str], noun: str) -> str:
    value, known = text.strip().lower(), list(choices)
    if value and value not in known:
        raise MalformedError(f"{quoted(text)} is not a {noun}: it can be {listed(known, 'or')}.")
    return value
