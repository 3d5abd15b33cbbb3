"""Which left and right halves of a code hold, between them, the right symbols.

A clue's pegs, black and white together, depend only on the secret's multiset of symbols.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...core.alphabet import Code
from ...core.rules import Rules
from ...core.scoring import Clue
from ..arrays.scoring import Codes, Integers, all_codes, copies_of
from ..cancelling import checkpoint


class Half(NamedTuple):
    """Every way to fill some positions."""

    codes: Codes
    multiset: Integers
    """This gives each code's column in `copies`."""
    copies: Codes
    """This has a row for each symbol and a column for each multiset."""


class Pairing(NamedTuple):
    """Which kinds of left and right half make a code that earns every clue's total of pegs.

    Halves that no clue's total can tell apart are of one kind.
    """

    left_kind: Integers
    right_kind: Integers
    partners: Integers
    """For each left kind in turn, this lists a run of the right kinds that complete it."""
    starts: Integers
    """This says where each run of `partners` starts, and where the last one ends."""


@lru_cache(maxsize=4)
def every_half(length: int, symbols: int, distinct: bool) -> Half:
    codes = all_codes(length, symbols, distinct)
    checkpoint()
    copies = copies_of(codes, symbols)
    first, multiset = _distinct_columns(copies)
    return Half(codes, multiset, copies.take(first, axis=1))


def pairing(rules: Rules, clues: Sequence[Clue], left: Half, right: Half) -> Pairing:
    totals = {(tuple(sorted(guess)), pegs.placed + pegs.misplaced) for guess, pegs in clues}
    if rules.repeats != "anywhere":
        # A code has no repeats if a guess of every symbol would earn a peg for each place.
        totals.add((tuple(range(rules.symbols)), rules.length))
    asked = [max((guess.count(s) for guess, _ in totals), default=0) for s in range(rules.symbols)]
    (lefts, left_kind), (rights, right_kind) = _kinds(left, asked), _kinds(right, asked)
    width = rights.shape[1]
    fit = np.tile(np.packbits(np.ones(width, bool)), (lefts.shape[1], 1))
    for guess, total in totals:
        checkpoint()
        # The left half matches a symbol's copies from the front and the right from the back,
        # so they overlap only when they have more between them than the guess has.
        fronts, row = np.unique(_matched(guess, lefts, from_back=False), return_inverse=True)
        together = np.bitwise_count(fronts[:, None] | _matched(guess, rights, from_back=True))
        fit &= np.packbits(together == total, axis=1).take(row, axis=0)
    checkpoint()
    pairs = np.flatnonzero(np.unpackbits(fit, axis=1, count=width).view(bool))
    starts = pairs.searchsorted(np.arange(lefts.shape[1] + 1) * width)
    return Pairing(left_kind, right_kind, (pairs % width).astype(np.int16), starts)


def _kinds(side: Half, asked: Sequence[int]) -> tuple[Codes, Integers]:
    """Return each kind's copies and each code's kind, ignoring copies that no guess asks about."""
    copies = np.minimum(side.copies, np.array(asked, np.uint8)[:, None])
    first, kind = _distinct_columns(copies)
    return copies.take(first, axis=1), kind.take(side.multiset)


def _distinct_columns(copies: Codes) -> tuple[Integers, Integers]:
    """Number the different columns. Return an example of each, and every column's number."""
    number = np.zeros(copies.shape[1], np.int64)
    for row in copies:
        # A half has at most five copies of a symbol, so each count fits in three bits.
        number <<= 3
        number |= row
    checkpoint()
    values, which = np.unique(number, return_inverse=True)
    example = np.zeros(len(values), np.int64)
    example[which] = np.arange(len(which))
    return example, which


def _matched(guess: Code, copies: Codes, *, from_back: bool) -> Integers:
    """Set a bit, for each multiset, for each position of the guess that it has a copy to match."""
    bits = np.zeros(copies.shape[1], np.uint16)
    for position, symbol in enumerate(guess):
        ahead = guess[position + 1 :] if from_back else guess[:position]
        bits[copies[symbol] > ahead.count(symbol)] |= 1 << position
    return bits
