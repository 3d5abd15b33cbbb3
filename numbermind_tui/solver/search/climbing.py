"""Finding good guesses within a budget of work, never of time."""

from functools import lru_cache
from itertools import combinations
from math import perm
from typing import NamedTuple

import numpy as np

from ...core.alphabet import Code
from ...core.rules import Rules
from ..arrays.sampling import spread
from ..arrays.scoring import Codes, Integers, all_codes, as_code, earlier_copies
from .cost import UNIT, Judge


class Effort(NamedTuple):
    secrets: int
    """The most secrets to judge against; more are sampled."""
    work: int
    """The most guess-and-secret pairs to score."""
    beam: int
    """How many guesses to improve side by side."""
    patience: int
    """How many fruitless rounds end the climb."""
    twins: bool = True
    """Whether to climb from several guesses of one cost, which mostly rename each other."""


class Tried(NamedTuple):
    guesses: Codes
    costs: Integers

    @property
    def best(self) -> Code:
        return as_code(self.guesses[:, self.costs.argmin()])

    def plus(self, guesses: Codes, judge: Judge) -> "Tried":
        costs = np.concatenate([self.costs, judge.costs(guesses)])
        return Tried(np.concatenate([self.guesses, guesses], axis=1), costs)


_OVERHEAD = 40  # A guess costs about as much as this many more secrets would.
_PER_CLIMB = 256  # About how many guesses one climb looks at.
_ROUNDS = 8  # A climb seldom takes more.


def search(rules: Rules, secrets: Codes, tries_left: int, effort: Effort) -> Tried:
    """Try possible codes, then probes: all if they are few, else by climbing."""
    judge = Judge(rules, secrets, tries_left)
    budget = effort.work // (judge.size + _OVERHEAD)
    must_fit = rules.hard or tries_left <= 1
    possible = secrets.take(spread(judge.size, budget if must_fit else budget // 6), axis=1)
    tried = Tried(possible, judge.costs(possible))
    # No probe does better than to tell every secret apart.
    perfect_probe = judge.size * UNIT + 1
    if must_fit or tried.costs.min() <= perfect_probe:
        return tried
    distinct = rules.repeats == "never"
    symbols = np.arange(rules.symbols, dtype=np.uint8) if distinct else _useful(rules, secrets)
    pool = perm(rules.symbols, rules.length) if distinct else len(symbols) ** rules.length
    if pool <= min(budget, effort.beam * _PER_CLIMB):
        everything = all_codes(rules.length, len(symbols), distinct)
        return tried.plus(symbols.take(everything), judge)

    around = rules.length * (len(symbols) + rules.length // 2)
    beam = min(effort.beam, max(1, budget // (around * _ROUNDS)))
    climbed: set[bytes] = set()
    fruitless = 0
    while fruitless < effort.patience and len(tried.costs) < budget:
        lowest = tried.costs.min()
        starts = _unclimbed(tried, climbed, beam, twins=effort.twins)
        if lowest <= perfect_probe or not starts:
            break
        guesses = _neighbours(tried.guesses[:, starts], symbols)
        if distinct:
            guesses = guesses.compress(~earlier_copies(guesses).any(axis=0), axis=1)
        tried = tried.plus(guesses, judge)
        fruitless = fruitless + 1 if tried.costs.min() == lowest else 0
    return tried


def _useful(rules: Rules, secrets: Codes) -> Codes:
    """The symbols still in play, and one that is not: all of those act alike."""
    useful = np.bincount(secrets.ravel(), minlength=rules.symbols) > 0
    useful[useful.argmin()] = True
    return np.flatnonzero(useful).astype(np.uint8)


def _unclimbed(tried: Tried, climbed: set[bytes], beam: int, *, twins: bool) -> list[int]:
    """Pick the best guesses that have not been climbed from, and mark them."""
    # The index makes every rank different, so the order is the same on every machine.
    ranks = tried.costs * len(tried.costs) + np.arange(len(tried.costs))
    ranks.sort()
    if not twins:
        ranks = ranks[np.diff(ranks // len(tried.costs), prepend=-1) > 0]
    starts: list[int] = []
    for index in (ranks[: 4 * (beam + len(climbed))] % len(tried.costs)).tolist():
        guess = tried.guesses[:, index].tobytes()
        if guess not in climbed:
            climbed.add(guess)
            starts.append(index)
            if len(starts) == beam:
                break
    return starts


def _neighbours(guesses: Codes, symbols: Codes) -> Codes:
    """Every guess that is one change or one swap away."""
    sources = _steps(len(guesses), len(symbols))
    stock = np.concatenate([guesses, symbols[:, None].repeat(guesses.shape[1], axis=1)])
    return stock.take(sources, axis=0).reshape(len(guesses), -1)


@lru_cache(maxsize=32)
def _steps(length: int, symbols: int) -> Integers:
    """Where each neighbour takes each position from: the guess, or the alphabet after it."""
    same = range(length)
    changes = [{position: length + s} for position in same for s in range(symbols)]
    swaps = [{left: right, right: left} for left, right in combinations(same, 2)]
    return np.array([[step.get(p, p) for step in changes + swaps] for p in same])
