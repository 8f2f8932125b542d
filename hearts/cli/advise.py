"""Answer each position on standard input, one JSON object a line, with a move and its reason."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import lru_cache, partial
from typing import BinaryIO

from hearts.ai import easy
from hearts.ai.levels import DEFAULT_LEVEL, LEVELS
from hearts.ai.thinking import finish
from hearts.cards import format_cards
from hearts.cli.jsonlines import decode, encode, read_lines
from hearts.cli.protocol import read_position
from hearts.coach.hints import Hint, think_hint
from hearts.coach.sentences import sentence
from hearts.errors import HeartsError
from hearts.view import View

Adviser = Callable[[View], Hint]

REMEMBERED = 512  # answers: a duplicate match asks the same positions again in each seating


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level", choices=LEVELS, default=DEFAULT_LEVEL, help="who advises (default: %(default)s)"
    )


def run(arguments: Namespace) -> None:
    adviser = lru_cache(REMEMBERED)(partial(advice, arguments.level))
    # Bytes at both ends, so that the locale has no say in the encoding.
    serve(sys.stdin.buffer, sys.stdout.buffer, adviser)


def advice(level: str, view: View) -> Hint:
    """The level’s own move. At the table, Easy’s hints are Steady’s instead."""
    if level == "easy":
        choice = easy.decide(view)
        return Hint(choice.cards, sentence(view, choice))
    return finish(think_hint(level, view))


def serve(source: BinaryIO, sink: BinaryIO, adviser: Adviser) -> None:
    for line in read_lines(source):
        sink.write(encode(answer(line, adviser)))
        sink.flush()


def answer(line: bytes, adviser: Adviser) -> dict[str, str]:
    try:
        view = read_position(decode(line))
    except HeartsError as error:
        return {"error": str(error)}
    cards, why = adviser(view)
    return {"cards": format_cards(cards), "why": why, "legal": format_cards(view.legal)}
