"""A player's notes: symbols crossed out or pinned in each position, and their copies."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..rules import Rules
from .facts import Fact

Cell = tuple[int, int]
"""A position, from 0, and a symbol."""

Copies = frozenset[tuple[int, int]]
"""Symbols, each with a number of copies."""


class Notes(NamedTuple):
    crossed: frozenset[Cell] = frozenset()
    pinned: frozenset[Cell] = frozenset()
    least: Copies = frozenset()
    most: Copies = frozenset()

    def cross(self, cell: Cell) -> Notes:
        """Cross a symbol out, or bring it back."""
        return self._replace(crossed=self.crossed ^ {cell}, pinned=self.pinned - {cell})

    def pin(self, cell: Cell) -> Notes:
        """Pin a symbol in place of the position's other pin, or unpin it."""
        elsewhere = frozenset(pin for pin in self.pinned if pin[0] != cell[0])
        return self._replace(
            crossed=self.crossed - {cell}, pinned=elsewhere | ({cell} - self.pinned)
        )

    def cycle(self, cell: Cell) -> Notes:
        """Blank, crossed out, pinned, blank again."""
        return self.pin(cell) if cell in self.crossed | self.pinned else self.cross(cell)

    def copies(self, symbol: int) -> tuple[int, int | None]:
        """At least and at most."""
        return dict(self.least).get(symbol, 0), dict(self.most).get(symbol)

    def cycle_copies(self, symbol: int, rules: Rules, step: int = 1) -> Notes:
        """Blank, none, one or more, one, two or more, two, and so on."""
        choices: list[tuple[int, int | None]] = [(0, None), (0, 0)]
        for least in range(1, rules.most_copies + 1):
            choices += [(least, None)] * (least < rules.most_copies) + [(least, least)]
        now = self.copies(symbol)
        at = choices.index(now) + step if now in choices else 0
        return self._with_copies(symbol, *choices[at % len(choices)])

    @property
    def facts(self) -> list[Fact]:
        return [
            *(Fact(symbol, True, position) for position, symbol in sorted(self.pinned)),
            *(Fact(symbol, False, position) for position, symbol in sorted(self.crossed)),
            *(Fact(symbol, True, copies=least) for symbol, least in sorted(self.least)),
            *(Fact(symbol, False, copies=most + 1) for symbol, most in sorted(self.most)),
        ]

    def with_facts(self, facts: Iterable[Fact]) -> Notes:
        """Hunches stay, unless the facts say otherwise."""
        notes = self
        for symbol, holds, position, copies in facts:
            if position is not None:
                cell = position, symbol
                if cell not in (notes.pinned if holds else notes.crossed):
                    notes = notes.pin(cell) if holds else notes.cross(cell)
                continue
            assert copies
            least, most = notes.copies(symbol)
            if holds:
                least, most = max(least, copies), None if most is None or most < copies else most
            else:
                most = copies - 1 if most is None else min(most, copies - 1)
                least = least if least <= most else 0
            notes = notes._with_copies(symbol, least, most)
        return notes

    def without(self, facts: Iterable[Fact]) -> Notes:
        return Notes().with_facts(set(self.facts) - set(facts))

    def row(self, length: int) -> tuple[int | None, ...]:
        """The pinned symbols, as the start of a guess."""
        pins = dict(self.pinned)
        return tuple(pins.get(position) for position in range(length))

    def _with_copies(self, symbol: int, least: int, most: int | None) -> Notes:
        lower, upper = ({pair for pair in pairs if pair[0] != symbol} for pairs in self[2:])
        return self._replace(
            least=frozenset(lower | {(symbol, least)} if least else lower),
            most=frozenset(upper if most is None else upper | {(symbol, most)}),
        )


class Proof(NamedTuple):
    """All that the clues prove, about each position and about each symbol."""

    symbols: Sequence[frozenset[int]]
    """What each position can hold."""
    copies: Sequence[tuple[int, int]]
    """The least and the most of each symbol."""

    def proves(self, fact: Fact) -> bool:
        symbol, holds, position, copies = fact
        if position is not None:
            left = self.symbols[position]
            return left == {symbol} if holds else symbol not in left
        assert copies
        least, most = self.copies[symbol]
        return least >= copies if holds else most < copies

    def disproves(self, fact: Fact) -> bool:
        return self.proves(fact._replace(holds=not fact.holds))

    def facts(self, rules: Rules) -> Iterator[Fact]:
        for symbol, (least, most) in enumerate(self.copies):
            for position, left in enumerate(self.symbols):
                if symbol not in left or len(left) == 1:
                    yield Fact(symbol, symbol in left, position)
            if least:
                yield Fact(symbol, True, copies=least)
            if most < rules.most_copies:
                yield Fact(symbol, False, copies=most + 1)
