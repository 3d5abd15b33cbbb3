"""The computer breaks a typed secret, a move at a time."""

from typing import ClassVar

from textual.binding import BindingType

from ...play.session.runner import GameRunner
from ...play.text import game_text
from ...solver.results import Advice
from ..page import bind
from ..widgets.lines import Span
from .playing import END, WALK, PlayingScreen


class WatchingScreen(PlayingScreen):
    # Not Enter: held over from the secret, it would run through the whole game.
    BINDINGS: ClassVar[list[BindingType]] = [bind("space", "next", "Next guess"), *WALK, *END]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__(runner)
        self._reasons: dict[int, str] = {}

    def on_mount(self) -> None:
        if not self.active.game.clues:
            self.action_next()

    def update(self) -> None:
        row = min(self.current, len(self.active.game.clues) - 1)
        self.draw(self.view([], self.message or Span(self._reasons.get(row, ""), "ink-accent")))

    def action_next(self) -> None:
        self.think(self.active.computers_move(), self._played, wait=True)

    def _played(self, advice: Advice) -> None:
        reason = f"It reasoned: {game_text.reason(self.rules, advice)}"
        self._reasons[len(self.active.game.clues) - 1], self.selected = reason, None
        self.reveal()
        self.moved()
