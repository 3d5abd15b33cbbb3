"""Asking the solver about a game. It is told the rules and the clues, never the secret.

These may run in any thread. The imports are inside them because NumPy is slow to load.
"""

from collections.abc import Iterator, Sequence
from importlib import import_module

from .. import solver
from ..core.game import Game
from ..core.rules import Rules
from ..core.scoring import Clue, Feedback
from ..core.symbols import Code
from ..solver.findings import Advice, Turn


def counts(rules: Rules, clues: Sequence[Clue]) -> list[int]:
    """The codes still possible after each clue."""
    return [solver.count(rules, clues[: row + 1]) for row in range(len(clues))]


def advice(rules: Rules, clues: Sequence[Clue]) -> Advice:
    from ..solver.advice import advise

    return advise(rules, clues)


def devious_answer(rules: Rules, clues: Sequence[Clue], guess: Code) -> Feedback:
    from ..solver.advice import devious_answer

    return devious_answer(rules, clues, guess)


def example(rules: Rules, clues: Sequence[Clue]) -> Code:
    """A secret that fits. Raises `ContradictionError` if none does."""
    from ..solver.advice import example

    return example(rules, clues)


def proof(rules: Rules, clues: Sequence[Clue]) -> list[frozenset[int]]:
    """The symbols that can still stand in each position."""
    from ..solver.advice import consistent

    return consistent(rules, clues).symbols_by_position()


def turn(rules: Rules, clues: Sequence[Clue], row: int) -> Turn:
    """Grade one guess, counted from 0."""
    from ..solver.review import grade

    return grade(rules, clues[:row], clues[row])


def review(rules: Rules, clues: Sequence[Clue]) -> Iterator[Turn]:
    return (turn(rules, clues, row) for row in range(len(clues)))


def solvers_game(rules: Rules, secret: Code) -> Game:
    """Referee the solver against a secret."""
    game = Game(rules, secret)
    while not game.outcome:
        game = game.guess(solver.best_guess(rules, game.clues))
    return game


def warm_up() -> None:
    """Load NumPy and the solver before the first question needs them."""
    import_module("..solver.advice", __package__)
