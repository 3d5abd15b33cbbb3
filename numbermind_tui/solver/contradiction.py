"""Naming a smallest set of clues that cannot all be true."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from ..core.rules import Rules
from ..core.scoring import Clue
from .candidates import candidates
from .errors import ContradictionError
from .kernel import Codes, key_of, keys

_WITNESSES = 64


def contradiction(rules: Rules, clues: Sequence[Clue]) -> ContradictionError:
    """For clues that no secret fits.

    A contradictory set holds, for every code, a clue that the code breaks. Each set that
    turns out to be consistent gives such codes, and they rule out most other sets uncounted.
    """
    distinct = [row for row, clue in enumerate(clues) if clues.index(clue) == row]
    broken_sets: set[int] = set()
    for size in range(1, len(distinct)):
        for rows in combinations(distinct, size):
            mask = sum(1 << distinct.index(row) for row in rows)
            if all(mask & broken for broken in broken_sets):
                possible = candidates(rules, [clues[row] for row in rows])
                if not possible.count:
                    return _error(rows)
                codes = possible.sample(_WITNESSES)
                broken_sets |= _broken_sets(rules, [clues[row] for row in distinct], codes)
    return _error(distinct)


def _broken_sets(rules: Rules, clues: Sequence[Clue], codes: Codes) -> set[int]:
    """For each code, the clues that it breaks, a bit for each."""
    broken = np.array([keys(rules, clue.guess, codes) != key_of(rules, clue) for clue in clues])
    packed = np.packbits(broken, axis=0, bitorder="little")
    return {int.from_bytes(column.tobytes(), "little") for column in packed.T}


def _error(rows: Sequence[int]) -> ContradictionError:
    return ContradictionError(tuple(row + 1 for row in rows))
