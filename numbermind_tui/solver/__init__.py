"""Exact counting and strong guesses, from rules and clues alone.

Only the names in `__all__` are public. NumPy is loaded by the first call, not by the import.

>>> from numbermind_tui.core import PRESETS, Game
>>> rules = PRESETS["numbermind"]
>>> game = Game(rules, rules.parse("68456231")).guess(rules.parse("56426179"))
>>> count(rules, game.clues)
5808
>>> rules.format(best_guess(rules, []))
'01234567'
"""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from ..core.alphabet import Code
from ..core.errors import CodeError, RulesError
from ..core.game import Game, Outcome
from ..core.knowledge.facts import LEVELS, Level
from ..core.knowledge.notes import Proof
from ..core.rules import Rules, check_rules
from ..core.scoring import Clue, Feedback, checked_clue
from .errors import ContradictionError, SolverUnavailableError
from .results import Advice, Grade, GradedGuess

if TYPE_CHECKING:
    from .reasoning import Puzzle, Step

__all__ = [
    "ContradictionError",
    "SolverUnavailableError",
    "best_guess",
    "count",
    "explain",
    "grade",
    "possible",
    "puzzle",
]


def count(rules: Rules, clues: Iterable[Clue]) -> int:
    """Exactly how many secrets fit the clues: 0 if they contradict each other."""
    from .candidates import candidates

    return candidates(rules, _checked(rules, clues)).count


def best_guess(rules: Rules, clues: Iterable[Clue]) -> Code:
    """The solver's next guess, the same on every machine. Raises `ContradictionError`."""
    from .strategy import choose

    return choose(rules, _checked(rules, clues))


def possible(rules: Rules, clues: Iterable[Clue]) -> Iterator[Code]:
    """The secrets that fit the clues, each once, made as they are asked for.

    >>> from numbermind_tui.core import PRESETS, Pegs
    >>> rules = PRESETS["bulls"]
    >>> sorted(map(rules.format, possible(rules, [Clue((1, 2, 3, 4), Pegs(2, 2))])))
    ['1243', '1324', '1432', '2134', '3214', '4231']
    """
    from .candidates import candidates

    return candidates(rules, _checked(rules, clues)).codes()


def grade(rules: Rules, clues: Iterable[Clue], guess: Code) -> Grade:
    """How good a guess is, given the clues before it. Raises `ContradictionError`.

    >>> from numbermind_tui.core import PRESETS
    >>> rules = PRESETS["numbermind"]
    >>> grade(rules, [], rules.parse("01234567")).skill
    100
    """
    from .grading import grade_guess

    return grade_guess(rules, _checked(rules, clues), guess)


def explain(rules: Rules, clues: Iterable[Clue]) -> "list[Step]":
    """What a person can work out from the clues, a step at a time. Raises `ContradictionError`.

    >>> from numbermind_tui.core import PRESETS, Pegs
    >>> first = explain(PRESETS["bulls"], [Clue((1, 2, 3, 4), Pegs(0, 0))])[0]
    >>> first.level, first.rows, {fact.symbol for fact in first.facts if not fact.holds}
    (1, (1,), {1, 2, 3, 4})
    """
    from .reasoning import steps

    checked = _checked(rules, clues)
    example(rules, checked)
    return list(steps(rules, checked))


def puzzle(rules: Rules, level: Level = "easy", seed: int | None = None) -> "Puzzle":
    """Clues that exactly one code fits. Raises `RulesError` if the rules do not suit the level.

    >>> from numbermind_tui.core import PRESETS
    >>> made = puzzle(PRESETS["logic"], "medium", seed=1)
    >>> list(possible(PRESETS["logic"], made.clues)) == [made.answer]
    True
    """
    from .reasoning import make_puzzle

    check_rules(rules)
    if level not in LEVELS:
        raise RulesError(f"a level is {' or '.join(LEVELS)}, not {level!r}")
    if not isinstance(seed, int | None):
        raise RulesError(f"a seed is a whole number, not {seed!r}")
    return make_puzzle(rules, level, SystemRandom() if seed is None else Random(seed))


def _checked(rules: Rules, clues: Iterable[Clue]) -> list[Clue]:
    check_rules(rules)
    if not isinstance(clues, Iterable):
        raise CodeError("the clues are a list of Clue(guess, feedback)")
    return [checked_clue(rules, clue) for clue in clues]


# The rest serves the game itself, and is not public.


def advise(rules: Rules, clues: Sequence[Clue]) -> Advice:
    from .advice import advise

    return advise(rules, clues)


def devious_answer(rules: Rules, clues: Sequence[Clue], guess: Code) -> Feedback:
    from .advice import devious_answer

    return devious_answer(rules, clues, guess)


def example(rules: Rules, clues: Sequence[Clue]) -> Code:
    """A secret that fits. Raises `ContradictionError` if none does."""
    from .advice import example

    return example(rules, clues)


def proof(rules: Rules, clues: Sequence[Clue]) -> Proof:
    from .advice import consistent

    left = consistent(rules, clues)
    return Proof(left.symbols_by_position(), [(min(n), max(n)) for n in left.copies_by_symbol()])


def graded(rules: Rules, clues: Sequence[Clue], row: int) -> GradedGuess:
    """Grade one guess, counted from 0."""
    from .grading import grade

    return grade(rules, clues[:row], clues[row])


def review(rules: Rules, clues: Sequence[Clue]) -> Iterator[GradedGuess]:
    return (graded(rules, clues, row) for row in range(len(clues)))


def counts(rules: Rules, clues: Sequence[Clue]) -> list[int]:
    """The codes still possible after each clue."""
    return [count(rules, clues[: row + 1]) for row in range(len(clues))]


def solvers_game(rules: Rules, secret: Code) -> Game:
    """Referee the solver against a secret."""
    game = Game(rules, secret)
    while not game.outcome:
        game = game.guess(best_guess(rules, game.clues))
    return game


def guesses_needed(rules: Rules, secret: Code) -> int | None:
    """By the solver. None if it runs out of tries."""
    game = solvers_game(rules, secret)
    return len(game.clues) if game.outcome is Outcome.WON else None


def warm_up() -> None:
    """Load NumPy and the solver before the first question needs them."""
    import_module(".advice", __name__)
