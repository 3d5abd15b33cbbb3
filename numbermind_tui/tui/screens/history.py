"""Finished games, the latest first."""

from datetime import datetime
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import DataTable

from ...core.errors import RefusalError
from ...core.game import Outcome
from ...core.text import sentence
from ...play.session.runner import GameRunner
from ...play.text import game_text
from ...storage.history import Result
from ..page import bind
from ..routes import Play, review_of
from ..widgets.lines import Span, Words, cell
from .base import TABLES, FullScreen

_PAGE = 100


class HistoryScreen(FullScreen):
    CSS_PATH = TABLES
    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "open", "Open"),
        bind("v", "review", "Review"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._results: list[Result] = []
        self._more = True
        self._empty = "No finished games yet."

    def body(self) -> ComposeResult:
        yield DataTable(cursor_type="row")
        yield Words(id="empty")

    def on_mount(self) -> None:
        self.query_one(DataTable).add_columns("when", "result", "skill", "game")
        self._load()

    def _load(self) -> None:
        before = self._results[-1].sequence if self._results else None
        try:
            page = self.host.services.statistics.results(_PAGE, before)
        except RefusalError as refusal:
            self._empty = sentence(str(refusal))
            self.refuse(str(refusal))
            return
        self._results += page
        self._more = len(page) == _PAGE
        theme = self.app.theme_variables
        for record, skill, _ in page:
            game, (setter, guesser) = record.game, record.names
            result = Span(game.outcome.value if game.outcome else "", "ink-muted")
            if game.outcome is Outcome.WON:
                result = Span(f"won in {len(game.clues)}", "ink-good")
            people = [f"{guesser} guessed"] * bool(guesser) + [f"{setter} set it"] * bool(setter)
            about = ", ".join(people or [game_text.occasion(record).lower()])
            self.query_one(DataTable).add_row(
                cell(
                    theme, Span(f"{datetime.fromtimestamp(record.updated):%Y-%m-%d}", "ink-muted")
                ),
                cell(theme, result),
                cell(theme, Span("" if skill is None else str(skill)), right=True),
                cell(theme, Span(game_text.title(game.rules)), Span(f"  {about}", "ink-muted")),
            )

    def update(self) -> None:
        table, empty = self.query_one(DataTable), self.query_one(Words)
        if self._results and self._more and table.cursor_row > len(self._results) - _PAGE // 2:
            self._load()
        self.heading("History", self.message.text if self.message else "Finished games")
        table.display, empty.display = bool(self._results), not self._results
        empty.set(Span(self._empty, "ink-muted"))

    def offers(self, action: str) -> bool:
        return bool(self._results) or action not in ("open", "review")

    def on_data_table_row_selected(self) -> None:
        self.act(self.action_open)

    def on_data_table_row_highlighted(self) -> None:
        self.show()

    def _runner(self) -> GameRunner:
        record = self._results[self.query_one(DataTable).cursor_row].record
        return GameRunner(self.host.services, record)

    def action_open(self) -> None:
        self.go(Play(self._runner(), "over"))

    def action_review(self) -> None:
        runner = self._runner()
        self.think(runner.active.reviewable(), lambda _: self.go(review_of(runner)), wait=True)
