"""The rules of a game, as data."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from . import symbols
from .errors import CodeError, RulesError
from .parsing import parse_code
from .symbols import Alphabet, Code
from .text import counted

FeedbackKind = Literal["marks", "pegs"]
Repeats = Literal["anywhere", "guesses", "never"]

LENGTHS = range(3, 11)
TRIES = range(1, 21)
HINTS = range(21)
SYMBOLS: dict[Alphabet, range] = {"digits": range(2, 11), "colours": range(2, 13)}


@dataclass(frozen=True)
class Rules:
    """Everything that tells one game from another. `hints=None` allows any number."""

    length: int
    symbols: int
    alphabet: Alphabet
    tries: int
    feedback: FeedbackKind
    repeats: Repeats = "anywhere"
    hints: int | None = None
    hard: bool = False

    def __post_init__(self) -> None:
        _one_of("alphabet", self.alphabet, get_args(Alphabet))
        _one_of("feedback", self.feedback, get_args(FeedbackKind))
        _one_of("repeats", self.repeats, get_args(Repeats))
        _within("places", self.length, LENGTHS)
        _within(self.alphabet, self.symbols, SYMBOLS[self.alphabet])
        _within("tries", self.tries, TRIES)
        if self.hints is not None:
            _within("hints", self.hints, HINTS)
        if self.repeats != "anywhere" and self.length > self.symbols:
            raise RulesError(
                f"{self.length} places cannot be filled from {self.symbols} {self.alphabet} "
                "without repeats"
            )

    def parse(self, text: str, *, secret: bool = False) -> Code:
        """Read a guess, or with `secret=True` a secret. Raises `CodeError`."""
        return parse_code(self, text, secret=secret)

    def format(self, code: Code) -> str:
        """Write a code as `parse` reads it."""
        return "".join(map(self.letter, code))

    def check(self, code: Code, *, secret: bool = False) -> None:
        """Raise `CodeError` unless this is a legal guess, or a legal secret."""
        if len(code) != self.length:
            raise CodeError(f"{counted(len(code), self.noun)}, need {self.length}")
        if not all(type(symbol) is int and 0 <= symbol < self.symbols for symbol in code):
            raise CodeError(f"a code is made of the numbers 0 to {self.symbols - 1}")
        if len(set(code)) == len(code):
            return
        if secret and self.repeats != "anywhere":
            raise CodeError(f"a {self.noun} twice: this game allows no repeats in the secret")
        if self.repeats == "never":
            twice = next(symbol for symbol in code if code.count(symbol) > 1)
            raise CodeError(f"{self.name(twice)} twice: this game allows no repeats")

    def letter(self, symbol: int) -> str:
        return symbols.letter(self.alphabet, symbol)

    def name(self, symbol: int) -> str:
        return symbols.name(self.alphabet, symbol)

    @property
    def noun(self) -> str:
        """'digit' or 'colour'."""
        return self.alphabet[:-1]

    @property
    def secret_count(self) -> int:
        """How many secrets there are."""
        if self.repeats == "anywhere":
            return int(self.symbols**self.length)
        return math.perm(self.symbols, self.length)


def _within(what: str, value: int, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise RulesError(f"a game has {allowed[0]} to {allowed[-1]} {what}, not {value!r}")


def _one_of(what: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise RulesError(f"{what} is {' or '.join(allowed)}, not {value!r}")
