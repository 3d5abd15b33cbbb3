"""The command line forgives what it can, and describes what it offers."""

import re

import pytest

from numbermind_tui.cli.command_names import PURPOSES


def test_flags_may_come_before_the_command(run):
    assert run("--game classic --json hint WWSO:0") == run("hint --game classic --json WWSO:0")
    assert run("stats --plain") == run("--plain stats") == run("stats")


def test_help_is_a_word_too(run):
    assert run("help") == run("--help")
    assert run("help hint") == run("hint help") == run("hint --help")


@pytest.mark.parametrize(
    ("word", "meant"), [("hnit", "hint"), ("Explain", "explain"), ("logic", "--game logic")]
)
def test_a_slip_gets_a_suggestion(run, word, meant):
    status, _, err = run(f"{word} WWSO:0")
    assert (status, f"did you mean {meant}?" in err) == (2, True)


@pytest.mark.parametrize("command", ["", *PURPOSES])
def test_every_option_has_a_description(run, command):
    text = run(f"{command} --help").out
    # An entry goes on over the lines that are indented further.
    entries = re.findall(r"^  (\S.*(?:\n {4,}.*)*)", text, re.MULTILINE)
    assert len(entries) >= 4
    assert [entry for entry in entries if not re.search(r"\S\s{2,}\S", entry)] == []


def test_a_puzzle_is_not_offered_hard_mode(run):
    assert ("--hard" in run("puzzle --help").out, "--hard" in run("hint --help").out) == (
        False,
        True,
    )
