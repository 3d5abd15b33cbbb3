import re
from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest

from numbermind_tui.core import PRESETS, Rules
from numbermind_tui.core.knowledge.facts import Fact
from numbermind_tui.play.text.steps import fact_text, step_json, step_text
from numbermind_tui.solver.grading.grades import grade_guess
from numbermind_tui.solver.grading.skill import Position
from numbermind_tui.solver.reasoning import solution, steps
from tests.helpers import CLASSIC, NUMBERMIND, clues
from tests.solver.test_reasoning import random_clues


def texts(rules, *written, known=()):
    given = clues(rules, *written)
    return [step_text(rules, given, step) for step in steps(rules, given, known)]


def test_the_lock_riddle_is_solved_as_a_person_would():
    rules = replace(PRESETS["bulls"], length=3)
    riddle = "682:1b0w", "614:0b1w", "206:0b2w", "738:0b0w", "780:0b1w"
    assert texts(rules, *riddle) == [
        "Row 4 scored nothing, so the secret has no 3, 7 or 8.",
        "Row 5 has one cow. Only the 0 can still earn it, so the secret has a 0.",
        "Row 2 has no bull, so none of its digits is in the right position.",
        "Row 1 has one bull. Only the 2 in position 3 can still earn it, so position 3 is a 2.",
        "Row 1 has one bull and no cow. The 2 already accounts for it, so the secret has no 6.",
        "Row 3 has no bull, so position 2 is not a 0.",
        "The secret has a 0, and it has nowhere left but position 1. "
        "That leaves no position for a 1.",
        "Row 2 has one cow. Only the 4 can still earn it, so the secret has a 4.",
        "The secret has a 4, and it has nowhere left but position 2.",
    ]
    facts = [fact for step in steps(rules, clues(rules, *riddle)) for fact in step.facts]
    assert solution(rules, facts) == (0, 4, 2)


def test_the_tips_quote_a_real_step_of_each_level():
    page = (files("numbermind_tui") / "manual" / "tips.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\*\*Level (\d)(.*)\n\n> (.*)", page, re.M)
    assert [level for level, _, _ in examples] == ["1", "2", "3"]
    for level, setting, quoted in examples:
        given = clues(CLASSIC, *re.findall("`(.*?)`", setting))
        found = [(step.level, step_text(CLASSIC, given, step)) for step in steps(CLASSIC, given)]
        assert (int(level), quoted) in found


def test_the_tips_advice_is_the_solvers():
    openers = [NUMBERMIND.parse(code) for code in ("01234567", "00112233")]
    assert [grade_guess(NUMBERMIND, [], code).skill for code in openers] == [100, 68]
    given = clues(NUMBERMIND, "68456230:ggggggg-")
    position = Position(NUMBERMIND, given)
    probe, possible = (NUMBERMIND.parse(code) for code in ("17922334", "68456231"))
    assert (position.possible.count, position.merits(probe).worst) == (9, 3)
    assert position.skill(probe) >= 90 > 45 > position.skill(possible)
    for name in ("logic", "mastermind", "advanced", "classic"):
        rules = PRESETS[name]
        pair, plain = (0, *range(rules.length - 1)), (0,) * rules.length
        assert grade_guess(rules, [], pair).skill >= 90 > 45 > grade_guess(rules, [], plain).skill


@pytest.mark.parametrize(
    ("rules", "fact", "text"),
    [
        (CLASSIC, Fact(3, False, 1), "position 2 is not red"),
        (CLASSIC, Fact(2, True, copies=1), "the secret has an orange"),
        (CLASSIC, Fact(5, False, copies=2), "the secret has no second blue"),
        (NUMBERMIND, Fact(8, True, 0), "position 1 is an 8"),
        (NUMBERMIND, Fact(8, True, copies=2), "the secret has at least two 8s"),
        (
            Rules(3, 2, "colours", 9, "pegs", symbol_names=("pink", "tan")),
            Fact(0, True, 2),
            "position 3 is pink",
        ),
    ],
)
def test_a_fact_in_words(rules, fact, text):
    assert fact_text(rules, fact) == text


def test_many_limits_are_gathered():
    (text,) = texts(NUMBERMIND, "11223344:g-g-g---")
    assert text == (
        "Row 1 has placed digits in positions 1, 3 and 5. "
        "The secret has no 4, and no repeat of 1, 2 or 3."
    )


def test_a_step_as_json():
    given = clues(CLASSIC, "RRRR:0b0w")
    assert step_json(CLASSIC, given, next(steps(CLASSIC, given))) == {
        "level": 1,
        "technique": "nothing-scored",
        "clues": [1],
        "text": "Row 1 scored nothing, so the secret has no red.",
        "facts": [
            {"symbol": "R", "copies": 1, "holds": False},
            *({"position": p, "symbol": "R", "holds": False} for p in (1, 2, 3, 4)),
        ],
    }


def test_symbols_and_positions_that_have_only_each_other():
    rules = PRESETS["logic"]
    confined = [Fact(s, False, p) for s in (3, 4) for p in (2, 3, 4)]
    present = [Fact(s, True, copies=1) for s in (3, 4)]
    assert texts(rules, known=confined + present) == [
        "The secret has red and green, with nowhere left but positions 1 and 2. "
        "So nothing else can go there."
    ]
    others = [Fact(s, False, p) for s in (0, 1, 2, 5, 6, 7) for p in (0, 1)]
    assert texts(rules, known=others) == [
        "All that is left for positions 1 and 2 is red and green. "
        "So no other open position is red or green."
    ]


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(5, 3, "digits", 9, "pegs")])
def test_sentences_are_short_and_in_the_games_words(rules):
    random, found = Random(4), []
    for _ in range(12):
        _, given = random_clues(rules, random, random.randint(2, 5))
        found += [step_text(rules, given, step) for step in steps(rules, given)]
    foreign = "bull|cow|digit" if rules.in_play.coloured else "peg|colour"
    assert not [text for text in found if re.search(f"{foreign}|tally|constraint|  ", text)]
    assert sum(len(text) <= 250 for text in found) > 0.85 * len(found)
