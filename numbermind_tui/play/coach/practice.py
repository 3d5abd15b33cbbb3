"""Playing a position again, and grading the new guess beside the old."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from ... import solver
from ...core.errors import RefusalError
from ...core.game import Game
from ...core.rules import Rules
from ...core.text import counted
from ...solver.results import GradedGuess
from ..tasks import SolverTask
from ..text import review_lessons
from ..text.review_text import score_text
from .progress import Progress, position

_RESTS = 3
"""A position that was not played well comes back after so many others."""


class NoMistakesError(RefusalError):
    pass


class Comparison(NamedTuple):
    now: GradedGuess
    then: GradedGuess

    @property
    def well_played(self) -> bool:
        return self.now.skill >= review_lessons.GOOD

    @property
    def verdict(self) -> str:
        if self.well_played:
            return "Well played: this position is done."
        return f"Not yet: this position returns until you reach a skill of {review_lessons.GOOD}."

    def scores(self, rules: Rules) -> str:
        now, then = (score_text(graded.skill, graded) for graded in self)
        return f"Skill {now} now, and {then} then, for {rules.format(self.then.clue.guess)}."


class Exercise(NamedTuple):
    """A row, from 0, of a finished game that has a secret."""

    game: Game
    row: int

    @property
    def start(self) -> Game:
        return replace(self.game, moves=self.game.clues[: self.row])


class Practice:
    """The worst positions from the player's own games, one after another."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._resting: deque[str] = deque(maxlen=_RESTS)
        self._settled: set[str] = set()

    def next(self) -> Exercise:
        """Raises `NoMistakesError` if there is none."""
        while not (found := self._progress.worst_mistake({*self._resting, *self._settled})):
            if not self._resting:
                raise NoMistakesError(self._why_none())
            self._resting.popleft()
        record, mistake = found
        self._resting.append(mistake.position)
        return Exercise(record.as_game(), mistake.row)

    def compare(self, exercise: Exercise, played: Game) -> SolverTask[Comparison]:
        def ask() -> Comparison:
            games = played, exercise.game
            return Comparison(*(solver.graded(g.rules, g.clues, exercise.row) for g in games))

        def apply(comparison: Comparison) -> None:
            if comparison.well_played:
                self._settled.add(name := position(*exercise))
                self._progress.settle(name)

        return SolverTask(ask, apply)

    def _why_none(self) -> str:
        if self._settled:
            return "that was the last one: you have played every position well"
        if waiting := self._progress.ungraded():
            return (
                f"there is nothing to practise yet, with {counted(waiting, 'game')} still to grade"
            )
        return "there is nothing to practise: weak guesses from your finished games come here"
