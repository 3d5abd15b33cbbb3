"""A table of games, and for the selected one its guesses and the player's progress."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import DataTable, Sparkline

from ....core.errors import RefusalError
from ....core.rules import Rules
from ....play.coach.practice import Practice
from ....play.coach.progress import Trend
from ....play.session.runner import GameRunner
from ....play.text import statistics_text
from ....storage.statistics import Tally
from ...page import bind
from ...routes import Play
from ...widgets.histogram import Bar, Histogram
from ...widgets.lines import Span, Words, cell, resize
from .base import StatisticsScreen

_FIGURES = ("played", " won", "streak/best", " mean")
_WIDEST, _CHART, _FEWEST_CHARTED = 100, 32, 5
_AROUND_CHART = 7


class GamesScreen(StatisticsScreen):
    TAB = "games"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("p", "practise", "Practise my mistakes"),
        bind("enter", "history"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._tallies: list[Tally] = []
        self._trends: dict[Rules, Trend] = {}
        self._mistakes = 0
        self._listed_for: object = None

    def body(self) -> ComposeResult:
        yield from super().body()
        yield DataTable(cursor_type="row")
        with Horizontal(id="details"):
            yield Histogram()
            with Vertical(id="progress-pane"):
                yield Words(id="skill")
                yield Sparkline()
                yield Words(id="trend")

    def load(self) -> str | None:
        self._tallies = self.host.services.statistics.tallies()
        self.graded()
        return None if self._tallies else "No finished games yet."

    def graded(self) -> None:
        progress = self.host.services.progress
        try:
            games = {tally.kind.rules for tally in self._tallies}
            self._trends = {rules: progress.trend(rules) for rules in games}
            self._mistakes = progress.mistakes()
        except RefusalError as refusal:
            self.refuse(str(refusal))

    def update(self) -> None:
        super().update()
        if self.empty:
            return
        width = min(self.room.width - 2, _WIDEST)
        self._list(width)
        table = min(len(self._tallies) + 1, self.room.height // 3)
        resize(self.query_one(DataTable), width, table)
        tally = self._tallies[self.query_one(DataTable).cursor_row]
        bars = [
            Bar(
                label, length / 1000, f"{games:,}", "ink-error" if label == "lost" else "ink-accent"
            )
            for label, games, length in statistics_text.bars(tally, 1000)
        ]
        # If room is short, the lines that hold no game give way.
        if len(bars) > self.room.height // 2:
            bars = [bar for bar in bars if bar.share]
        wide = width >= 2 * _CHART
        spaced = self.room.height - table - _AROUND_CHART >= 2 * len(bars)
        self.query_one(Histogram).set("Guesses", bars, _CHART if wide else width, spaced=spaced)
        self.query_one("#progress-pane").display = wide
        self._show_trend(tally)

    def _list(self, width: int) -> None:
        table, theme = self.query_one(DataTable), self.app.theme_variables
        if self._listed_for == (listed := (self._tallies, self.room, self.host.look)):
            return
        self._listed_for, row = listed, table.cursor_row
        names = _FIGURES if width >= 2 * _CHART else _FIGURES[:2]
        scrolls = len(self._tallies) >= self.room.height // 3
        table.clear(columns=True).add_column(
            "game", width=width - sum(len(name) + 2 for name in names) - 2 - scrolls
        )
        for name in names:
            table.add_column(cell(theme, Span(name, "ink-muted"), right=True), width=len(name))
        for tally in self._tallies:
            counts = tally.played, tally.won, f"{tally.streak}/{tally.best_streak}"
            figures = [*map(str, counts), statistics_text.mean_text(tally)][: len(names)]
            table.add_row(
                cell(theme, Span(statistics_text.full_title(tally.kind))),
                *(cell(theme, Span(figure), right=True) for figure in figures),
            )
        table.move_cursor(row=row)

    def _show_trend(self, tally: Tally) -> None:
        trend = self._trends.get(tally.kind.rules) or Trend((), None, 0)
        skills, line = trend.skills, self.query_one(Sparkline)
        line.data, line.display = skills, len(skills) >= _FEWEST_CHARTED
        scale = f", game by game, from {min(skills)} to {max(skills)}" if line.display else ""
        self.query_one("#skill", Words).set(Span(f"Skill{scale}", "ink-muted"))
        fault, tip = statistics_text.fault_text(trend) or ("", "")
        self.query_one("#trend", Words).set(
            Span(statistics_text.trend_text(trend)),
            Span(f"\n{fault}"),
            Span(f"\n{tip}", "ink-accent"),
        )

    def offers(self, action: str) -> bool:
        return action != "practise" or bool(self._mistakes)

    def on_data_table_row_highlighted(self) -> None:
        self.show()

    def action_practise(self) -> None:
        services = self.host.services
        self.go(Play(GameRunner(services, Practice(services.progress)), "over"))
