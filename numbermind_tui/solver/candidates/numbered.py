"""What every kind of candidates shares: its codes are numbered, so none need be stored."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...core.alphabet import Code
from ..arrays.sampling import spread
from ..arrays.scoring import Codes
from ..cancelling import checkpoint

Ranks = NDArray[np.int64]

_PAGE = 4096


class NumberedCodes(ABC):
    """A set of codes that never changes, so threads can share it."""

    count: int

    @abstractmethod
    def at(self, ranks: Ranks) -> Codes:
        """The codes with these numbers, which rise and are below `count`."""

    @abstractmethod
    def symbols_by_position(self) -> list[frozenset[int]]:
        """The symbols that can stand in each position."""

    @abstractmethod
    def copies_by_symbol(self) -> list[frozenset[int]]:
        """The numbers of copies that each symbol can have."""

    def sample(self, size: int) -> Codes:
        """All the codes, or an even sample of them, in dictionary order."""
        codes = self.at(spread(self.count, size))
        number = np.zeros(codes.shape[1], np.int64)
        for symbols in codes:
            number = number << 4 | symbols
        return codes.take(number.argsort(), axis=1)

    def codes(self) -> Iterator[Code]:
        """Every code once, in an order that is the same on every machine."""
        for start in range(0, self.count, _PAGE):
            checkpoint()
            page = self.at(np.arange(start, min(start + _PAGE, self.count), dtype=np.int64))
            yield from map(tuple, page.T.tolist())
