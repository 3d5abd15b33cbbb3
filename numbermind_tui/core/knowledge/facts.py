"""The two kinds of thing that can be known about a secret."""

from typing import Literal, NamedTuple

from ..alphabet import Code

Level = Literal["easy", "medium", "hard"]
"""A level says how hard a puzzle's reasoning is."""
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")


class Fact(NamedTuple):
    """A fact says that a position holds a symbol, or that the secret has at least `copies` of it.

    When `holds` is false it says the opposite. Positions count from 0.
    """

    symbol: int
    holds: bool
    position: int | None = None
    copies: int | None = None

    def true_of(self, code: Code) -> bool:
        if self.position is not None:
            return (code[self.position] == self.symbol) == self.holds
        return (code.count(self.symbol) >= (self.copies or 0)) == self.holds
