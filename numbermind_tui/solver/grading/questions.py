"""Which open question the solver's guess asks, that the player's guess does not ask as well.

A guess tests whether each of its symbols is where it stands, and whether the secret has a
first, a second or a third copy of it. How well it tests such a fact is measured by the doubt
that is left afterwards: how evenly the secrets that give one feedback still divide on the fact.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.alphabet import Code
from ...core.knowledge.facts import Fact
from ..arrays.scoring import Codes, Integers, feedback_keys
from ..cancelling import checkpoint
from ..results import OpenQuestion
from .skill import Position

_MOST_FACTS = 2
# Doubt is a whole number of this fraction of a secret, so that ties are ties on every machine.
_DOUBT_UNIT = 1024


class _BetterTest(NamedTuple):
    """How much better the solver's guess tests one fact than the player's does."""

    fact: Fact
    gain: int
    settled: bool
    untested: bool


def open_question(position: Position, guess: Code) -> OpenQuestion | None:
    """Return None if the solver's guess leaves less doubt about none of the facts it tests."""
    tests = _better_tests(position, guess)
    if not position.clues:
        # Before any clue all positions are alike, so openers differ only in the copies they test.
        tests = [test for test in tests if test.fact.position is None]
    if not tests:
        return None
    largest_gain = max(test.gain for test in tests)
    tests = [test for test in tests if 2 * test.gain >= largest_gain]
    tests.sort(key=_plainness, reverse=True)
    first = tests[0]
    alike = [test.fact for test in tests if _form(test) == _form(first)]
    return OpenQuestion(tuple(alike[:_MOST_FACTS]), first.settled, first.untested)


def _plainness(test: _BetterTest) -> tuple[bool, bool, bool, int]:
    """A player most easily sees a fact that is settled, newly tested, or not about a position."""
    return test.settled, test.untested, test.fact.position is None, test.gain


def _form(test: _BetterTest) -> tuple[int | None, bool, bool]:
    """Tests of one form can share a sentence."""
    return test.fact.copies, test.settled, test.untested


def _better_tests(position: Position, guess: Code) -> list[_BetterTest]:
    rules, secrets = position.rules, position.secrets
    own_keys = _numbered(feedback_keys(rules, guess, secrets))
    best_keys = _numbered(feedback_keys(rules, position.best, secrets))
    # A sample cannot prove that pegs settle a fact. Marks settle every fact that a guess tests.
    provable = rules.feedback == "marks" or not position.estimated
    tests = []
    for fact in _tested_by(position.best):
        checkpoint()
        truth = _truth_of(fact, secrets)
        own_doubt, best_doubt = _doubt(own_keys, truth), _doubt(best_keys, truth)
        if best_doubt < own_doubt:
            settled = provable and best_doubt == 0
            tests.append(
                _BetterTest(fact, own_doubt - best_doubt, settled, not fact.true_of(guess))
            )
    return tests


def _tested_by(guess: Code) -> list[Fact]:
    copies = [Fact(s, True, copies=guess[: p + 1].count(s)) for p, s in enumerate(guess)]
    places = [Fact(symbol, True, position) for position, symbol in enumerate(guess)]
    return copies + places


def _numbered(keys: Integers) -> Integers:
    """Renumber keys from 0 with no gaps, since those of marks run into millions."""
    return np.unique(keys, return_inverse=True)[1]


def _truth_of(fact: Fact, secrets: Codes) -> NDArray[np.bool_]:
    if fact.position is not None:
        return np.asarray(secrets[fact.position] == fact.symbol)
    return np.asarray((secrets == fact.symbol).sum(axis=0) >= fact.copies)


def _doubt(keys: Integers, truth: NDArray[np.bool_]) -> int:
    """Return 0 if every feedback decides the fact, and more the more evenly its secrets divide."""
    sizes = np.bincount(keys)
    true = np.bincount(keys[truth], minlength=len(sizes))
    return int((_DOUBT_UNIT * true * (sizes - true) // sizes).sum())
