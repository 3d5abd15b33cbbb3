"""The column of codes still possible, filled in as the solver answers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from .. import solver
from ..core.rules import Rules
from ..core.scoring import Clue
from ..solver.errors import can_solve

if TYPE_CHECKING:
    from .screens.screen import Screen


class Counts:
    """Each count is filed under its clues, so a late one cannot land on another position."""

    def __init__(self, screen: Screen, rules: Rules) -> None:
        self._screen, self._rules = screen, rules
        self._known: dict[Sequence[Clue], str] = {}

    @property
    def shown(self) -> bool:
        return self._screen.table.saves.settings.show_count and can_solve(self._rules)

    def after(self, clues: tuple[Clue, ...]) -> str:
        if not self.shown:
            return ""
        if clues not in self._known:
            self._known[clues] = "…"
            job = partial(solver.count, self._rules, clues)
            self._screen.think(job, lambda count: self._known.update({clues: f"{count:,}"}))
        return self._known[clues]
