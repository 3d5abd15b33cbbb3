"""The secrets that are still possible, in whichever form suits the game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

from ...core.rules import Rules
from ...core.scoring import Clue
from ..arrays.scoring import Codes, all_codes
from ..cancelling import checkpoint
from .halves import HalvedCandidates
from .listed import ListedCandidates, fitting
from .marks import MarkCandidates, allowed_sets

Candidates = MarkCandidates | ListedCandidates | HalvedCandidates

MOST_LISTED = 300_000
"""Every named peg game is within this. Past it, halves are quicker than a list."""


def is_listed(rules: Rules) -> bool:
    return rules.feedback == "pegs" and rules.secret_count <= MOST_LISTED


def is_halved(rules: Rules) -> bool:
    return rules.feedback == "pegs" and not is_listed(rules)


def every_secret(rules: Rules) -> Codes:
    codes = all_codes(rules.length, rules.symbols, rules.repeats != "anywhere")
    return codes if rules.leading_zero else codes.compress(codes[0] != rules.never_first, axis=1)


def candidates(rules: Rules, clues: Sequence[Clue]) -> Candidates:
    """For a position in a game. The count, the hint and the review share one result."""
    slot = _slot(rules, tuple(clues))
    while not slot.lock.acquire(timeout=0.01):
        checkpoint()
    try:
        slot.built = slot.built or fresh_candidates(rules, clues)
        return slot.built
    finally:
        slot.lock.release()


def fresh_candidates(rules: Rules, clues: Sequence[Clue]) -> Candidates:
    """For clues that are only supposed, which should not crowd out the game's own."""
    checkpoint()
    if rules.feedback == "marks":
        return MarkCandidates(rules.length, allowed_sets(rules, clues))
    if is_halved(rules):
        return HalvedCandidates(rules, clues)
    if len(clues) <= 1:
        return ListedCandidates(fitting(rules, every_secret(rules), clues), rules.symbols)
    # The first clue is most of the work, and the whole game has it in common.
    opened = candidates(rules, clues[:1]).sample(MOST_LISTED)
    return ListedCandidates(fitting(rules, opened, clues[1:]), rules.symbols)


@dataclass
class _Slot:
    """A thread that finds another building the same position waits for it."""

    lock: Lock = field(default_factory=Lock)
    built: Candidates | None = None


@lru_cache(maxsize=21)  # The longest game's positions. The largest takes about 12 MB.
def _slot(rules: Rules, clues: tuple[Clue, ...]) -> _Slot:
    return _Slot()
