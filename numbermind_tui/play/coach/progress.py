"""Grading finished games, and what their grades show."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ... import solver
from ...core.game import Act, Game, Outcome
from ...core.rules import Rules
from ...core.scoring import Clue, format_clue, wins
from ...solver.cancelling import checkpoint
from ...solver.results import GRADER_VERSION, Fault, GradedGuess
from ...storage import progress
from ...storage.progress import Grades, MissedIdea, Mistake
from ...storage.records import Record, write_rules
from ..saves.write_queue import WriteQueue
from ..tasks import SolverTask, for_at_most
from ..text.review_lessons import GOOD, game_luck, game_skill, idea_to_learn

WINDOW = 10
"""This many games count as recent. A trend compares them with as many before them."""
MOST_COUNTED = 99
_GAMES_CHARTED = 60
_BRIEF_SECONDS = 2.0


class Trend(NamedTuple):
    """The skills of the last games played alone, oldest first, and their commonest fault."""

    skills: Sequence[int]
    fault: Fault | None
    times: int


class Progress:
    """The methods that read the saves may raise `UnreadableError`."""

    def __init__(self, write_queue: WriteQueue) -> None:
        self._write_queue = write_queue

    def grade(self, record: Record) -> SolverTask[Grades]:
        """Make the task that grades a finished game and then saves its grades."""

        def save(grades: Grades) -> None:
            if record.mode.facts.two_people:
                # The guesser may have been a guest, whose mistakes are not ours to practise.
                grades = grades._replace(mistakes=())
            change = partial(
                progress.save_grades, game_id=record.id, grader=GRADER_VERSION, grades=grades
            )
            self._write_queue.keep(("grades", record.id), change)

        return SolverTask(partial(grades_of, record.as_game()), save)

    def next_to_grade(self) -> SolverTask[Grades] | None:
        # While grades cannot be saved, the same game would come up again and again.
        if not self._write_queue.up_to_date:
            return None
        query = partial(progress.next_ungraded, grader=GRADER_VERSION)
        record = self._write_queue.read(query, None)
        return self.grade(record) if record else None

    def grade_briefly(self) -> None:
        """Grade games for a few seconds, for a front end that has no idle time to do it in."""
        with for_at_most(_BRIEF_SECONDS):
            while task := self.next_to_grade():
                checkpoint()
                task.now()

    def ungraded(self) -> int:
        return self._write_queue.read(partial(progress.count_ungraded, grader=GRADER_VERSION), 0)

    def trend(self, rules: Rules) -> Trend:
        read = self._write_queue.read
        skills = read(partial(progress.skills, rules=rules, most=_GAMES_CHARTED), [])
        faults = read(partial(progress.faults, rules=rules, games=2 * WINDOW), Counter())
        commonest = max(Fault, key=lambda fault: faults[fault])
        if faults[commonest] == 0:
            return Trend(skills, None, 0)
        return Trend(skills, commonest, faults[commonest])

    def missed_ideas(self) -> list[MissedIdea]:
        """Return the ideas missed in recent games played alone, the most often missed first."""
        return self._write_queue.read(partial(progress.missed_ideas, games=WINDOW), [])

    def mistakes(self) -> int:
        """Count the positions to practise, stopping at one more than `MOST_COUNTED`."""
        return self._write_queue.read(partial(progress.count_mistakes, most=MOST_COUNTED + 1), 0)

    def worst_mistake(
        self, but: Collection[str], rules: Rules | None = None
    ) -> tuple[Record, Mistake] | None:
        """Find the weakest guess outside the positions in `but`, in one game if given `rules`."""
        return self._write_queue.read(partial(progress.worst_mistake, but=but, rules=rules), None)

    def settle(self, position: str) -> None:
        """Stop offering a position for practice, because it has now been played well."""
        self._write_queue.keep(("settled", position), partial(progress.settle, position=position))


def grades_of(game: Game) -> Grades:
    assert game.secret
    turns = list(solver.review(game.rules, game.clues))
    solver_guesses = solver.guesses_needed(game.rules, game.secret)
    skill = earned_skill(game, turns)
    return Grades(skill, game_luck(turns), solver_guesses, _mistakes(game, turns))


def earned_skill(game: Game, turns: Sequence[GradedGuess]) -> int | None:
    """Give the skill that the statistics count. It is None for a game given up or all hinted."""
    own = own_guesses(game, turns)
    # Opening well is easy, so one guess and giving up would otherwise be a near perfect game.
    if game.outcome is Outcome.GAVE_UP or not own:
        return None
    return game_skill(own)


def _mistakes(game: Game, turns: Sequence[GradedGuess]) -> list[Mistake]:
    mistakes = []
    for row, turn in enumerate(turns):
        # After a guess that taught nothing, the next position has the same codes left as its own.
        is_the_last_again = row > 0 and turns[row - 1].before == turn.before
        weak = turn.skill < GOOD
        if (weak or turn.fault) and not wins(turn.clue):
            to_practise = weak and not is_the_last_again
            name, idea = position(game, row), idea_to_learn(turn)
            mistakes.append(Mistake(row, name, turn.skill, turn.fault, to_practise, idea))
    return mistakes


def own_guesses(game: Game, turns: Sequence[GradedGuess]) -> list[GradedGuess]:
    """Leave out the guesses that a hint handed over, since they say nothing of the player."""
    own = []
    remaining = iter(turns)
    after_hint = False
    for move in game.moves:
        if isinstance(move, Clue):
            turn = next(remaining)
            if not (after_hint and move.guess == turn.best):
                own.append(turn)
        after_hint = move is Act.HINT
    return own


def position(game: Game, row: int) -> str:
    """Make a name for the rules and the clues before a row. It is stored, so it cannot change."""
    rules = replace(game.rules, hints=None)
    clues = [format_clue(rules, clue) for clue in game.clues[:row]]
    text = " ".join([write_rules(rules), *clues])
    return hashlib.sha256(text.encode()).hexdigest()[:16]
