"""What two rows share scores the same in both, so the rest explains the difference."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from ....core.knowledge.facts import Fact
from ....core.knowledge.techniques import Technique
from ..constraints import Constraints, PegKind, RowConstraint
from ..finding import Finding
from ..grid import Grid, Known


@dataclass(frozen=True)
class Comparison:
    """The `gains` are all that can score in `row` and not in `other_row`.

    The `losses` are known to score in the other row alone. With `one_to_spare`, the row can do
    without one gain, but the other row cannot score in its place. Otherwise it needs them all.
    """

    row: int
    other_row: int
    kind: PegKind
    gains: tuple[Fact, ...]
    losses: tuple[Fact, ...]
    one_to_spare: bool


def find(constraints: Constraints, known: Known) -> Iterator[Finding[Comparison]]:
    for rows in (constraints.all_pegs, constraints.black_pegs):
        unsettled = [row for row in rows if row.statements & ~known.settled]
        for row, other in permutations(unsettled, 2):
            if found := _compared(constraints.grid, row, other, known):
                yield found


def _compared(
    grid: Grid, row: RowConstraint, other: RowConstraint, known: Known
) -> Finding[Comparison] | None:
    own, others = row.statements & ~other.statements, other.statements & ~row.statements
    gains, losses = own & ~known.no, others & known.yes
    spare = gains.bit_count() - losses.bit_count() - (row.total - other.total)
    if spare == 0:
        conclusion = Known(gains, others & ~losses)
    elif spare == 1 and row.kind is PegKind.BLACK:
        # A black peg for the other row in such a position costs two: a gain missed, and a loss.
        contested = sum(column for column in grid.symbols_at if column & gains)
        conclusion = Known(no=others & contested)
    else:
        return None
    if not conclusion.beyond(known).settled:
        return None
    reason = Comparison(
        row.row, other.row, row.kind, grid.facts(gains), grid.facts(losses), spare == 1
    )
    rows = tuple(sorted((row.row, other.row)))
    return Finding(Technique.COMPARE, reason, rows, conclusion, Known(losses, own & known.no))
