"""The part of the secret that a row does not score must come from other symbols.

Two rows that share no symbol can be taken as one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from ....core.knowledge.facts import Fact
from ....core.knowledge.techniques import Technique
from ..constraints import Constraint, Constraints, RowConstraint
from ..finding import Finding
from ..grid import Known
from .all_needed import Supply, needs


@dataclass(frozen=True)
class LeftoversKnown:
    """The rows score `scored` of the secret's symbols, and these copies are all the others."""

    scored: int
    copies: tuple[Fact, ...]


@dataclass(frozen=True)
class LeftoversNeeded:
    """The rows score `scored` of the secret's symbols, and little is left to be the others."""

    scored: int
    supply: Supply


Leftovers = LeftoversKnown | LeftoversNeeded


def find(constraints: Constraints, known: Known) -> Iterator[Finding[Leftovers]]:
    scoring = [row for row in constraints.all_pegs if row.total]
    for row in scoring:
        if found := _left_by(constraints, [row], known):
            yield found
    for row, other in combinations(scoring, 2):
        shared = row.statements & other.statements
        if not shared & ~known.no and (found := _left_by(constraints, [row, other], known)):
            yield found._replace(premises=found.premises.joined(Known(no=shared)))


def _left_by(
    constraints: Constraints, rows: list[RowConstraint], known: Known
) -> Finding[Leftovers] | None:
    grid, untried = constraints.grid, constraints.grid.copies
    for row in rows:
        untried &= ~row.statements
    scored = sum(row.total for row in rows)
    rest = Constraint(untried, grid.rules.length - scored, constraints.length.ladders)
    news = rest.consequences(known)
    if news is None or not news.settled:
        return None
    numbers = tuple(row.row for row in rows)
    if news.yes:
        supply, conclusion, premises = needs(grid, rest, known)
        needed = LeftoversNeeded(scored, supply)
        return Finding(Technique.LEFTOVERS, needed, numbers, conclusion, premises)
    true = untried & known.yes
    reason = LeftoversKnown(scored, grid.facts(true))
    return Finding(Technique.LEFTOVERS, reason, numbers, Known(no=untried ^ true), Known(yes=true))
