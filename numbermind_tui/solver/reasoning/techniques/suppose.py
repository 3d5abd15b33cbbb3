"""Suppose one fact, and follow level 1 until something breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....core.knowledge.techniques import Technique
from ...cancelling import checkpoint
from .. import chains
from ..constraints import Constraints
from ..finding import Finding
from ..following import Trail, follow, learn_and_follow
from ..grid import Grid, Known, each

ChainLink = Finding[chains.Consequence | chains.Break]


@dataclass(frozen=True)
class Supposition:
    """What is supposed, and the links that lead from it to a break. The break is the last."""

    supposed: Known
    links: tuple[ChainLink, ...]


class Refutation(NamedTuple):
    """One statement, supposed to be true or false, and the trail on which it breaks."""

    supposed: Known
    trail: Trail


def find(constraints: Constraints, known: Known) -> Iterator[Finding[Supposition]]:
    """Give every supposition that breaks. Where level 1 has more to say, the chains say it."""
    grid = constraints.grid
    for supposed in worth_supposing(constraints, known):
        checkpoint()
        start = grid.learn(known, supposed)
        trail = follow(constraints, start)
        if trail.broken:
            yield finding(grid, known, supposed, chains.shortened(grid, start, trail.used))


def worth_supposing(constraints: Constraints, known: Known) -> list[Known]:
    """Marks need no supposition, since level 2 finds all that they rule out."""
    if not constraints.rows:
        return []
    grid = constraints.grid
    second_copies = grid.first_copies << 1
    statements = grid.places | grid.first_copies | second_copies
    for row in constraints.all_pegs:
        statements |= row.statements
    unsure = list(each(statements & ~known.settled))
    return [Known(yes=one) for one in unsure] + [Known(no=one) for one in unsure]


def refutations(
    constraints: Constraints, known: Known, suppositions: Sequence[Known]
) -> Iterator[Refutation]:
    """Try each supposition, in a state in which level 1 has nothing to say."""
    harmless = known
    for supposed in suppositions:
        # What follows from a supposition that broke nothing can break nothing itself.
        if harmless.includes(supposed):
            continue
        checkpoint()
        trail = learn_and_follow(constraints, known, supposed)
        if trail.broken:
            yield Refutation(supposed, trail)
        else:
            harmless = harmless.joined(trail.known)


def finding(
    grid: Grid, known: Known, supposed: Known, uses: list[chains.Use]
) -> Finding[Supposition]:
    """Tell a supposition by the links that it needs, and conclude as much as they show."""
    start = grid.learn(known, supposed)
    uses = chains.narrowed(grid, start, uses)
    links = chains.links(grid, start, uses)
    conclusion = supposed.negated()

    # Often it matters only that the position is taken, and not by what. Then suppose just that,
    # and one chain rules out every symbol that would take it.
    column = sum(column for column in grid.symbols_at if column & supposed.yes)
    displaced = _joined_premises(links).no & column & ~known.no
    if displaced and _holds(grid, known, Known(no=displaced), links):
        supposed = Known(no=displaced)
        is_one_symbol = displaced.bit_count() == 1
        conclusion = Known(yes=displaced) if is_one_symbol else Known(no=column & ~displaced)

    rows = tuple(sorted({row for link in links for row in link.rows}))
    reason = Supposition(supposed, tuple(links))
    return Finding(Technique.SUPPOSE, reason, rows, conclusion, _premises(grid, known, reason))


def _joined_premises(links: Sequence[ChainLink]) -> Known:
    premises = Known()
    for link in links:
        premises = premises.joined(link.premises)
    return premises


def _premises(grid: Grid, known: Known, supposition: Supposition) -> Known:
    """Find what the chain needs of all that was known before it."""

    def suffices(premises: Known) -> bool:
        base = grid.learn(grid.start, premises)
        return _holds(grid, base, supposition.supposed, supposition.links)

    quoted = known.about(_joined_premises(supposition.links).settled)
    if suffices(quoted):
        return quoted
    # The chain also leans on bookkeeping, such as that a symbol's only copy is now placed.
    premises = known
    for statement in each(known.settled & ~quoted.settled & ~grid.start.settled):
        if suffices(fewer := premises.about(~statement)):
            premises = fewer
    return premises.about(~grid.start.settled | quoted.settled)


def _holds(grid: Grid, known: Known, supposed: Known, links: Sequence[ChainLink]) -> bool:
    """Say whether each link has its premises when its turn comes."""
    known = grid.learn(known, supposed)
    for link in links:
        if not known.includes(link.premises):
            return False
        known = grid.learn(known, link.conclusion)
    return True
