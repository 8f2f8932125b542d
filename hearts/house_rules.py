"""The house rules by their public names, as links, saves and the protocol write them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from hearts.errors import MalformedError, quoted
from hearts.phrases import listed
from hearts.rules import Rules

HOUSE_RULES = {
    "jack": "The J♦ counts −10",
    "queen-breaks": "The Q♠ breaks hearts",
    "first-trick-points": "Points may fall on the first trick",
    "moon-subtracts": "A moon takes 26 off the shooter",
    "no-passing": "No passing",
}


def names_of(rules: Rules) -> tuple[str, ...]:
    """The house rules in force."""
    return tuple(name for name in HOUSE_RULES if getattr(rules, _field(name)))


def with_house_rules(rules: Rules, names: Iterable[str]) -> Rules:
    for name in names:
        if name not in HOUSE_RULES:
            known = listed(HOUSE_RULES, "or")
            raise MalformedError(f"{quoted(name)} is not a house rule: it can be {known}.")
        rules = replace(rules, **{_field(name): True})
    return rules


def split_names(text: str) -> list[str]:
    """Names as people type them: in any case, between commas or spaces."""
    return re.findall(r"[^\s,;+]+", text.lower().replace("_", "-"))


def _field(name: str) -> str:
    return name.replace("-", "_")
