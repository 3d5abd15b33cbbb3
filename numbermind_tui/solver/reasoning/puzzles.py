"""Making puzzles: a few clues that the steps of one level solve, with none to spare."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ...core.alphabet import Code
from ...core.errors import RulesError
from ...core.knowledge.facts import LEVELS, Level
from ...core.knowledge.techniques import Technique
from ...core.rules import Rules
from ...core.scoring import Clue, score
from ...core.secrets.numbering import random_secret
from .deducing import furthest, steps
from .grid import Grid, Known
from .tallies import Tallies

CLUES = range(3, 8)

_WORK = 700_000
"""About two seconds' worth, and over ten times what any preset usually needs."""
_ATTEMPTS = 400
_MOST_DRAWS = 24


class Puzzle(NamedTuple):
    """Clues that only `answer` fits."""

    level: Level
    clues: tuple[Clue, ...]
    answer: Code


def make_puzzle(
    rules: Rules, level: Level, random: Random, technique: Technique | None = None
) -> Puzzle:
    """The same puzzle for the same seed. Raises `RulesError` if the rules do not suit the level."""
    if level not in LEVELS:
        raise RulesError(f"a puzzle is {' or '.join(LEVELS)}, not {level!r}")
    if technique:
        level = LEVELS[technique.level - 1]
    grid, draws, unsolved, attempts, work = Grid(rules), 1, 0, 0, 0
    while attempts < _ATTEMPTS and work < _WORK:
        attempts += 1
        draft = _Draft(grid, level, random)
        clues = draft.needed(draft.gather(draws))
        if not clues or len(clues) > CLUES[-1]:
            # Random clues say too little here, so pick each from more of them.
            unsolved, draws = unsolved + 1, min(2 * draws, _MOST_DRAWS)
        elif len(clues) in CLUES and draft.is_hard_enough(clues):
            if not technique or any(step.technique is technique for step in steps(rules, clues)):
                return Puzzle(level, tuple(clues), draft.secret)
        else:
            draws = max(1, draws // 2)
        work += draft.work
    puzzle = f"{'an' if level == 'easy' else 'a'} {level} puzzle"
    if 2 * unsolved > attempts:
        raise RulesError(
            f"this game is too large for {puzzle} of at most {CLUES[-1]} clues: "
            f"try fewer places or {rules.alphabet}"
        )
    raise RulesError(f"this game is too small for {puzzle}: try more places or {rules.alphabet}")


class _Draft:
    """One attempt, with a secret of its own."""

    def __init__(self, grid: Grid, level: Level, random: Random) -> None:
        self._grid, self._rules, self._random = grid, grid.rules, random
        self.secret = random_secret(grid.rules, random)
        self.work = 0
        length, rank = grid.rules.length, LEVELS.index(level)
        self._marks = grid.rules.feedback == "marks"
        # Marks are graded by the places that they give away, and pegs by the steps they need.
        self._level = 1 if self._marks else rank + 1
        self._given = random.sample(range(length), length * (3 - rank) // 4)
        self._fewest_given = length * (2 - rank) // 4 + 1 if rank < 2 else 0

    def gather(self, draws: int) -> list[Clue]:
        """Add the best of a few random clues until the steps solve them. Empty if they never do."""
        clues: list[Clue] = []
        known = self._grid.start
        while len(clues) <= CLUES[-1]:
            drawn = [self._draw(known) for _ in range(draws)]
            reached = {
                clue: self._reach([*clues, clue], 1, known)
                for clue in drawn
                if clue.guess != self.secret and not self._gives_too_much(clue.guess)
            }
            if not reached:
                return []
            clues.append(max(reached, key=lambda clue: reached[clue].settled.bit_count()))
            known = reached[clues[-1]]
            if self._level > 1:
                known = self._reach(clues, self._level if len(clues) >= CLUES[0] else 2, known)
            if self._grid.solved(known):
                return clues
        return []

    def needed(self, clues: list[Clue]) -> list[Clue]:
        """Without the spare clues, and in an order that hints at nothing."""
        for clue in clues[:-1]:
            rest = clues.copy()
            rest.remove(clue)
            if self._solves(rest, self._level):
                clues = rest
        return self._random.sample(clues, len(clues))

    def is_hard_enough(self, clues: Sequence[Clue]) -> bool:
        """Whether the puzzle is of this level, and not of another."""
        if self._marks:
            given = {p for guess, _ in clues for p in self._given if guess[p] == self.secret[p]}
            return len(given) >= self._fewest_given
        return self._level == 1 or not self._solves(clues, self._level - 1)

    def _reach(self, clues: Sequence[Clue], level: int, known: Known) -> Known:
        # Fitted by timing. At level 3 a share of the grid's cells is supposed, one by one.
        cells = self._rules.length * self._rules.symbols
        self.work += (cells + 40) * (1, 3, 3 + cells // 3)[level - 1]
        return furthest(Tallies(self._grid, clues), known, level, self.secret)

    def _solves(self, clues: Sequence[Clue], level: int) -> bool:
        return self._grid.solved(self._reach(clues, level, self._grid.start))

    def _gives_too_much(self, guess: Code) -> bool:
        placed = (p for p, symbol in enumerate(guess) if symbol == self.secret[p])
        return self._marks and not all(position in self._given for position in placed)

    def _draw(self, known: Known) -> Clue:
        """A guess such as a player might make: it favours what is not yet ruled out."""
        guess: list[int] = []
        for position in range(self._rules.length):
            weights = [self._weight(known, guess, position, s) for s in range(self._rules.symbols)]
            guess += self._random.choices(range(self._rules.symbols), weights)
        return Clue(tuple(guess), score(self._rules, self.secret, tuple(guess)))

    def _weight(self, known: Known, guess: Sequence[int], position: int, symbol: int) -> float:
        if self._rules.repeats == "never" and symbol in guess:
            return 0
        if self._marks and symbol == self.secret[position]:
            # Never quite 0: without repeats it may be the only symbol left.
            return self._rules.symbols if position in self._given else 1e-9
        return 1 if known.no & self._grid.place(position, symbol) else 3
