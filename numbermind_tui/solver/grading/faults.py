"""Finding a guess's fault. None is named unless the guess without it grades higher."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ...core.alphabet import Code
from ...core.knowledge.reasons import contradicted
from ..arrays.sampling import spread_evenly
from ..arrays.scoring import Codes, as_code
from ..results import Fault, Mend
from ..search.cost import GuessScorer
from .skill import Position

_GAINS = {
    Fault.ABSENT: 5,
    Fault.RULED_OUT: 5,
    Fault.OVERLOOKED: 10,
    Fault.PROBE: 10,
    Fault.SOLVED: 25,
}
"""The skill that a mend must add. What a good player may do on purpose must have cost more."""
_AS_GOOD = 95
"""The skill from which a possible code makes any probe needless."""
_NEAR = 2
"""The most changes that still mend a guess, and do not replace it."""
_JUDGED, _RIVALS = 1000, 200
"""Mends are chosen on this many secrets, and from this many possible codes."""


def mend(position: Position, guess: Code) -> Mend | None:
    """The plainest fault that explains much of the skill that was lost."""
    skill = position.skill(guess)
    if skill + min(_GAINS.values()) > 100:
        return None
    mends = [m for m in _Mender(position, guess).mends() if m.skill >= skill + _GAINS[m.fault]]
    # A small slip must not hide the fault that cost three times as much.
    most = max((one.skill - skill for one in mends), default=0)
    return next((one for one in mends if 3 * (one.skill - skill) >= most), None)


class _Mender:
    def __init__(self, position: Position, guess: Code) -> None:
        self._position, self._guess, self._rules = position, guess, position.rules
        self._judge = GuessScorer(
            self._rules, _some(position.secrets, _JUDGED), position.tries_left
        )
        self._distances = (position.secrets != np.array(guess, np.uint8)[:, None]).sum(axis=0)

    def mends(self) -> Iterator[Mend]:
        """The plainest first, each with as few changes as it takes."""
        position, known = self._position, self._position.experience
        yield from self._without(Fault.ABSENT, known.retries_absent)
        yield from self._without(Fault.RULED_OUT, known.retries_place)
        if not position.could_win(self._guess):
            yield from self._overlooked_clue()
            yield from self._needless_probe()
        if self._rules.feedback == "marks":
            yield from self._without(Fault.SOLVED, known.is_solved)

    def _overlooked_clue(self) -> Iterator[Mend]:
        position, nearest = self._position, self._distances.min()
        # With one code left, nobody plays another on purpose.
        by_mistake = nearest <= _NEAR or position.possible.count == 1
        if by_mistake and contradicted(self._rules, position.clues, self._guess):
            yield self._possible(Fault.OVERLOOKED, self._distances == nearest)

    def _needless_probe(self) -> Iterator[Mend]:
        position = self._position
        # A possible code that is like the guess is easier to learn from than the solver's.
        found = self._possible(Fault.PROBE, self._distances <= self._distances.min() + 1)
        if found.skill >= _AS_GOOD:
            yield found
        elif position.could_win(position.best):
            yield Mend(Fault.PROBE, position.best, 100)

    def _without(self, fault: Fault, is_faulty: Callable[[int, int], bool]) -> Iterator[Mend]:
        """Change the faulty places alone, each in turn to the symbol that does best there."""
        guess = self._guess
        for place in [p for p, symbol in enumerate(guess) if is_faulty(p, symbol)]:
            symbols = [s for s in range(self._rules.symbols) if not is_faulty(place, s)]
            changed = [(*guess[:place], symbol, *guess[place + 1 :]) for symbol in symbols]
            if legal := [code for code in changed if self._is_legal(code)]:
                guess = self._best(legal)
        if guess != self._guess:
            yield Mend(fault, guess, self._position.skill(guess))

    def _possible(self, fault: Fault, chosen: NDArray[np.bool_]) -> Mend:
        rivals = _some(self._position.secrets.compress(chosen, axis=1), _RIVALS)
        guess = self._best([as_code(column) for column in rivals.T])
        return Mend(fault, guess, self._position.skill(guess))

    def _best(self, guesses: Sequence[Code]) -> Code:
        return guesses[int(self._judge.costs(np.array(guesses, np.uint8).T).argmin())]

    def _is_legal(self, guess: Code) -> bool:
        if self._rules.repeats == "never" and len(set(guess)) < len(guess):
            return False
        return not (self._rules.hard and contradicted(self._rules, self._position.clues, guess))


def _some(codes: Codes, most: int) -> Codes:
    return codes.take(spread_evenly(codes.shape[1], most), axis=1)
