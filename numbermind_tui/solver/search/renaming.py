"""Renaming positions and symbols so that equivalent openings become one."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.alphabet import Code
from ...core.rules import Rules
from ...core.scoring import ABSENT, MISPLACED, PLACED, Clue, Marks, leftmost


class Renaming(NamedTuple):
    """Maps each standard position and symbol, by its index, to the one in the player's game."""

    positions: tuple[int, ...]
    symbols: tuple[int, ...]

    def standard(self, code: Code) -> Code:
        return tuple(self.symbols.index(code[position]) for position in self.positions)

    def original(self, code: Code) -> Code:
        return tuple(self.symbols[code[self.positions.index(p)]] for p in range(len(code)))

    def standard_clues(self, clues: Sequence[Clue]) -> tuple[Clue, ...]:
        renamed = []
        for original, feedback in clues:
            guess = self.standard(original)
            if isinstance(feedback, Marks):
                moved = "".join(feedback.marks[position] for position in self.positions)
                feedback = leftmost(guess, Marks(moved))
            renamed.append(Clue(guess, feedback))
        return tuple(renamed)


def unchanged(rules: Rules) -> Renaming:
    return Renaming(tuple(range(rules.length)), tuple(range(rules.symbols)))


def renaming(rules: Rules, clues: Sequence[Clue]) -> Renaming:
    """Find the renaming under which the first guess reads 0, 1, 2 and so on.

    Its repeated symbols come first, and then its placed, misplaced and absent ones.
    """
    # Without a leading zero, one position and one symbol are unlike the rest.
    if not (clues and rules.leading_zero):
        return unchanged(rules)
    opener, feedback = clues[0]

    def order(position: int) -> tuple[int, int, int]:
        symbol = opener[position]
        copies, mark = opener.count(symbol), PLACED
        if copies == 1 and isinstance(feedback, Marks):
            mark = feedback.marks[position]
        return -copies, (PLACED, MISPLACED, ABSENT).index(mark), opener.index(symbol)

    positions = tuple(sorted(range(rules.length), key=order))
    symbols = dict.fromkeys([*(opener[position] for position in positions), *range(rules.symbols)])
    return Renaming(positions, tuple(symbols))
