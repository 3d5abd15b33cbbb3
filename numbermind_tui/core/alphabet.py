"""The symbols of a game: their letters, their names, and the one parser for codes."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from .errors import CodeError, RulesError
from .text import SEPARATORS, quoted, tidy

AlphabetKind = Literal["digits", "colours"]
Code = tuple[int, ...]
"""A code holds the number of each symbol in the game's alphabet, counting from 0."""

_OWN_LETTERS = {
    "white": "W",
    "silver": "S",
    "orange": "O",
    "red": "R",
    "green": "G",
    "blue": "B",
    "yellow": "Y",
    "black": "K",
    "purple": "P",
    "cyan": "C",
    "magenta": "M",
    "tan": "T",
}
# These colours take the first of their letters that no colour in play has. Saves hold the
# letters, so the order can never change.
_LETTERS_TO_BORROW = {"pink": "PMKCTSOWYGRB", "brown": "BTOCMSPWKYGR"}
_COLOUR_OF_LETTER = {letter.lower(): name for name, letter in _OWN_LETTERS.items()}
_SYNONYMS = {"grey": "silver", "gray": "silver"}

COLOUR_KEYS = "1234567890"
"""The first ten colours of a game also answer to these keys."""

STANDARD: dict[AlphabetKind, tuple[str, ...]] = {
    "digits": tuple("0123456789"),
    "colours": tuple(_OWN_LETTERS),
}
"""A game of n symbols has the first n of these, unless it names others."""

KNOWN: dict[AlphabetKind, tuple[str, ...]] = {
    "digits": STANDARD["digits"],
    "colours": (*_OWN_LETTERS, *_LETTERS_TO_BORROW),
}
"""A game may name any of these."""

COLOUR_SPELLINGS = {name: name for name in KNOWN["colours"]} | _SYNONYMS | _COLOUR_OF_LETTER
"""Each lower-case name or standard letter of a colour leads to the colour's own name."""


class MissingColourError(CodeError):
    """A code holds a colour that this game lacks. A front end can say how to get it."""


@dataclass(frozen=True)
class Alphabet:
    """The symbols in play, in order."""

    noun: str
    names: tuple[str, ...]
    letters: str
    peg_names: tuple[str, str]
    """These are the game's words for a placed and a misplaced peg."""

    @property
    def coloured(self) -> bool:
        return self.noun == "colour"

    @property
    def borrowed_letters(self) -> dict[str, str]:
        """Give the letter of each colour in play that has no letter of its own."""
        letters = zip(self.names, self.letters, strict=True)
        return {name: letter for name, letter in letters if name in _LETTERS_TO_BORROW}

    def symbol(self, text: str, *, secret: bool = False) -> int:
        """Read one symbol. A refusal quotes nothing of a secret."""
        name = self._spellings.get(tidy(text).lower())
        if name is None:
            what = "a character" if secret else quoted(text)
            raise CodeError(f"{what} is not a {self.noun}")
        if name not in self.names:
            what = f"one {self.noun}" if secret else name
            refusal = MissingColourError if self.coloured else CodeError
            raise refusal(f"{what} is not in this game: it has {' '.join(self.letters)}")
        return self.names.index(name)

    def code(self, text: str, *, secret: bool = False) -> Code:
        """Read any number of symbols, or refuse them all."""
        text = tidy(text)
        if text.startswith(("+", "-")):
            raise CodeError("a code cannot start with + or -")
        pieces = self.pieces(text)
        if self.coloured and self._seems_to_count_colours(pieces):
            raise CodeError("a code cannot mix numbers and colours: write one colour a place")
        return tuple(self.symbol(piece, secret=secret) for piece in pieces)

    def pieces(self, text: str) -> list[str]:
        """Cut text into one piece for each symbol."""
        for separator in SEPARATORS:
            text = text.replace(separator, " ")
        words = text.split()
        has_names = any(self._is_name(word) for word in words)
        pieces: list[str] = []
        for word in words:
            if self._is_name(word) or (has_names and not self._is_run_of_letters(word)):
                pieces.append(word)
            else:
                pieces.extend(word)
        return pieces

    def _is_name(self, word: str) -> bool:
        return len(word) > 1 and word.lower() in self._spellings

    def _is_run_of_letters(self, word: str) -> bool:
        """Tell letters from an unknown name: among names, "or" is not orange and red."""
        if word.isalpha() and word.islower():
            return False
        return all(character in self._spellings for character in word.lower())

    def _seems_to_count_colours(self, pieces: list[str]) -> bool:
        """A number is a colour's key, but in `2 red 2 blue` or `2R2B` it is surely a count."""
        if any(map(self._is_name, pieces)):
            return any(piece.isdigit() for piece in pieces)
        return bool(re.fullmatch(r"(?:[1-9][A-Za-z]){2,}", "".join(pieces)))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Map each spelling to a name. Symbols out of play are here so a refusal can name them."""
        if not self.coloured:
            return {digit: digit for digit in KNOWN["digits"]}
        out_of_play = [name for name in STANDARD["colours"] if name not in self.names]
        by_letter = dict(zip(self.letters.lower(), self.names, strict=True))
        by_key = dict(zip(COLOUR_KEYS, [*self.names, *out_of_play], strict=False))
        return COLOUR_SPELLINGS | by_letter | by_key


@lru_cache(maxsize=64)
def alphabet_of(kind: AlphabetKind, names: tuple[str, ...]) -> Alphabet:
    """Make the alphabet that has these symbols. Raises `RulesError`."""
    noun = "digit" if kind == "digits" else "colour"
    for name in names:
        if name not in KNOWN[kind]:
            raise RulesError(f"{quoted(name)} is not a {noun}")
    for name in names:
        if names.count(name) > 1:
            raise RulesError(f"{name} is listed twice")
    if kind == "digits":
        return Alphabet(noun, names, "".join(names), ("bull", "cow"))
    letters = {name: _OWN_LETTERS[name] for name in names if name in _OWN_LETTERS}
    for name, choices in _LETTERS_TO_BORROW.items():
        if name in names:
            letters[name] = next(letter for letter in choices if letter not in letters.values())
    return Alphabet(noun, names, "".join(letters[name] for name in names), ("black", "white"))


def parse_symbols(text: str) -> tuple[AlphabetKind, tuple[str, ...]]:
    """Read a list of the symbols in play: `RGBYKW`, `123456789` or `red,pink,brown`."""
    text = tidy(text).lower()
    if "-" in text:
        raise RulesError("a dash could mean a range: write every symbol, as in 123456789")
    kind: AlphabetKind = "digits" if text[:1].isdigit() else "colours"
    words = text.replace(",", " ").split()
    if len(words) == 1 and text not in (*KNOWN[kind], *_SYNONYMS):
        # Only a single word is taken letter by letter: in a list, "bk" is not blue and black.
        return kind, tuple(_COLOUR_OF_LETTER.get(letter, letter.upper()) for letter in words[0])
    return kind, tuple(COLOUR_SPELLINGS.get(word, word) for word in words)
