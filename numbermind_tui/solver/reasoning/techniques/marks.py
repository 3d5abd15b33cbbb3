"""The "marks" technique: read off the facts that a row's marks show directly."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....core.knowledge.techniques import Technique
from ..constraints import Constraints
from ..finding import Finding
from ..grid import NOTHING, Known


@dataclass(frozen=True)
class MarksShow:
    row: int


def find(constraints: Constraints, known: Known) -> Iterator[Finding[MarksShow]]:
    for row, shown in constraints.marks.items():
        if shown.beyond(known).settled:
            yield Finding(Technique.MARKS, MarksShow(row), (row,), shown, NOTHING)
