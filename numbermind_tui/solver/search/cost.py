"""How good a guess is: the guesses that its parts can be expected to need, in all."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.rules import Rules
from ..arrays.scoring import Codes, Integers, KeyTable, winning_key
from ..cancelling import checkpoint

UNIT = 2048
"""Costs are whole numbers of this fraction of a guess, so that ties are ties everywhere."""

# Fitted by playing: how fast the need grows with a part's size, and from what size on.
_GROWTH = {"marks": (0.2, 6.0), "pegs": (0.45, 12.0)}
_BATCH = 1 << 17  # Keys scored at once: few enough to stay in the processor's cache.
_WORTH_REMEMBERING = 300  # Against fewer secrets, a guess is as quick to cost as to look up.


def guesses_needed(feedback: str, sizes: NDArray[Any]) -> NDArray[np.float64]:
    """Total guesses to break every secret of a part: 1 for one, 3 for two, then an estimate."""
    rate, scale = _GROWTH[feedback]
    beyond = rate * sizes * np.log1p(np.maximum(sizes - 2, 0) / scale)
    needed: NDArray[np.float64] = np.maximum(2 * sizes - 1, 0) + beyond
    return needed


@lru_cache(maxsize=8)
def _part_costs(feedback: str, last_chance: bool, largest: int) -> Integers:
    sizes = np.arange(largest + 1)
    needed = guesses_needed(feedback, sizes)
    if last_chance:
        # With one try to follow, all but one secret of each part is lost.
        needed += 100 * np.maximum(sizes - 1, 0)
    return 2 * np.rint(needed * (UNIT // 2)).astype(np.int64)


class Judge:
    """Costs guesses against a fixed set of secrets."""

    def __init__(self, rules: Rules, secrets: Codes, tries_left: int) -> None:
        self.size: int = secrets.shape[1]
        self._table = KeyTable(rules, secrets)
        self._win = winning_key(rules)
        self._part_costs = _part_costs(rules.feedback, tries_left == 2, max(self.size, 4096))
        self._marks = rules.feedback == "marks"
        self._known: dict[int, int] = {}

    def costs(self, guesses: Codes) -> Integers:
        """Lower is better. A guess that cannot win costs 1 more, which breaks ties."""
        if not self._marks or self.size < _WORTH_REMEMBERING:
            return self._worked_out(guesses)
        # A climb meets many guesses again, as neighbours of one another.
        shifts = 4 * np.arange(len(guesses), dtype=np.int64)[:, None]
        numbers: list[int] = (guesses << shifts).sum(axis=0).tolist()
        new = {number: at for at, number in enumerate(numbers) if number not in self._known}
        if new:
            costs = self._worked_out(guesses.take(list(new.values()), axis=1))
            self._known.update(zip(new, costs.tolist(), strict=True))
        return np.array([self._known[number] for number in numbers], np.int64)

    def _worked_out(self, guesses: Codes) -> Integers:
        step = max(1, _BATCH // max(self.size, 32))
        sum_parts, batches = self._by_sorting if self._marks else self._by_counting, []
        for start in range(0, guesses.shape[1], step):
            checkpoint()
            total, can_win = sum_parts(self._table.keys(guesses[:, start : start + step]))
            batches.append(total + 1 - can_win * (UNIT + 1))
        return np.concatenate(batches)

    def _by_counting(self, keys: Integers) -> tuple[Integers, Integers]:
        """Pegs have few answers: tally them."""
        answers = self._win + 1
        slots = keys + np.arange(0, len(keys) * answers, answers)[:, None]
        sizes = np.bincount(slots.ravel(), minlength=len(keys) * answers).reshape(-1, answers)
        return np.einsum("ij->i", self._part_costs.take(sizes)), sizes[:, -1]

    def _by_sorting(self, keys: Integers) -> tuple[Integers, Integers]:
        """Marks have thousands: sort them, and measure the runs."""
        keys = keys.astype(np.int32)
        keys.sort(axis=1)
        flat = keys.ravel()
        opens = np.ones(flat.size + 1, bool)
        np.not_equal(flat[1:], flat[:-1], out=opens[1:-1])
        opens[:: self.size] = True
        starts = np.flatnonzero(opens)
        firsts = starts.searchsorted(np.arange(0, flat.size, self.size))
        total = np.add.reduceat(self._part_costs.take(starts[1:] - starts[:-1]), firsts)
        return total, (keys[:, -1] == self._win).astype(np.int64)
