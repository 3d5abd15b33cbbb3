"""Challenge codes: rules and a secret in a few characters. The manual gives the format.

Codes that were sent must keep working, so nothing that a version spells can ever change.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..alphabet import KNOWN, Code
from ..errors import CodeError, RefusalError
from ..game import Game
from ..knowledge.facts import LEVELS, Level
from ..rules import Rules
from ..scoring import Clue, score
from ..text import SEPARATORS, quoted, tidy
from .numbering import index_of, secret_at

_BASE32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CHECKSUM_WIDTH = 5
_FIELDS: dict[str, tuple[Any, ...]] = {
    "length": tuple(range(3, 11)),
    "symbols": tuple(range(2, 13)),
    "alphabet": ("digits", "colours"),
    "tries": tuple(range(1, 21)),
    "feedback": ("marks", "pegs"),
    "repeats": ("anywhere", "guesses", "never"),
    "hints": (None, *range(21)),
    "hard": (False, True),
}
_NAMES = _CLUES = 16
"""Room for a symbol's name, and for the number of a puzzle's clues."""
_LEVELS = (None, *LEVELS)
_FORGIVEN = str.maketrans("OIL", "011", SEPARATORS + " ")


class Challenge(NamedTuple):
    """A game with no moves. A puzzle has its clues, and its level."""

    game: Game
    level: Level | None = None


def encode(challenge: Challenge) -> str:
    rules = challenge.game.rules
    version = "2" if rules.symbol_names or not rules.leading_zero or challenge.level else "1"
    number, room = 0, 1
    for choice, choices in _choices(challenge, version):
        number, room = number + choice * room, room * choices
    width = -(-room.bit_length() // 5)
    width += -(len(version) + _CHECKSUM_WIDTH + width) % 4  # Whole groups of four.
    checksum = _spell(_hash(f"check/{number}"), _CHECKSUM_WIDTH)
    code = version + checksum + _spell(number ^ _hash(f"mask/{checksum}"), width)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def _choices(challenge: Challenge, version: str) -> Iterator[tuple[int, int]]:
    """The digits of one large number, the lowest first, each with its base."""
    game, level = challenge
    rules = game.rules
    assert game.secret
    for field, values in reversed(_FIELDS.items()):
        yield values.index(getattr(rules, field)), len(values)
    if version == "2":
        yield rules.leading_zero, 2
        yield bool(rules.symbol_names), 2
        yield from ((KNOWN[rules.alphabet].index(name), _NAMES) for name in rules.symbol_names)
        yield _LEVELS.index(level), len(_LEVELS)
        yield len(game.given), _CLUES
        yield from ((symbol, rules.symbols) for clue in game.given for symbol in clue.guess)
    yield index_of(rules, game.secret), rules.secret_count


def decode(text: str) -> Challenge:
    code = tidy(text).upper().translate(_FORGIVEN)
    if not code:
        raise CodeError("the challenge code is empty")
    for character in code:
        if character not in _BASE32:
            raise CodeError(f"{quoted(character)} is not in any challenge code")
    if code[0] not in "12":
        raise CodeError("this challenge code is mistyped, or comes from a newer version")
    checksum, body = code[1 : 1 + _CHECKSUM_WIDTH], code[1 + _CHECKSUM_WIDTH :]
    masked = sum(_BASE32.index(c) << 5 * place for place, c in enumerate(body))
    mistyped = CodeError("this challenge code is mistyped: check each character")
    try:
        challenge = _read((masked ^ _hash(f"mask/{checksum}")) % 32 ** len(body), code[0])
    except (RefusalError, IndexError):
        raise mistyped from None
    whole = bool(challenge.level) == bool(challenge.game.given)
    if not whole or encode(challenge).replace("-", "") != code:
        raise mistyped
    return challenge


def _read(number: int, version: str) -> Challenge:
    def take(choices: int) -> int:
        nonlocal number
        number, choice = divmod(number, choices)
        return choice

    rules = Rules(**{name: values[take(len(values))] for name, values in reversed(_FIELDS.items())})
    level = None
    guesses: list[Code] = []
    if version == "2":
        leading_zero, named = bool(take(2)), take(2) * rules.symbols
        names = tuple(KNOWN[rules.alphabet][take(_NAMES)] for _ in range(named))
        rules = replace(rules, symbol_names=names, leading_zero=leading_zero)
        level = _LEVELS[take(len(_LEVELS))]
        for _ in range(take(_CLUES)):
            guesses.append(tuple(take(rules.symbols) for _ in range(rules.length)))
    secret = secret_at(rules, number)
    given = tuple(Clue(guess, score(rules, secret, guess)) for guess in guesses)
    return Challenge(Game(rules, secret, given=given), level)


def _hash(text: str) -> int:

    first = hashlib.sha256(f"challenge/{text}".encode()).digest()
    # A long puzzle needs more than 256 bits of mask. Shorter codes use only the low ones.
    return int.from_bytes(hashlib.sha512(first).digest() + first, "big")


def _spell(number: int, width: int) -> str:
    return "".join(_BASE32[number >> 5 * place & 31] for place in range(width))
