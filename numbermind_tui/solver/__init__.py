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

from collections.abc import Iterable

from ..core.rules import Rules
from ..core.scoring import Clue, check_clue
from ..core.symbols import Code
from .errors import ContradictionError, SolverUnavailableError

__all__ = ["ContradictionError", "SolverUnavailableError", "best_guess", "count"]


def count(rules: Rules, clues: Iterable[Clue]) -> int:
    """Exactly how many secrets fit the clues: 0 if they contradict each other."""
    from .candidates import candidates

    return candidates(rules, _checked(rules, clues)).count


def best_guess(rules: Rules, clues: Iterable[Clue]) -> Code:
    """The solver's next guess, the same on every machine. Raises `ContradictionError`."""
    from .strategy import choose

    return choose(rules, _checked(rules, clues))


def _checked(rules: Rules, clues: Iterable[Clue]) -> list[Clue]:
    checked = [Clue(tuple(guess), feedback) for guess, feedback in clues]
    for clue in checked:
        check_clue(rules, clue)
    return checked
