"""Pseudo-random numbers made here, so that upgrading a library cannot change the solver's guess."""

import numpy as np
from numpy.typing import NDArray


def random_numbers(count: int) -> NDArray[np.int64]:
    """Return the first outputs of SplitMix64 (Steele, Lea and Flood), cut to 63 bits."""
    state = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.asarray((state ^ (state >> np.uint64(31))) >> np.uint64(1), np.int64)


def spread_evenly(total: int, count: int) -> NDArray[np.int64]:
    """Return `count` numbers from `range(total)`, evenly spread and in rising order.

    The range is cut into `count` equal slices, and one number is picked from each. If `total` is at
    most `count`, the whole range is returned.
    """
    if total <= count:
        return np.arange(total, dtype=np.int64)
    edges = np.arange(count + 1, dtype=np.int64) * total // count
    return edges[:-1] + random_numbers(count) % np.diff(edges)
