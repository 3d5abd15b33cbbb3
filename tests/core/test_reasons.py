from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numbermind_tui.core import PRESETS, IllegalMoveError
from numbermind_tui.core.knowledge.notes import Notes, Proof
from numbermind_tui.core.knowledge.reasons import best_marks, objection, surplus
from numbermind_tui.core.rules import Rules
from numbermind_tui.core.scoring import fits
from tests.helpers import LOGIC, NUMBERMIND, clues, guesses, played, positions


def test_hard_mode_knows_of_a_second_copy():
    game = played(replace(NUMBERMIND, hard=True), "12341000", "15167000")
    with pytest.raises(IllegalMoveError, match="guess 1 had shown that there is a second 1"):
        game.guess(NUMBERMIND.parse("18392000"))
    assert game.guess(NUMBERMIND.parse("18312000")).tries_left == 6


@pytest.mark.parametrize(
    ("rules", "clue", "code", "reason"),
    [
        (NUMBERMIND, "00400000:--y-----", "11411111", "had ruled out a 4 in position 3"),
        (NUMBERMIND, "80000000:g-------", "11111111", "had placed an 8 in position 1"),
        (NUMBERMIND, "44000000:y-------", "11441111", "had ruled out a second 4"),
        (NUMBERMIND, "40000000:--------", "14111111", "had ruled out a 4"),
        (
            LOGIC,
            "WSORG:1b2w",
            "BYKKK",
            "got 1 black, 2 white, but this code gives it 0 black, 0 white",
        ),
        (
            PRESETS["bulls"],
            "0123:1b0w",
            "0124",
            "got 1 bull, 0 cows, but this code gives it 3 bulls, 0 cows",
        ),
    ],
)
def test_objections(rules, clue, code, reason):
    assert objection(rules, clues(rules, clue), rules.parse(code)) == f"guess 1 {reason}"


@given(positions(6, 4), st.data())
def test_every_misfit_has_a_real_reason(position, data):
    rules, _, given_clues = position
    code = data.draw(guesses(rules))
    reason = objection(rules, given_clues, code)
    assert (reason is None) == all(fits(rules, code, clue) for clue in given_clues)
    assert "no code gives" not in (reason or "")


def test_a_surplus_copy_is_explained():
    (clue,) = played(NUMBERMIND, "12345000", "64274000").clues
    assert surplus(NUMBERMIND, *clue) == ["No mark for the extra 4: there is only one 4"]
    (clue,) = played(NUMBERMIND, "12345000", "00009999").clues
    assert surplus(NUMBERMIND, *clue) == ["No mark for the extra 0: there are only three 0s"]


def test_a_surplus_copy_never_downgrades_a_digit():
    known = best_marks(played(NUMBERMIND, "68456231", "63456331", "35522779").clues)
    assert (known[3], known[5], known[2], known[7]) == ("g", "g", "y", "-")
    assert 8 not in known


def test_a_position_has_one_pin_and_a_click_cycles():
    notes = Notes().pin((0, 1)).pin((0, 2)).cycle((1, 1))
    assert notes[:2] == ({(1, 1)}, {(0, 2)})
    assert notes.cycle((1, 1)).row(3) == (2, 1, None)
    assert notes.cycle((1, 1)).cycle((1, 1))[:2] == (set(), {(0, 2)})


def test_proof_overrules_only_the_hunches_that_it_disproves():
    hunches = Notes().pin((0, 0)).cross((0, 1)).pin((1, 2))
    proof = Proof([frozenset({1}), frozenset({1, 2})], [(0, 3)] * 3)
    notes = hunches.with_facts(proof.facts(Rules(3, 3, "digits", 8, "pegs")))
    assert notes[:2] == ({(0, 0), (0, 2), (1, 0)}, {(0, 1), (1, 2)})
