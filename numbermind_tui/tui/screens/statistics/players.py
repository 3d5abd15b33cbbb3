"""Each named player's record, and who leads whom."""

from textual.app import ComposeResult
from textual.widgets import DataTable

from ....play.text import statistics_text
from ...widgets.lines import Span, Words, cell
from .base import StatisticsScreen

_NO_NAMES = "Nobody has played under a name yet. Press n when you type a secret."
_ABOUT_FROM = 16


class PlayersScreen(StatisticsScreen):
    TAB = "players"

    def body(self) -> ComposeResult:
        yield from super().body()
        yield DataTable(cursor_type="row")
        yield Words(id="rivals")

    def load(self) -> str | None:
        self._players, self._rivals = self.host.services.statistics.players()
        table, theme = self.query_one(DataTable), self.app.theme_variables
        table.clear(columns=True).add_columns("guesser", "played", "won", "mean")
        for player in self._players:
            figures = f"{player.played:,}", f"{player.won:,}", statistics_text.player_mean(player)
            name = cell(theme, Span(player.name, "ink-strong"))
            table.add_row(name, *(cell(theme, Span(figure), right=True) for figure in figures))
        return None if self._players else _NO_NAMES

    def update(self) -> None:
        super().update()
        if self.empty:
            return
        name = self._players[self.query_one(DataTable).cursor_row].name
        lines = [
            statistics_text.rivals_text(rivals) for rivals in self._rivals if name in rivals.names
        ]
        about = "\nIn a round each guesses once, and fewer guesses wins.\n"
        self.query_one("#rivals", Words).set(
            Span("Head to head", "ink-strong"),
            Span(about * (self.room.height >= _ABOUT_FROM), "ink-muted"),
            *(Span(f"\n{line}") for line in lines or ["No whole round yet."]),
        )

    def on_data_table_row_highlighted(self) -> None:
        self.show()
