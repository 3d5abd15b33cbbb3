"""Learn, in lines."""

from random import Random

import pytest

from numbermind_tui.core.knowledge.facts import Fact
from numbermind_tui.play.course.lessons import LESSONS, lesson_named
from tests.play.course.learner import right_answer, wrong_answer

FIRST_SEED = Random(1).getrandbits(32) + 1
"""With `--seed 1`, a lesson's drills have this seed and those after it."""


def typed(drill, answer):
    rules = drill.question.rules
    if isinstance(answer, Fact):
        verb = "pin" if answer.holds else "out"
        return f"{verb} {answer.position + 1} {rules.name(answer.symbol)}"
    return rules.format(answer) if isinstance(answer, tuple) else str(answer)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_each_lesson_can_be_learned(run, lesson):
    drills = [lesson.make_drill(FIRST_SEED + number) for number in range(3)]
    answers = [typed(drill, right_answer(drill)) for drill in drills]
    status, out, err = run(f"--learn {lesson.name} --seed 1", *answers, "list")
    assert status == 0 and "Refused" not in err
    assert lesson.idea in out and "Example:" in out
    assert out.count("\nRight.") == 3 and "lesson learned!" in out
    assert f"{lesson.title}, learned" in out


def test_bad_input_costs_nothing_and_a_wrong_note_is_shown_to_be_wrong(run):
    drill = lesson_named("compare").make_drill(FIRST_SEED)
    lines = "out 9 red", "out 1 tan", "hello", "", typed(drill, wrong_answer(drill))
    _, out, err = run("--learn compare --seed 1", *lines)
    assert err.count("Refused: ") == 4
    assert out.count("Not right.") == 1 and "fits every row, and breaks that note" in out


def test_a_bare_learn_lists_the_lessons_and_enter_takes_the_next(run):
    status, out, err = run("--learn", "mistakes", "puzzle", "", "why", "why", "done", "quit")
    assert status == 0
    assert "14. Suppose\nNext: Read a clue.\n" in out and "Lesson: Read a clue" in out
    assert "nothing to practise" in err and "no lost puzzle" in err
    assert "Here is the answer." in out and "1 missed drill will come back." in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--learn compair", "did you mean compare"), ("--learn --game classic", "its own rules")],
)
def test_a_bad_launch_is_refused(run, arguments, cause):
    status, _, err = run(arguments)
    assert status == 2 and cause in err
