"""How one guess splits the possible secrets."""

from collections.abc import Sequence

import numpy as np

from ...core.alphabet import Code
from ...core.rules import Rules
from ...core.scoring import Clue, Feedback, score
from ..arrays.scoring import Codes, as_code, keys, winning_key
from ..candidates.possible import Candidates, fresh_candidates, is_listed

SAMPLE = 20_000


def evidence(rules: Rules, possible: Candidates) -> Codes:
    """The secrets to split: all of them, unless they are too many to list."""
    return possible.sample(possible.count if is_listed(rules) else SAMPLE)


class Partition:
    """The answers that a guess can get, winning aside, and how many secrets give each."""

    def __init__(self, rules: Rules, guess: Code, secrets: Codes, count: int) -> None:
        self._rules, self._guess, self._secrets = rules, guess, secrets
        self._answers = keys(rules, guess, secrets)
        tally = np.bincount(self._answers)[: winning_key(rules)]
        self.count = count
        self.keys = np.flatnonzero(tally)
        self.drawn = tally[self.keys]
        self.estimated = secrets.shape[1] < count
        self.sizes = self.drawn * (count / secrets.shape[1])

    @property
    def average(self) -> float:
        """The codes left, on average."""
        # Counting pairs of different secrets keeps a sample from overstating it.
        drawn: int = self._secrets.shape[1]
        pairs = int((self.drawn * (self.drawn - 1)).sum()) / max(1, drawn * (drawn - 1))
        return int(self.drawn.sum()) / drawn + (self.count - 1) * pairs

    def largest(self, clues: Sequence[Clue], tries: int) -> tuple[int, Feedback]:
        """The largest part and its answer. From a sample, up to `tries` rivals are counted."""
        likeliest = np.argsort(-self.drawn, kind="stable")[: tries if self.estimated else 1]
        # A part that trails by four standard deviations of the difference is no rival.
        most = self.drawn.max(initial=0)
        rivals = (most - self.drawn) ** 2 <= 16 * (most + self.drawn)
        found = []
        for index in likeliest[rivals[likeliest]]:
            secret = as_code(self._secrets[:, (self._answers == self.keys[index]).argmax()])
            answer = score(self._rules, secret, self._guess)
            size = int(self.drawn[index])
            if self.estimated:
                size = fresh_candidates(self._rules, [*clues, Clue(self._guess, answer)]).count
            found.append((size, answer))
        won = 0, score(self._rules, self._guess, self._guess)
        return max(found, key=lambda part: part[0], default=won)
