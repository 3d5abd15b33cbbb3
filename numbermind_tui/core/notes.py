"""A player's notes: symbols crossed out or pinned, position by position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

Cell = tuple[int, int]
"""A position, from 0, and a symbol."""


class Notes(NamedTuple):
    crossed: frozenset[Cell] = frozenset()
    pinned: frozenset[Cell] = frozenset()

    def cross(self, cell: Cell) -> Notes:
        """Cross a symbol out, or bring it back."""
        return Notes(self.crossed ^ {cell}, self.pinned - {cell})

    def pin(self, cell: Cell) -> Notes:
        """Pin a symbol in place of the position's other pin, or unpin it."""
        elsewhere = frozenset(pin for pin in self.pinned if pin[0] != cell[0])
        return Notes(self.crossed - {cell}, elsewhere | ({cell} - self.pinned))

    def cycle(self, cell: Cell) -> Notes:
        """Blank, crossed out, pinned, blank again."""
        return self.pin(cell) if cell in self.crossed | self.pinned else self.cross(cell)

    def with_proof(self, possible: Sequence[frozenset[int]], symbols: int) -> Notes:
        """Add all that the clues prove. The player's hunches stay unless they are disproved."""
        ruled_out = {
            (position, symbol)
            for position, left in enumerate(possible)
            for symbol in range(symbols)
            if symbol not in left
        }
        certain = {
            (p, symbol) for p, left in enumerate(possible) if len(left) == 1 for symbol in left
        }
        return Notes((self.crossed | ruled_out) - certain, (self.pinned - ruled_out) | certain)

    def row(self, length: int) -> tuple[int | None, ...]:
        """The pinned symbols, as the start of a guess."""
        pins = dict(self.pinned)
        return tuple(pins.get(position) for position in range(length))
