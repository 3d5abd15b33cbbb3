"""Where the solver stops. Importing this loads no NumPy."""

from ..core.errors import RefusalError
from ..core.rules import Rules
from ..core.text import listed

MOST_PEG_CODES = 3_000_000


class SolverUnavailableError(RefusalError):
    """The game has too many codes to reason about."""


class ContradictionError(RefusalError):
    """No secret fits the clues. `rows` numbers, from 1, a smallest set that cannot all be true."""

    def __init__(self, rows: tuple[int, ...]) -> None:
        super().__init__(rows)
        self.rows = rows

    def __str__(self) -> str:
        if len(self.rows) == 1:
            return f"the answer in row {self.rows[0]} cannot be true: no code gives it"
        together = "both" if len(self.rows) == 2 else "all"
        return f"rows {listed(self.rows)} contradict each other: they cannot {together} be true"


def can_solve(rules: Rules) -> bool:
    """Pegs say too little to count without listing every code."""
    return rules.feedback == "marks" or rules.secret_count <= MOST_PEG_CODES


def require_solver(rules: Rules) -> None:
    if not can_solve(rules):
        raise SolverUnavailableError(
            f"the solver is off: it takes peg games of up to {MOST_PEG_CODES:,} codes, "
            f"and this one has {rules.secret_count:,}"
        )
