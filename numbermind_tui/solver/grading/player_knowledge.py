"""What a player has tried and can be expected to know. Importing this loads no NumPy."""

from collections.abc import Sequence

from ...core.alphabet import Code
from ...core.knowledge.facts import Fact
from ...core.rules import Rules
from ...core.scoring import Clue
from ..reasoning import plain_facts
from ..results import Novelty


class PlayerKnowledge:
    """Nobody is blamed for missing what takes more than the easiest reasoning."""

    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self._facts = plain_facts(rules, clues)
        self._places = {place for clue in clues for place in enumerate(clue.guess)}
        self._symbols = {symbol for _, symbol in self._places}

    def is_absent(self, symbol: int) -> bool:
        return Fact(symbol, False, copies=1) in self._facts

    def is_ruled_out(self, position: int, symbol: int) -> bool:
        return Fact(symbol, False, position) in self._facts

    def is_solved(self, position: int, symbol: int) -> bool:
        return Fact(symbol, True, position) in self._facts

    def retries_absent(self, position: int, symbol: int) -> bool:
        return symbol in self._symbols and self.is_absent(symbol)

    def retries_place(self, position: int, symbol: int) -> bool:
        tried = (position, symbol) in self._places
        return tried and self.is_ruled_out(position, symbol) and not self.is_absent(symbol)

    def novelty(self, guess: Code) -> Novelty:
        symbols = sum(not self.is_absent(symbol) for symbol in set(guess) - self._symbols)
        places = sum(
            symbol in self._symbols and not self.is_ruled_out(position, symbol)
            for position, symbol in set(enumerate(guess)) - self._places
        )
        return Novelty(symbols, places)
