"""Answers to drills, worked out by brute force and not by the course."""

from itertools import product

from numbermind_tui.core import score
from numbermind_tui.core.knowledge.facts import Fact
from numbermind_tui.play.course.drills.fitting import FittingDrill
from numbermind_tui.play.course.drills.noting import NotingDrill
from numbermind_tui.play.course.drills.scoring import ScoringDrill
from tests.helpers import brute_force


def every_code(rules):
    return product(range(rules.symbols), repeat=rules.length)


def open_notes(drill):
    """List every cross and pin that the given notes leave open."""
    rules, notes = drill.question.rules, drill.question.notes
    cells = product(range(rules.length), range(rules.symbols))
    unsettled = [cell for cell in cells if cell not in notes.crossed | notes.pinned]
    return [Fact(symbol, holds, place) for place, symbol in unsettled for holds in (False, True)]


def right_answer(drill):
    question = drill.question
    if isinstance(drill, ScoringDrill):
        return score(question.rules, question.codes[0].code, drill.guess)
    if isinstance(drill, NotingDrill):
        return next(fact for fact in drill.solution.deduction.facts if fact in open_notes(drill))
    left = brute_force(question.rules, question.clues)
    if isinstance(drill, FittingDrill):
        return left[-1]
    return next(
        guess
        for guess in every_code(question.rules)
        if len({score(question.rules, code, guess) for code in left}) == len(left)
    )


def wrong_answer(drill):
    question, right = drill.question, right_answer(drill)
    if isinstance(drill, ScoringDrill):
        return score(question.rules, drill.guess, drill.guess)
    if isinstance(drill, NotingDrill):
        return right._replace(holds=not right.holds)
    return question.clues[-1].guess
