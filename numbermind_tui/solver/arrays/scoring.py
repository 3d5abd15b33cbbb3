"""Scoring many codes at once.

A batch of codes is an array with a code in each column. An answer is a key: the sum, over
the guess's positions, of one weight if the symbol is placed and another if the secret has
that many copies of it. Two secrets share a key exactly when `core.score` gives them the
same feedback. All arithmetic is on integers, so every machine gets the same results.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.alphabet import Code
from ...core.rules import Rules
from ...core.scoring import PLACED, Clue, Marks, matched_copies

Codes = NDArray[np.uint8]
Integers = NDArray[np.integer[Any]]

_AT_ONCE = 1 << 15  # For fewer terms than this, the calls to NumPy cost more than the sums.


def as_code(column: Codes) -> Code:
    return tuple(column.tolist())


@lru_cache(maxsize=6)
def all_codes(length: int, symbols: int, distinct: bool) -> Codes:
    """Every code, in dictionary order."""
    alphabet = np.arange(symbols, dtype=np.uint8)
    codes: Codes = alphabet[None]
    for _ in range(length - 1):
        codes = np.vstack([codes.repeat(symbols, axis=1), np.tile(alphabet, codes.shape[1])])
        if distinct:
            codes = codes.compress((codes[:-1] != codes[-1]).all(axis=0), axis=1)
    return codes


def copies_of(codes: Codes, symbols: int) -> Codes:
    """How often each code holds each symbol, a row for each symbol."""
    return np.array([(codes == s).sum(axis=0, dtype=np.uint8) for s in range(symbols)])


def values_by_row(rows: Codes) -> list[frozenset[int]]:
    return [frozenset(np.flatnonzero(np.bincount(row)).tolist()) for row in rows]


def earlier_copies(codes: Codes) -> Codes:
    """For each position, how often its symbol stands further left."""
    same = (codes[:, None] == codes).view(np.uint8)
    same &= _further_left(len(codes))
    copies: Codes = same.sum(axis=1, dtype=np.uint8)
    return copies


@lru_cache(maxsize=16)
def _further_left(length: int) -> Codes:
    return np.tri(length, k=-1, dtype=np.uint8)[:, :, None]


@lru_cache(maxsize=16)
def _weights(length: int, feedback: str) -> tuple[Integers, Integers]:
    if feedback == "pegs":
        return np.full(length, length + 1, np.uint8), np.ones(length, np.uint8)
    bits: Integers = (1 << np.arange(length)).astype(np.uint16 if length <= 8 else np.uint32)
    return bits << length, bits


def winning_key(rules: Rules) -> int:
    """Also the largest key."""
    placed, present = _weights(rules.length, rules.feedback)
    return int(sum(placed.tolist() + present.tolist()))


def key_of(rules: Rules, clue: Clue) -> int:
    guess, feedback = clue
    if not isinstance(feedback, Marks):
        return feedback.placed * (rules.length + 2) + feedback.misplaced
    matched = matched_copies(guess, feedback)
    return sum(
        ((mark == PLACED) << rules.length | (guess[:position].count(s) < matched[s])) << position
        for position, (s, mark) in enumerate(zip(guess, feedback.marks, strict=True))
    )


def keys(rules: Rules, guess: Code, secrets: Codes) -> Integers:
    """The key that one guess gets from each secret."""
    placed, present = _weights(rules.length, rules.feedback)
    symbols = np.array(guess, np.uint8)[:, None]
    earlier = np.array([guess[:p].count(s) for p, s in enumerate(guess)], np.uint8)[:, None]
    copies = (secrets == symbols[:, None]).view(np.uint8).sum(axis=1, dtype=np.uint8)
    terms = (secrets == symbols) * placed[:, None] + (copies > earlier) * present[:, None]
    total: Integers = terms.sum(axis=0, dtype=placed.dtype)
    return total


def parts(rules: Rules, guess: Code, secrets: Codes) -> list[Codes]:
    """The secrets grouped by their answer to a guess, without the guess itself."""
    answers = keys(rules, guess, secrets)
    order = answers.argsort(kind="stable")
    answers, secrets = answers[order], secrets.take(order, axis=1)
    edges = [0, *(np.flatnonzero(answers[1:] != answers[:-1]) + 1).tolist(), len(answers)]
    groups = [secrets[:, start:end] for start, end in pairwise(edges)]
    return groups[:-1] if answers[-1] == winning_key(rules) else groups


class _Layout(NamedTuple):
    """A key table's blocks: one for each position and number of earlier copies."""

    position: Integers
    earlier: Integers
    present: Integers
    first_row: Integers
    """For each position."""


@lru_cache(maxsize=16)
def _layout(length: int, symbols: int, feedback: str) -> _Layout:
    position, earlier = np.tril_indices(length)
    present = _weights(length, feedback)[1].take(position)[:, None, None]
    return _Layout(position, earlier, present, np.flatnonzero(earlier == 0)[:, None] * symbols)


class KeyTable:
    """The terms of `keys` worked out once, so that a guess costs one row a position."""

    def __init__(self, rules: Rules, secrets: Codes) -> None:
        placed, _ = _weights(rules.length, rules.feedback)
        layout = _layout(rules.length, rules.symbols, rules.feedback)
        holds = secrets[:, None] == np.arange(rules.symbols, dtype=np.uint8)[:, None]
        copies = holds.view(np.uint8).sum(axis=0, dtype=np.uint8)
        enough = copies > np.arange(rules.length, dtype=np.uint8)[:, None, None]
        terms = enough.take(layout.earlier, axis=0) * layout.present
        terms += (holds * placed[:, None, None]).take(layout.position, axis=0)
        self._terms = terms.reshape(-1, secrets.shape[1])
        self._symbols, self._first_row = rules.symbols, layout.first_row

    def keys(self, guesses: Codes) -> Integers:
        """A row for each guess and a column for each secret."""
        terms = self._terms
        rows = self._first_row + (earlier_copies(guesses) * self._symbols + guesses)
        if rows.size * terms.shape[1] <= _AT_ONCE:
            return np.asarray(terms.take(rows, axis=0).sum(axis=0, dtype=terms.dtype))
        total: Integers = terms.take(rows[0], axis=0)
        for row in rows[1:]:
            total += terms.take(row, axis=0)
        return total
