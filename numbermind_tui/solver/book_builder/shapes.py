"""Hashes that no renaming of positions or symbols changes, so that twins are searched once."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ..arrays.sampling import noise
from ..arrays.scoring import Codes, Integers

_BATCH = 1 << 14


def set_shape(secrets: Codes, symbols: int) -> tuple[int, ...]:
    """From how often each symbol stands in each position. Unlike sets may share it."""
    slots = secrets + np.arange(0, len(secrets) * symbols, symbols)[:, None]
    tally = np.bincount(slots.ravel(), minlength=len(secrets) * symbols).reshape(-1, symbols)
    squares = tally**2
    return (*sorted(squares.sum(axis=0).tolist()), *sorted(squares.sum(axis=1).tolist()))


def unlike_guesses(
    answers: Integers, order: Integers, between: Integers, win: int
) -> Iterator[int]:
    """Of the rows of `answers` in this order, the first of each shape.

    `answers` has a column for each secret, and `between` is how the secrets answer one another.
    A guess's shape is a hash of how they do so within each of its parts.
    """
    hashed = _hashes(win + 1).take(between)
    step, seen = max(1, _BATCH // hashed.size), set()
    for start in range(0, len(order), step):
        rows = order[start : start + step]
        batch = answers[rows]
        together = batch[:, :, None] == batch[:, None, :]
        views = np.einsum("gij,ij->gi", together, hashed).astype(np.int64) + (batch == win)
        shapes = (views**2 % 1_000_000_007).sum(axis=1)
        for row, shape in zip(rows.tolist(), shapes.tolist(), strict=True):
            if shape not in seen:
                seen.add(shape)
                yield row


@lru_cache(maxsize=4)
def _hashes(count: int) -> Integers:
    """Small enough that a row of them adds up within 32 bits."""
    return (noise(count) >> 43).astype(np.int32)
