"""The codes that fit pegs, in a game small enough to list them."""

from collections.abc import Sequence

import numpy as np

from ...core.rules import Rules
from ...core.scoring import Clue
from ..arrays.sampling import spread
from ..arrays.scoring import Codes, copies_of, key_of, keys, values_by_row
from ..cancelling import checkpoint
from .numbered import NumberedCodes, Ranks


class ListedCandidates(NumberedCodes):
    """The possible secrets of a small peg game, in dictionary order."""

    def __init__(self, codes: Codes, symbols: int) -> None:
        self._codes, self._symbols = codes, symbols
        self.count = codes.shape[1]

    def at(self, ranks: Ranks) -> Codes:
        return self._codes.take(ranks, axis=1)

    def sample(self, size: int) -> Codes:
        return self._codes if self.count <= size else self.at(spread(self.count, size))

    def symbols_by_position(self) -> list[frozenset[int]]:
        return values_by_row(self._codes)

    def copies_by_symbol(self) -> list[frozenset[int]]:
        return values_by_row(copies_of(self._codes, self._symbols))


def fitting(rules: Rules, codes: Codes, clues: Sequence[Clue]) -> Codes:
    for clue in clues:
        checkpoint()
        codes = np.compress(keys(rules, clue.guess, codes) == key_of(rules, clue), codes, axis=1)
    return codes
