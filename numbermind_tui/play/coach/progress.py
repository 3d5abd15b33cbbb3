"""Grading finished games, and what their grades show."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ... import solver
from ...core.game import Act, Game
from ...core.rules import Rules
from ...core.scoring import Clue, format_clue
from ...solver.cancelling import checkpoint
from ...solver.results import GRADER_VERSION, Fault, GradedGuess
from ...storage import progress
from ...storage.progress import Grades, Mistake
from ...storage.records import Record, write_rules
from ..saves.write_queue import WriteQueue
from ..tasks import SolverTask, for_at_most
from ..text.review_lessons import GOOD, game_luck, game_skill

WINDOW = 10
"""The last so many games are compared with as many before them."""
_CHARTED = 60
_BRIEF_SECONDS = 2.0
MOST_COUNTED = 99


class Trend(NamedTuple):
    skills: Sequence[int]
    """Of the last games, the oldest first."""
    fault: Fault | None
    """The commonest, in the games that are compared."""
    times: int


class Progress:
    """What is asked for showing may raise `UnreadableError`."""

    def __init__(self, disk: WriteQueue) -> None:
        self._write_queue = disk

    def grade(self, record: Record) -> SolverTask[Grades]:
        def keep(grades: Grades) -> None:
            change = partial(
                progress.save_grades, name=record.id, grader=GRADER_VERSION, grades=grades
            )
            self._write_queue.keep(("grades", record.id), change)

        return SolverTask(partial(grades_of, record.as_game()), keep)

    def next_to_grade(self) -> SolverTask[Grades] | None:
        if not self._write_queue.up_to_date:
            return None
        record = self._write_queue.read(partial(progress.ungraded, grader=GRADER_VERSION), None)
        return self.grade(record) if record else None

    def grade_briefly(self) -> None:
        """For a front end that has no idle time in which to do it."""
        with for_at_most(_BRIEF_SECONDS):
            while question := self.next_to_grade():
                checkpoint()
                question.now()

    def ungraded(self) -> int:
        return self._write_queue.read(partial(progress.count_ungraded, grader=GRADER_VERSION), 0)

    def trend(self, rules: Rules) -> Trend:
        skills = self._write_queue.read(partial(progress.skills, rules=rules, most=_CHARTED), [])
        faults = self._write_queue.read(
            partial(progress.faults, rules=rules, games=2 * WINDOW), None
        )
        if not (faults and (fault := max(Fault, key=faults.__getitem__)) in faults):
            return Trend(skills, None, 0)
        return Trend(skills, fault, faults[fault])

    def mistakes(self) -> int:
        """The positions to practise, up to one more than `MOST_COUNTED`."""
        return self._write_queue.read(partial(progress.count_mistakes, most=MOST_COUNTED + 1), 0)

    def worst_mistake(self, but: Collection[str]) -> tuple[Record, Mistake] | None:
        return self._write_queue.read(partial(progress.worst_mistake, but=but), None)

    def settle(self, position: str) -> None:
        self._write_queue.keep(("settled", position), partial(progress.settle, position=position))


def grades_of(game: Game) -> Grades:
    assert game.secret
    turns = list(solver.review(game.rules, game.clues))
    mistakes = [
        Mistake(row, position(game, row), turn.skill, turn.fault, turn.skill < GOOD)
        for row, turn in enumerate(turns)
        if turn.fault or turn.skill < GOOD
    ]
    own = own_guesses(game, turns)
    needed = solver.guesses_needed(game.rules, game.secret)
    return Grades(game_skill(own) if own else None, game_luck(turns), needed, mistakes)


def own_guesses(game: Game, turns: Sequence[GradedGuess]) -> list[GradedGuess]:
    """A guess that a hint handed over says nothing of the player."""
    pairs = zip((None, *game.moves), game.moves, strict=False)
    hinted = [before is Act.HINT for before, move in pairs if isinstance(move, Clue)]
    marked = zip(turns, hinted, strict=False)
    return [turn for turn, hint in marked if not (hint and turn.clue.guess == turn.best)]


def position(game: Game, row: int) -> str:
    """A name for the rules and the clues before a row."""
    rules = replace(game.rules, hints=None)
    text = " ".join([write_rules(rules), *(format_clue(rules, c) for c in game.clues[:row])])
    return hashlib.sha256(text.encode()).hexdigest()[:16]
