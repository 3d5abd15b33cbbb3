import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import numbermind_tui
from numbermind_tui import solver
from numbermind_tui.storage.database import FILE_NAME
from tests.helpers import sit


def python(*arguments, typed="", cwd=None):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", cwd=cwd, check=True
    )


def test_hint(run, data):
    found = json.loads(run("hint 56426179:yygygy-- --json 63456331:g-ggg-gg").out)
    assert (found["possible"], len(found["guess"])) == (11, 8)
    assert "(estimates)" in run("hint 00000000:--------").out
    assert "68456231 is the only code" in run("hint 68456231:gggggggg").out
    assert not data.exists()


def test_contradictory_clues_exit_1_and_are_named(run):
    status, out, err = run("hint --json 86352118:gyyyyy-y 81125368:gyggg-yy")
    assert (status, out, "rows 1 and 2" in err) == (1, "", True)


def test_solve_prints_the_same_game_both_ways(run):
    guesses = json.loads(run("solve --json 68456231").out)["guesses"]
    assert (guesses[0], guesses[-1]) == ("01234567", "68456231")
    lines = run("solve 68456231").out.splitlines()
    assert [line[-8:] for line in lines if line.startswith("Guess")] == guesses


def test_review(run):
    game = "68456231 56426179 63456331 68456231"
    turn = json.loads(run(f"review --json {game}").out)["turns"][1]
    fixed = {"guess": "63456331", "feedback": "g-ggg-gg", "before": 5808, "after": 11}
    assert turn.items() >= (fixed | {"contradicts": [1], "estimated": False}).items()
    assert (
        f"skill {turn['skill']}, luck {turn['luck']}, solver {turn['best']}"
        in run(f"review {game}").out
    )


def test_stats(run, services, data):
    assert (run("stats").out, run("stats --json").out) == ("No finished games yet.\n", "[]\n")
    assert not data.exists()
    sit(services, "68456231", "11111111", "68456231")
    (tally,) = json.loads(run("stats --json").out)
    assert tally.items() >= {"game": "numbermind", "played": 1, "won": 1}.items()
    assert tally["guess_counts"] == {"2": 1}
    assert "played 1, won 1, streak 1, best streak 1, mean guesses 2.00" in run("stats").out


def test_a_damaged_file_is_reported_and_a_pipe_leaves_it_alone(run, data):
    data.mkdir(parents=True)
    (data / FILE_NAME).write_text("damaged" * 99)
    assert "damaged" in run("--resume").err
    assert [file.name for file in data.iterdir()] == [FILE_NAME]
    assert "set aside" in run("stats").err


def test_a_challenge_needs_a_secret(run):
    assert run("challenge")[:2] == (1, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game chess", "invalid choice"),
        ("--length 11", "3 to 10 places"),
        ("--colors 13", "2 to 12 colours"),
        ("--digits 4 --colours 4", "not allowed with"),
        ("--digits 4 --repeats never", "without repeats"),
        ("--solo --devious", "not allowed with"),
        ("--match 0", "1 to 99 rounds"),
        ("--daily 03/04/2026", "ambiguous"),
        ("--challenge 1JEQ-ZJ58", "mistyped"),
        ("--challenge 1JEQ --hard", "brings its own rules"),
        ("--resume --game logic", "brings its own rules"),
        ("--sol", "unrecognized"),
        ("\x1b[2J", "?[2J"),
        ("hint 5642617:yygygy--", "clue 1: 7 digits, need 8"),
        ("solve 6845623Z", "the secret: a character is not a digit"),
        ("review 68456231 68456231 11111111", "guess 2: the game is over"),
        ("review --hard 12341000 15167000 18392000", "a second 1"),
    ],
)
def test_bad_arguments(run, arguments, cause):
    status, out, err = run(arguments)
    assert (status, out) == (2, "")
    assert cause in err
    assert err.strip().isprintable()


def test_a_crash_is_short_and_quotes_nothing(run, monkeypatch):
    def crash(rules, secret):
        raise KeyError(rules.format(secret))

    monkeypatch.setattr(solver, "solvers_game", crash)
    status, _, err = run("solve --json 97531864")
    assert (status, "crashed with KeyError" in err, "97531864" in err) == (1, True, False)
    assert len(err.splitlines()) < 10


def test_help_and_version(run):
    assert run("--version").out == f"numbermind-tui {numbermind_tui.__version__}\n"
    assert "--daily [DATE]" in run("--help").out
    assert "GUESS:FEEDBACK" in run("hint --help").out


def test_line_mode_loads_neither_textual_nor_numpy():
    game = python("-X", "importtime", "-m", "numbermind_tui", typed="68456231\n68456231\n")
    imported = {line.split("|")[-1].strip() for line in game.stderr.splitlines()}
    assert "numbermind_tui.solver" in imported
    assert not imported & {"textual", "rich", "numpy"}


def test_it_starts_without_the_posix_modules():
    script = """
import sys, textual.app
sys.modules.update(termios=None, fcntl=None, tty=None)
import numbermind_tui.cli, numbermind_tui.play.session.runner
platform, sys.platform = sys.platform, "win32"
import numbermind_tui.tui.app
sys.platform = platform
sys.exit(numbermind_tui.cli.main([]))
"""
    assert "Well done" in python("-c", script, typed="68456231\n68456231\n").stdout


def test_a_new_preset_is_one_row_of_data(tmp_path):
    package = shutil.copytree(Path(numbermind_tui.__file__).parent, tmp_path / "numbermind_tui")
    presets = package / "core" / "presets.py"
    row = '    Preset("tiny", "Tiny Mind", Rules(3, 4, "colours", 6, "marks")),\n'
    source = presets.read_text(encoding="utf-8")
    source = source.replace('    Preset("bulls"', row + '    Preset("bulls"')
    presets.write_text(source, encoding="utf-8")
    script = """
from numbermind_tui.cli import main
from numbermind_tui.play.saves.write_queue import WriteQueue
from numbermind_tui.play.session.services import Services
from numbermind_tui.tui.app import NumbermindApp

async def list_games(pilot):
    await pilot.pause()
    games.extend(option.prompt.plain for option in pilot.app.screen.query_one("OptionList").options)
    pilot.app.exit()

games = []
main(["--game", "tiny", "--two-player"])
main(["review", "--game", "tiny", "WSO", "WWW"])
NumbermindApp(Services(WriteQueue(None))).run(headless=True, auto_pilot=list_games)
print(*games)
"""
    out = python("-c", script, typed="WSO\nOSW\nWSO\n", cwd=tmp_path).stdout
    for expected in ("::::: -S- :::::", "Well done", "64 to 9 possible", "Tiny Mind   "):
        assert expected in out
