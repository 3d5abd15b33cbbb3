"""What is known about a secret, kept as bits, and the bookkeeping too plain to be a step.

Each statement has a bit: "position p holds s", or "there are at least k copies of s". A set
of statements is then one integer, and counting the true ones is one operation.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...core.alphabet import Code
from ...core.knowledge.facts import Fact
from ...core.rules import Rules


class Known(NamedTuple):
    """The statements known to be true, and those known to be false."""

    yes: int = 0
    no: int = 0

    @property
    def settled(self) -> int:
        return self.yes | self.no


def each(statements: int) -> Iterator[int]:
    """The statements of a set, one at a time, lowest first."""
    while statements:
        lowest = statements & -statements
        yield lowest
        statements ^= lowest


def first(statements: int, number: int) -> int:
    """The lowest few statements of a set."""
    rest = statements
    for _ in range(number):
        rest &= rest - 1
    return statements ^ rest


class Grid:
    """The statements that can be made under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        length, symbols = rules.length, range(rules.symbols)
        self._size = length * rules.symbols
        self.places_of = [((1 << length) - 1) << symbol * length for symbol in symbols]
        self.copies_of = [places << self._size for places in self.places_of]
        self.symbols_at = [sum(self.place(p, s) for s in symbols) for p in range(length)]
        self.places, self.copies = sum(self.places_of), sum(self.copies_of)
        self._about = [p | c for p, c in zip(self.places_of, self.copies_of, strict=True)]
        self._squared: dict[tuple[int, int], tuple[int, int]] = {}
        barred = 0 if rules.never_first is None else self.place(0, rules.never_first)
        if rules.repeats != "anywhere":
            barred |= sum(self.at_least(2, symbol) for symbol in symbols)
        self.start = self.learn(Known(), 0, barred)

    def place(self, position: int, symbol: int) -> int:
        return 1 << symbol * self.rules.length + position

    def at_least(self, copies: int, symbol: int) -> int:
        return self.place(copies - 1, symbol) << self._size

    def placed(self, code: Code) -> int:
        """Each symbol of a code in its position."""
        return sum(self.place(position, symbol) for position, symbol in enumerate(code))

    def held(self, code: Code) -> int:
        """Each copy that a code has."""
        return sum(first(self.copies_of[symbol], code.count(symbol)) for symbol in set(code))

    def learn(self, known: Known, yes: int, no: int) -> Known:
        """Add statements, and what they plainly imply. Nothing known is ever overturned."""
        settled = known.yes | known.no
        new_yes = yes & ~settled
        yes = known.yes | new_yes
        no = known.no | no & ~yes
        if new_yes & self.places:
            for column in self.symbols_at:
                if column & new_yes:
                    no |= column & ~yes
        changed = (yes | no) ^ settled
        for symbol, about in enumerate(self._about):
            if changed & about:
                key = yes & about, no & about
                if not (implied := self._squared.get(key)):
                    implied = self._squared[key] = self._square(symbol, *key)
                yes |= implied[0]
                no |= implied[1]
        return Known(yes, no)

    def _square(self, symbol: int, yes: int, no: int) -> tuple[int, int]:
        """Bring one symbol's copies and positions into line with each other."""
        places, copies = self.places_of[symbol], self.copies_of[symbol]
        placed = (yes & places).bit_count()
        fewest = max(placed, (yes & copies).bit_length() - self._size - symbol * self.rules.length)
        # Losing the last position is worth a sentence, so it is left to a tally.
        room = max(1, (places & ~no).bit_count())
        barred = no & copies
        allowed = first(copies & ((barred & -barred) - 1), room)
        more_no = copies & ~allowed | (places if placed >= allowed.bit_count() else 0)
        more_yes = first(copies, fewest) & ~no
        return more_yes, more_no & ~yes & ~more_yes

    def read(self, facts: Iterable[Fact]) -> Known:
        """All that the rules and these facts say outright."""
        yes = no = 0
        for symbol, holds, position, copies in facts:
            if position is not None:
                statement = self.place(position, symbol)
            elif copies and copies <= self.rules.length:
                statement = self.at_least(copies, symbol)
            else:
                continue
            yes, no = (yes | statement, no) if holds else (yes, no | statement)
        return self.learn(self.start, yes, no)

    def fact(self, statement: int, holds: bool = True) -> Fact:
        counts, index = divmod(statement.bit_length() - 1, self._size)
        symbol, offset = divmod(index, self.rules.length)
        return Fact(symbol, holds, copies=offset + 1) if counts else Fact(symbol, holds, offset)

    def facts(self, yes: int, no: int = 0) -> tuple[Fact, ...]:
        """True before false, and from left to right."""
        found = [self.fact(statement, bool(statement & yes)) for statement in each(yes | no)]
        return tuple(sorted(found, key=lambda fact: (not fact.holds, fact.position or 0)))

    def strongest(self, yes: int, no: int) -> tuple[int, int]:
        """Without the bounds on copies that a tighter one makes idle."""
        for copies in self.copies_of:
            yes &= ~((yes & copies) >> 1 & copies)
            no &= ~((no & copies) << 1 & copies)
        return yes, no

    def solved(self, known: Known) -> bool:
        return (known.yes & self.places).bit_count() >= self.rules.length
