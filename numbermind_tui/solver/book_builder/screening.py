"""Looking ahead where exact play is too slow, so rough play screens the guesses first."""

from collections.abc import Callable, Iterator
from math import isqrt

import numpy as np

from ...core.alphabet import Code
from ...core.rules import Rules
from ..arrays.scoring import Codes, as_code
from ..search.climbing import Effort
from .lookahead import LATE_PENALTY, Choice, Lookahead, Plan
from .shapes import set_shape

_ROUGH_EFFORT = Effort(secrets=2000, work=2_000_000, beam=4, patience=2, one_per_cost=True)
# After the second guess there are thousands of positions, too many for the plan's own effort.
_LATER_EFFORT = Effort(secrets=8000, work=12_000_000, beam=12, patience=3, one_per_cost=True)
# With marks and at most this many secrets, guessing one nearly always tells the rest apart.
_FEW_SECRETS = 6


class Screening(Lookahead):
    """Looks ahead in games of marks. Only the ranking is rough: its totals are exact."""

    def __init__(self, rules: Rules, plan: Plan) -> None:
        super().__init__(rules, plan)
        self._rough: dict[tuple[int, ...], Choice] = {}

    def _improve(self, secrets: Codes, used: int) -> Choice:
        best = self.quick(secrets, used)
        deep_enough = used >= self._plan.depth and best.total < LATE_PENALTY
        if best.total <= 2 * secrets.shape[1] or deep_enough:
            return best
        options = list(dict.fromkeys([best.guess, *self._options(secrets, used)]))
        ranked = self._ranked(options, secrets, used, self._rough_choice)
        if used == 1:
            finalists = slice(self._plan.finalists)
            ranked[finalists] = self._ranked(ranked[finalists], secrets, used, self.quick)
        # The best-ranked guess is kept, unless it leaves some secret needing too many guesses.
        for guess in ranked:
            total = self._total(guess, secrets, used, self.best, best.total)
            if total < best.total:
                best = Choice(total, guess)
            if total < LATE_PENALTY:
                break
        return best

    def _ranked(
        self, guesses: list[Code], secrets: Codes, used: int, play: Callable[[Codes, int], Choice]
    ) -> list[Code]:
        """Sort guesses by their totals, ignoring late secrets, which looking ahead may cure."""
        return sorted(
            guesses, key=lambda guess: self._total(guess, secrets, used, play) % LATE_PENALTY
        )

    def _rough_choice(self, secrets: Codes, used: int) -> Choice:
        """Estimate the total. Sets of one shape share it, so the guess may be for another set."""
        size = secrets.shape[1]
        if size <= _FEW_SECRETS:
            return Choice(self._lower_bound(secrets, used), ())
        key = used, *set_shape(secrets, self._rules.symbols)
        if key not in self._rough:
            guess = self._search(secrets, used, _ROUGH_EFFORT).best
            self._rough[key] = Choice(self._total(guess, secrets, used, self._rough_choice), guess)
        return self._rough[key]

    def _options(self, secrets: Codes, used: int) -> Iterator[Code]:
        tried = self._search(secrets, used, self._plan.effort if used == 1 else _LATER_EFFORT)
        _, first = np.unique(tried.costs, return_index=True)
        # The smaller the set, the more surely the best-looking guess is the best.
        for index in first[: min(self._plan.width, isqrt(secrets.shape[1]) // 2 + 1)]:
            yield as_code(tried.guesses[:, index])
