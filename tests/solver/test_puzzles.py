from random import Random

import pytest

from numbermind_tui import solver
from numbermind_tui.core import PRESETS, Rules
from numbermind_tui.core.errors import RulesError
from numbermind_tui.core.knowledge.facts import LEVELS
from numbermind_tui.core.scoring import fits
from numbermind_tui.solver.reasoning import make_puzzle, puzzles, solution, steps
from tests.helpers import CLASSIC

GAMES = PRESETS | {
    "no leading zero": Rules(3, 10, "digits", 9, "pegs", "never", leading_zero=False),
    "custom symbols": Rules(4, 5, "digits", 9, "pegs", symbol_names=tuple("73059")),
    "marks without repeats": Rules(6, 7, "colours", 9, "marks", "never"),
}


def solved_up_to(rules, clues, level):
    facts = []
    for step in steps(rules, clues):
        if step.level > level:
            return None
        facts += step.facts
    return solution(rules, facts)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_puzzle_has_one_answer_the_right_level_and_no_spare_clue(rules, level):
    named, clues, answer = make_puzzle(rules, level, Random(7))
    rank = LEVELS.index(level) + 1
    needed = 1 if rules.feedback == "marks" else rank
    assert (named, 3 <= len(clues) <= 7, solver.count(rules, clues)) == (level, True, 1)
    assert all(fits(rules, answer, clue) and clue.guess != answer for clue in clues)
    assert solved_up_to(rules, clues, needed) == answer
    assert solved_up_to(rules, clues, needed - 1) is None
    for row in range(len(clues)):
        assert solved_up_to(rules, clues[:row] + clues[row + 1 :], needed) is None
    if rules.feedback == "marks":
        given = {p for _, marks in clues for p, mark in enumerate(marks.marks) if mark == "g"}
        assert len(given) <= rules.length * (4 - rank) / 4


def test_a_seed_repeats_its_puzzle():
    one, same, other = (make_puzzle(CLASSIC, "hard", Random(seed)) for seed in (1, 1, 2))
    assert one == same != other


def test_rules_that_are_too_small_are_refused():
    with pytest.raises(RulesError, match="too small for an easy puzzle: try more places or digits"):
        make_puzzle(Rules(3, 2, "digits", 9, "marks"), "easy", Random(1))


def test_rules_that_are_too_large_are_refused(monkeypatch):
    monkeypatch.setattr(puzzles, "_WORK", 20_000)
    with pytest.raises(RulesError, match="too large for a medium puzzle of at most 7 clues"):
        make_puzzle(Rules(10, 10, "digits", 9, "pegs", "never"), "medium", Random(1))


def test_an_unknown_level_is_refused():
    with pytest.raises(RulesError, match="easy or medium or hard"):
        make_puzzle(CLASSIC, "fiendish", Random(1))
