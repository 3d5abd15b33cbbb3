"""Grading a guess: skill for what it could be expected to do, luck for what it did."""

from collections.abc import Sequence

from ...core.alphabet import Code
from ...core.knowledge.reasons import contradicted, objection
from ...core.rules import Rules
from ...core.scoring import Clue, wins
from ..arrays.scoring import as_code, feedback_key
from ..candidates.contradiction import consistent_candidates
from ..reasoning import solution, steps
from ..results import LISTED, Grade, GradedGuess
from ..search.partition import Partition
from .faults import mend
from .skill import Position


def grade_guess(rules: Rules, clues: Sequence[Clue], guess: Code) -> Grade:
    """For a guess that has no answer yet. Raises `CodeError` or `ContradictionError`."""
    guess = rules.as_code(guess)
    rules.check(guess)
    position = Position(rules, clues)
    fault, mended, _ = mend(position, guess) or (None, None, None)
    return Grade(position.skill(guess), position.best, fault, mended, position.estimated)


def grade_clue(rules: Rules, earlier: Sequence[Clue], clue: Clue) -> GradedGuess:
    position, guess = Position(rules, earlier), clue.guess
    before, after = position.possible, consistent_candidates(rules, [*earlier, clue])
    key = feedback_key(rules, position.as_measured(clue))
    few = next((codes for codes in (before, after) if codes.count <= LISTED), None)
    fault, mended, mended_skill = mend(position, guess) or (None, None, None)
    return GradedGuess(
        clue=clue,
        before=before.count,
        after=after.count,
        skill=position.skill(guess),
        luck=_luck(position.split(guess), key, 0 if wins(clue) else after.count),
        estimated=position.estimated,
        best=position.best,
        contradicts=tuple(contradicted(rules, earlier, guess)),
        objection=objection(rules, earlier, guess),
        codes=tuple(map(as_code, few.sample(LISTED).T)) if few else (),
        fault=fault,
        mended=mended,
        mended_skill=mended_skill,
        deducible=before.count == 1 and not wins(clue) and _steps_solve(rules, earlier),
        last_try=position.tries_left <= 1,
        merits=position.merits(guess),
        best_merits=position.merits(position.best),
    )


def _steps_solve(rules: Rules, clues: Sequence[Clue]) -> bool:
    facts = (fact for step in steps(rules, clues) for fact in step.facts)
    return solution(rules, facts) is not None


def _luck(split: Partition, key: int, left: int) -> int:
    """The share of secrets that would have left more codes, with ties counted half."""
    others = split.sizes[split.keys != key]
    own = left or 1
    worse, level = others[others > left].sum(), others[others == left].sum() + own
    return min(100, round(100 * float(worse + level / 2) / split.count))
