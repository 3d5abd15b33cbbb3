"""The end of a match."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center
from textual.widgets import DataTable

from ...core.match import Match
from ...core.scoring import ABSENT, PLACED
from ...play.session.runner import GameRunner
from ...play.text import game_text, standings
from ..page import bind
from ..routes import Play
from ..themes import Look
from ..widgets.lines import Span, Words
from ..widgets.tiles import Tile, TileRow, mark_tile
from .base import GAME, TABLES, FullScreen

_AROUND_ROUNDS = 11


class ScoreboardScreen(FullScreen):
    CSS_PATH = [GAME, TABLES]  # noqa: RUF012
    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = [bind("a", "again", "Again")]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__()
        assert runner.match
        self.runner, self._match = runner, runner.match.match

    def body(self) -> ComposeResult:
        yield Words(id="verdict")
        yield TileRow()
        yield Center(DataTable(cursor_type="none", cell_padding=2))
        yield Words(id="message")

    def on_mount(self) -> None:
        match, table = self._match, self.query_one(DataTable)
        table.add_columns("", *(Text(name, justify="right") for name in match.names))
        rounds = enumerate(zip(match.scores(0), match.scores(1), strict=True), 1)
        for label, pair in [
            *((f"Round {n}", pair) for n, pair in rounds),
            ("Total", match.totals),
        ]:
            style = "bold" * (label == "Total")
            table.add_row(Text(label, style), *(Text(str(n), style, justify="right") for n in pair))

    def update(self) -> None:
        match = self._match
        self.heading(game_text.title(match.rules), "Match")
        self.query_one("#verdict", Words).set(Span(standings.match_result(match), "ink-good"))
        width, look = self.room.width, self.host.look
        room = self.room.height - match.rounds >= _AROUND_ROUNDS
        self.query_one(TileRow).set(look, _score(look, match) * room, width, large=True)
        rule = Span(f"Fewer wins. A loss counts as {match.rules.tries + 1}.", "ink-muted")
        self.query_one("#message", Words).set(self.message or rule)

    def action_again(self) -> None:
        self.runner.again()
        self.go(Play(self.runner, "alone"))


def _score(look: Look, match: Match) -> list[Tile]:
    """The winner's total is the placed one."""
    first, second = (
        [mark_tile(look, digit, PLACED if player == match.leader else ABSENT) for digit in str(n)]
        for player, n in enumerate(match.totals)
    )
    return [*first, Tile(":", "out"), *second]
