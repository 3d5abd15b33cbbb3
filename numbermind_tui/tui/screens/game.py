"""A screen that shows a game's board."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from ... import solver
from ...core.scoring import Clue
from ...play.session.runner import GameRunner
from ...play.tasks import SolverTask
from ..page import bind
from ..widgets.board import LARGE_FROM
from ..widgets.rows import BoardRow
from ..widgets.tiles import clue_tiles
from .base import GAME, FullScreen

_PAGE = 8


class GameScreen(FullScreen):
    CSS_PATH = GAME
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("pageup", f"scroll_rows({-_PAGE})"),
        bind("pagedown", f"scroll_rows({_PAGE})"),
    ]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__()
        self.runner, self.active, self.rules = runner, runner.active, runner.active.rules
        self.scrolled = 0
        """Rows between the one in view and the current one."""
        self._counts: dict[Sequence[Clue], int | None] = {}

    @property
    def large(self) -> bool:
        return self.room.width >= LARGE_FROM.width and self.room.height >= LARGE_FROM.height

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The rows on the board."""
        return self.active.game.rows

    @property
    def counted(self) -> bool:
        return self.host.settings.show_count and not self.active.game.given

    def played_rows(self, revealed: int | None = None) -> list[BoardRow]:
        """`revealed` limits how many tiles of the last row show their mark yet."""
        clues, look = self.clues, self.host.look
        return [
            BoardRow(
                clue_tiles(look, self.rules, clue, revealed if row == len(clues) - 1 else None),
                clue,
                self._count(clues[: row + 1]) if self.counted else None,
                action=f"select({row})",
            )
            for row, clue in enumerate(clues)
        ]

    def _count(self, clues: tuple[Clue, ...]) -> int | None:
        """Each is filed under its clues, so a late one cannot land on another position."""
        if clues not in self._counts:
            self._counts[clues] = None
            count = SolverTask(partial(solver.count, self.rules, clues))
            self.think(count, partial(self._counts.__setitem__, clues))
        return self._counts[clues]

    def action_scroll_rows(self, by: int) -> None:
        self.scrolled = max(-len(self.clues), min(self.scrolled + by, 0))

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.host.in_turn(partial(self.action_scroll_rows, -1))

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.host.in_turn(partial(self.action_scroll_rows, 1))
