"""The arena measures fairly, and explains whatever a command does wrong."""

import os
import shlex
import signal
import sys
from fractions import Fraction

import pytest

from hearts.ai import easy, steady
from hearts.cli.arena.match import Match, play_number
from hearts.cli.arena.report import Tally, summary
from hearts.cli.arena.signature import signature
from hearts.engine.rules import Rules
from tests.helpers.commands import ASCII_LOCALE, HEARTS, run, start

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX quoting and signals")
HANDS = Match(("steady", "easy"), "1v3", whole_games=False, rules=Rules(), timeout=1)
GAMES = HANDS._replace(whole_games=True, rules=Rules(target=30))
ADVISE = shlex.join([*HEARTS, "advise"])


def script(source):
    return shlex.join([sys.executable, "-S", "-c", source])


def answering(line):
    return script(f"import sys\nfor _ in sys.stdin: print({line!r}, flush=True)")


@pytest.mark.parametrize(
    ("level", "pinned"),
    [("easy", "3634aa1fc992"), ("steady", "d84af2dd3666"), ("expert", "81cf755a7a8e")],
)
def test_no_move_has_changed(level, pinned):
    """After a change that is meant, take the new one from `hearts arena --signature`."""
    assert signature(level) == pinned


@pytest.mark.parametrize(("table", "share"), [("1v3", Fraction(1, 4)), ("2v2", Fraction(1, 2))])
def test_luck_cancels_exactly_between_equals(table, share):
    assert play_number(HANDS._replace(table=table), easy.choose, easy.choose, 7) == 0
    assert play_number(GAMES._replace(table=table), easy.choose, easy.choose, 7) == share


def test_the_stronger_player_leads():
    assert sum(play_number(HANDS, steady.choose, easy.choose, n) for n in range(1, 31)) > 0


def test_a_player_is_asked_each_position_once():
    asked = []
    play_number(HANDS, lambda view: asked.append(view) or easy.choose(view), easy.choose, 1)
    play_number(HANDS, easy.choose, lambda view: asked.append(view) or easy.choose(view), 2)
    assert len(asked) == len(set(asked)) == 56 + 56


def test_the_summary_gives_the_mean_and_its_error():
    assert summary(HANDS, [Fraction(1), Fraction(3)], 2).startswith("+2.00 +/- 1.00 points a hand")
    assert summary(GAMES, [Fraction(1, 4), Fraction(3, 4)], 2).startswith("A wins 50.0% +/- 25.0%")
    assert summary(GAMES, [Fraction(1)], 9) == (
        "A wins 100.0% of games, where 25% is even (1v3, stopped after 1 of 9 games in 4 seatings)"
    )


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with Tally(HANDS, 2) as tally:
        tally.add(Fraction(1))
    assert f"[{'#' * 15}{'.' * 15}] 1/2" in capsys.readouterr().err


@posix
def test_a_command_and_any_number_of_jobs_give_the_same_result():
    alone = run("arena", "steady", "easy", "--deals", "3", "--jobs", "1", env=ASCII_LOCALE)
    assert alone == run("arena", ADVISE, "easy", "--deals", "3", "--jobs", "2")
    assert (alone[0], alone[2]) == (0, "")


@posix
def test_house_rules_reach_a_level_and_a_command_alike():
    match, rules = ("easy", "--deals", "3", "--jobs", "1"), ("--rules", "jack,no-passing")
    level = run("arena", "steady", *match, *rules)
    assert level == run("arena", ADVISE, *match, *rules)
    assert level[0] == 0 and level != run("arena", "steady", *match)


@posix
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("./no-such-player", "Cannot run"),
        ("", "it is empty"),
        ("'unclosed", "No closing quotation"),
        (script("pass"), "stopped without answering"),
        (answering("hello"), "cannot be read"),
        (answering('{"cards": [1]}'), "not an object with a string"),
        (answering('{"error": "no idea"}'), "an error: no idea"),
        (answering('{"cards": "2C 2C 2C"}'), "illegal"),
        (script("while True: print('x' * 999, end='')"), "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_command_is_explained(command, cause):
    status, output, errors = run("arena", command, "easy", "--jobs", "1")
    assert (status, output) == (2, "")
    assert cause in errors
    assert "hearts/cli" not in errors  # a traceback of the command’s own may show


@posix
def test_a_stalled_command_is_stopped():
    stalls = script("import time; time.sleep(600)")
    status, _, errors = run("arena", stalls, "easy", "--jobs", "1", "--timeout", "1")
    assert status == 2 and "gave no answer in 1 s" in errors


@pytest.mark.parametrize(
    "arguments",
    [
        "steady",
        "easy easy --deals 0",
        "easy easy --deals 1 --games 1",
        "easy easy --first 999999999",
        "easy easy --rules joker",
        "--rules jack --signature",
        "--signature genius",
        "easy --signature",
    ],
)
def test_bad_arguments_are_explained(arguments):
    status, output, errors = run("arena", *arguments.split())
    assert (status, output) == (2, "") and errors and "Traceback" not in errors


@posix
def test_ctrl_c_reports_the_deals_so_far():
    stalls_later = script(
        "import sys, time\n"
        "from hearts.cli.advise import advice, answer, encode\n"
        "for _ in range(600):\n"
        "    line = answer(sys.stdin.buffer.readline(), lambda view: advice('easy', view))\n"
        "    sys.stdout.buffer.write(encode(line)); sys.stdout.flush()\n"
        "print('stalled', file=sys.stderr, flush=True); time.sleep(600)"
    )
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    with start("arena", stalls_later, "easy", "--jobs", "1") as process:
        signal.signal(signal.SIGINT, inherited)
        assert process.stderr.readline() == b"stalled\n"
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()  # which returns only once the command has gone
    assert (process.returncode, errors) == (130, b"")
    assert b"stopped after" in output


@posix
def test_a_worker_that_dies_is_reported():
    kills_its_worker = script("import os; input(); os.kill(os.getppid(), 9)")
    status, _, errors = run("arena", kills_its_worker, "easy", "--jobs", "1")
    assert status == 2 and "processes died" in errors


@posix
def test_a_command_that_outlives_its_input_is_stopped_after_the_match():
    lingers = script(
        "import time; from hearts.cli.main import main; main(['advise']); time.sleep(600)"
    )
    status, _, errors = run("arena", lingers, "easy", "--deals", "1")  # waits for its stderr
    assert (status, errors) == (0, "")
