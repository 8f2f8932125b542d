"""A position of the advice protocol, read into a `View` and written from one."""

import json
from collections.abc import Mapping

from hearts.cards import SEATS, Cards, format_cards, label, parse_cards
from hearts.errors import IllegalError, MalformedError, quoted
from hearts.house_rules import names_of, split_names, with_house_rules
from hearts.phrases import counted, listed
from hearts.position.possible import check_possible
from hearts.rules import PASS_SIZE, Direction, Rules
from hearts.tricks import Trick, Tricks, seen_from
from hearts.view import View

Fields = Mapping[str, object]

_LARGEST = 10**9  # beyond any game, and well within what a float holds
_DIRECTIONS = {direction.name.lower(): direction for direction in Direction}


def write_position(view: View) -> dict[str, object]:
    """The position of a viewer whose turn it is."""
    fields: dict[str, object] = {
        "hand": format_cards(view.hand),
        "direction": view.direction.name.lower(),
        "passed": format_cards(view.passed),
        "received": format_cards(view.received),
        "played": format_cards(view.played),
        "scores": list(view.scores),
        "target": view.rules.target,
    }
    if names := names_of(view.rules):
        fields["rules"] = ",".join(names)
    return fields


def read_position(fields: object) -> View:
    """The view of the player to move. A malformed or impossible position is refused."""
    if not isinstance(fields, dict):
        raise _wrong("A position", "a JSON object", fields)
    if "hand" not in fields:
        raise MalformedError("The position has no “hand”.")
    rules = _rules(fields)
    view = View(
        hand=tuple(sorted(_cards(fields, "hand"))),
        direction=_direction(fields),
        passed=tuple(sorted(_cards(fields, "passed"))),
        received=tuple(sorted(_cards(fields, "received"))),
        tricks=_tricks(_cards(fields, "played")),
        scores=_scores(fields, rules),
        rules=rules,
    )
    check_possible(view)
    return view


def read_tried(fields: Fields, view: View) -> Cards | None:
    """The move to grade, if the position has one."""
    if "tried" not in fields:
        return None
    tried, size = _cards(fields, "tried"), PASS_SIZE if view.passing else 1
    if len(tried) != size:
        raise IllegalError(f"“tried” must have {counted(size, 'card')}, not {len(tried)}.")
    for card in tried:
        if card not in view.hand:
            raise IllegalError(f"The {label(card)} is in “tried”, but not in “hand”.")
        if card not in view.legal:
            rule = view.rules.restriction(view.hand, view.tricks)[1]
            raise IllegalError(f"The {label(card)} in “tried” cannot be played. {rule}")
    return tried


def _cards(fields: Fields, name: str) -> Cards:
    text = fields.get(name, "")
    if not isinstance(text, str):
        raise _wrong(f"“{name}”", "one string of cards separated by spaces", text)
    try:
        cards = parse_cards(text)
    except MalformedError as error:
        raise MalformedError(f"In “{name}”, {error}") from error
    if len(set(cards)) < len(cards):
        repeated = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise IllegalError(f"The {label(repeated)} is in “{name}” twice.")
    return cards


def _direction(fields: Fields) -> Direction:
    name = fields.get("direction", "none")
    direction = _DIRECTIONS.get(name.strip().lower()) if isinstance(name, str) else None
    if direction is None:
        raise _wrong("“direction”", listed(_DIRECTIONS, "or"), name)
    return direction


def _tricks(played: Cards) -> Tricks:
    """Each winner leads, and seat 0 is next to play: that settles who played every card."""
    tricks = [Trick(0, played[:4])]
    for start in range(4, len(played) + 1, 4):
        tricks.append(Trick(tricks[-1].winner, played[start : start + 4]))
    return seen_from(tuple(tricks), tricks[-1].to_play)


def _scores(fields: Fields, rules: Rules) -> tuple[int, ...]:
    scores = fields.get("scores", [0] * len(SEATS))
    if not isinstance(scores, list | tuple) or len(scores) != len(SEATS):
        raise _wrong("“scores”", "a list of four numbers", scores)
    least = -_LARGEST if rules.jack or rules.moon_subtracts else 0
    return tuple([_whole_number(score, "Each of “scores”", least) for score in scores])


def _rules(fields: Fields) -> Rules:
    target = _whole_number(fields.get("target", Rules().target), "“target”", least=1)
    given = fields.get("rules", "")
    if isinstance(given, list | tuple) and all(isinstance(name, str) for name in given):
        given = " ".join(given)
    if not isinstance(given, str):
        raise _wrong("“rules”", "a string of names, or a list of them", given)
    return with_house_rules(Rules(target), split_names(given))


def _whole_number(value: object, subject: str, least: int) -> int:
    if isinstance(value, float) and value.is_integer():  # JSON has one kind of number: 50.0 is 50
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise _wrong(subject, f"a whole number, {least:,} or more", value)
    if value > _LARGEST:
        raise _wrong(subject, f"at most {_LARGEST:,}", value)
    return value


def _wrong(subject: str, expected: str, value: object) -> MalformedError:
    if isinstance(value, str):
        found = f"the text {quoted(value)}"
    else:
        found = quoted(json.dumps(value, ensure_ascii=False))
    return MalformedError(f"{subject} must be {expected}, not {found}.")
