"""The two alphabets: digits and colours."""

from typing import Literal

Alphabet = Literal["digits", "colours"]
Code = tuple[int, ...]

COLOUR_LETTERS = "WSORGBYKPCMT"
COLOUR_KEYS = "1234567890"
COLOUR_NAMES = (
    "white",
    "silver",
    "orange",
    "red",
    "green",
    "blue",
    "yellow",
    "black",
    "purple",
    "cyan",
    "magenta",
    "tan",
)


def letter(alphabet: Alphabet, symbol: int) -> str:
    """The one character that stands for a symbol."""
    return COLOUR_LETTERS[symbol] if alphabet == "colours" else str(symbol)


def name(alphabet: Alphabet, symbol: int) -> str:
    """What a sentence calls a symbol."""
    return COLOUR_NAMES[symbol] if alphabet == "colours" else str(symbol)
