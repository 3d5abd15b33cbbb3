"""The one parser for codes as people type them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import CodeError
from .symbols import COLOUR_KEYS, COLOUR_LETTERS, COLOUR_NAMES, Code
from .text import SEPARATORS, quoted, tidy

if TYPE_CHECKING:
    from .rules import Rules

_DIGITS = {str(digit): digit for digit in range(10)}
_COLOURS = {
    spelling.lower(): colour
    for spellings in (COLOUR_LETTERS, COLOUR_KEYS, COLOUR_NAMES)
    for colour, spelling in enumerate(spellings)
} | dict.fromkeys(("grey", "gray"), COLOUR_NAMES.index("silver"))


def parse_symbol(rules: Rules, text: str, *, secret: bool = False) -> int:
    """Read one symbol. A refusal quotes nothing of a secret."""
    coloured = rules.alphabet == "colours"
    symbol = (_COLOURS if coloured else _DIGITS).get(tidy(text).lower())
    if symbol is None:
        raise CodeError(f"{'a character' if secret else quoted(text)} is not a {rules.noun}")
    if symbol >= rules.symbols:
        what = f"one {rules.noun}" if secret else rules.name(symbol)
        in_play = " ".join(map(rules.letter, range(rules.symbols)))
        raise CodeError(f"{what} is not in this game: it has {in_play}")
    return symbol


def parse_code(rules: Rules, text: str, *, secret: bool = False) -> Code:
    """Read a whole code, or refuse it whole."""
    text = tidy(text)
    if text.startswith(("+", "-")):
        raise CodeError("a code cannot start with + or -")
    for separator in SEPARATORS:
        text = text.replace(separator, " ")
    words = text.split()
    spelt_out = rules.alphabet == "colours" and any(word.lower() in COLOUR_NAMES for word in words)
    pieces = [piece for word in words for piece in _pieces(rules, word, spelt_out)]
    code = tuple(parse_symbol(rules, piece, secret=secret) for piece in pieces)
    rules.check(code, secret=secret)
    return code


def _pieces(rules: Rules, word: str, spelt_out: bool) -> list[str]:
    if rules.alphabet == "colours":
        # Among colour names, "pink" is an unknown colour rather than P, I, N, K.
        unknown_name = spelt_out and not all(c in _COLOURS for c in word.lower())
        if word.lower() in _COLOURS or unknown_name:
            return [word]
    return list(word)
