"""The moment in which a puzzle is made."""

from textual.app import ComposeResult

from ...play.session.runner import GameRunner
from ...play.text import game_text
from ..routes import Play
from ..widgets.lines import Span, Words
from .base import GAME, FullScreen


class MakingScreen(FullScreen):
    CSS_PATH = GAME

    def __init__(self, runner: GameRunner) -> None:
        super().__init__()
        self.runner = runner
        self._refusal: Span | None = None

    def body(self) -> ComposeResult:
        yield Words(id="message")

    def on_mount(self) -> None:
        self.think(self.runner.make_puzzle(), lambda _: self.go(Play(self.runner)), wait=True)

    def update(self) -> None:
        self.heading(game_text.title(self.runner.rules), game_text.stage(self.runner))
        self._refusal = self._refusal or self.message
        waiting = Span("Making a puzzle…" * self.slow, "ink-muted")
        self.query_one(Words).set(self._refusal or waiting)
