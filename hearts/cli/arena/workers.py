"""Shares a match among processes, and leaves none of them running however it ends."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait

from hearts.cli.arena.match import Match, play_number
from hearts.cli.arena.players import player
from hearts.errors import HeartsError

Pipes = list[Connection]


@contextmanager
def results(match: Match, numbers: range, jobs: int) -> Iterator[Iterator[Fraction]]:
    """The result of each game number, as it finishes."""
    context, workers, pipes = get_context("spawn"), [], []
    try:
        for job in range(min(jobs, len(numbers))):
            receiver, sender = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, numbers[job::jobs], sender))
            with sender, _deaf_to_ctrl_c():
                worker.start()
                workers.append(worker)
            pipes.append(receiver)
        yield _received(pipes)
    finally:
        with _deaf_to_ctrl_c():
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if Ctrl-C comes as it starts."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _received(pipes: Pipes) -> Iterator[Fraction]:
    while pipes:
        ready = wait(pipes)
        for pipe in [pipe for pipe in pipes if pipe in ready]:
            try:
                message = pipe.recv()
            except EOFError:
                raise HeartsError("One of the arena’s own processes died.") from None
            if isinstance(message, HeartsError):
                raise message
            if message is None:
                pipes.remove(pipe)
            else:
                yield message


def _work(match: Match, numbers: range, pipe: Connection) -> None:
    """Sends each result and then None, or else the fault that ended the match."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # unwinding stops the commands
    with suppress(BrokenPipeError):  # the arena was killed
        pipe.send(_play(match, numbers, pipe))
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _play(match: Match, numbers: range, pipe: Connection) -> HeartsError | None:
    (first, second), timeout = match.players, match.timeout
    try:
        with player(first, timeout) as a, player(second, timeout) as b:
            for number in numbers:
                pipe.send(play_number(match, a, b, number))
    except HeartsError as fault:
        return fault
    return None
