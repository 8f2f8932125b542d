"""A position of the advice protocol, read into a `View` and written from one."""

import json
from collections.abc import Mapping

from hearts.engine.cards import SEATS, Cards, format_cards, parse_cards
from hearts.engine.house_rules import DIRECTIONS, names_of, rules_from, split_names
from hearts.engine.position.possible import check_possible, wrong_size
from hearts.engine.rules import MATCH_HANDS, PASS_SIZE, Direction, Rules
from hearts.engine.tricks import Trick, Tricks, seen_from
from hearts.engine.view import View
from hearts.errors import IllegalError, MalformedError
from hearts.text import Message, _, joined, shown

Fields = Mapping[str, object]

_LARGEST = 10**9  # beyond any game, and well within what a float holds


def write_position(view: View) -> dict[str, object]:
    """The position of a viewer whose turn it is."""
    fields: dict[str, object] = {
        "hand": format_cards(view.hand),
        "direction": view.direction.name.lower(),
        "passed": format_cards(view.passed),
        "received": format_cards(view.received),
        "played": format_cards(view.played),
        "scores": list(view.scores),
    }
    fields |= (
        {"hands_left": view.rules.hands} if view.rules.hands else {"target": view.rules.target}
    )
    if names := names_of(view.rules):
        fields["rules"] = ",".join(names)
    return fields


def read_position(fields: object) -> View:
    """The view of the player to move. A malformed or impossible position is refused."""
    if not isinstance(fields, dict):
        raise MalformedError(
            _("A position must be a JSON object, not {message}.", message=_found(fields))
        )
    if "hand" not in fields:
        raise MalformedError(_("The position has no “hand”."))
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
        raise IllegalError(wrong_size("tried", size, len(tried)))
    for card in tried:
        if card not in view.hand:
            raise IllegalError(_("The {card} is in “tried”, but not in “hand”.", card=card))
        if card not in view.legal:
            rule = view.rules.restriction(view.hand, view.tricks)[1]
            raise IllegalError(
                joined(_("The {card} in “tried” cannot be played.", card=card), rule)
            )
    return tried


def read_flag(fields: Fields, name: str) -> bool:
    flag = fields.get(name, False)
    if not isinstance(flag, bool):
        raise _wrong(name, shown("or", texts=("true", "false")), flag)
    return flag


def _cards(fields: Fields, name: str) -> Cards:
    text = fields.get(name, "")
    if not isinstance(text, str):
        raise _wrong(name, _("one string of cards separated by spaces"), text)
    try:
        cards = parse_cards(text)
    except MalformedError as error:
        raise MalformedError(
            _("In {typed}, {message}", typed=name, message=error.message)
        ) from error
    if len(set(cards)) < len(cards):
        repeated = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise IllegalError(_("The {card} is in {typed} twice.", card=repeated, typed=name))
    return cards


def _direction(fields: Fields) -> Direction:
    name = fields.get("direction", "none")
    direction = DIRECTIONS.get(name.strip().lower()) if isinstance(name, str) else None
    if direction is None:
        raise _wrong("direction", shown("or", texts=(*DIRECTIONS,)), name)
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
        raise _wrong("scores", _("a list of four numbers"), scores)
    least = -_LARGEST if rules.can_go_below_zero else 0
    return tuple(
        [_whole_number(each, f"scores[{seat}]", least) for seat, each in enumerate(scores)]
    )


def _rules(fields: Fields) -> Rules:
    target = hands = None
    if "target" in fields:
        target = _whole_number(fields["target"], "target", least=1)
    if "hands_left" in fields:
        hands = _whole_number(fields["hands_left"], "hands_left", least=1, most=MATCH_HANDS[-1])
    given = fields.get("rules", "")
    if isinstance(given, list | tuple) and all(isinstance(name, str) for name in given):
        given = " ".join(given)
    if not isinstance(given, str):
        raise _wrong("rules", _("a string of names, or a list of them"), given)
    return rules_from(split_names(given), target, hands)


def _whole_number(value: object, name: str, least: int, most: int = _LARGEST) -> int:
    if isinstance(value, float) and value.is_integer():  # JSON has one kind of number: 50.0 is 50
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise _wrong(name, _("a whole number, {count} or more", count=least), value)
    if value > most:
        raise _wrong(name, _("at most {count}", count=most), value)
    return value


def _wrong(name: str, expected: Message, value: object) -> MalformedError:
    return MalformedError(
        _(
            "{typed} must be {expected_message}, not {found_message}.",
            typed=name,
            found_message=_found(value),
            expected_message=expected,
        )
    )


def _found(value: object) -> Message:
    if isinstance(value, str):
        return _("the text {typed}", typed=value)
    return shown(typed=json.dumps(value, ensure_ascii=False))
