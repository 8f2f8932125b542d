"""Answer each position on standard input, one JSON object a line, with a move and its reason."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import BinaryIO

from hearts.cards import format_cards
from hearts.cli.jsonlines import decode, encode, read_lines
from hearts.cli.protocol import read_position
from hearts.coach.hints import Hint, hint
from hearts.errors import HeartsError
from hearts.view import View

Adviser = Callable[[View], Hint]

LEVELS: dict[str, Adviser] = {"steady": hint}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level", choices=LEVELS, default="steady", help="who advises (default: steady)"
    )


def run(arguments: Namespace) -> None:
    # Bytes at both ends, so that the locale has no say in the encoding.
    serve(sys.stdin.buffer, sys.stdout.buffer, LEVELS[arguments.level])


def serve(source: BinaryIO, sink: BinaryIO, adviser: Adviser) -> None:
    for line in read_lines(source):
        sink.write(encode(answer(line, adviser)))
        sink.flush()


def answer(line: bytes, adviser: Adviser) -> dict[str, str]:
    try:
        view = read_position(decode(line))
    except HeartsError as error:
        return {"error": str(error)}
    advice = adviser(view)
    return {
        "cards": format_cards(advice.cards),
        "why": advice.why,
        "legal": format_cards(view.legal),
    }
