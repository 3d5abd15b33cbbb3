"""A month of dailies, from which any day can be played."""

from calendar import Calendar
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center
from textual.widgets import DataTable

from ....core.modes import Mode
from ....core.presets import DEFAULT, PRESETS
from ....core.rules import Rules
from ....core.text import counted
from ....play.session.runner import GameRunner
from ....play.session.services import Setup
from ....play.text import game_text
from ...page import bind
from ...routes import Play
from ...widgets.lines import Span, Words, cell, resize
from .base import StatisticsScreen

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_FIRST = date(1, 2, 1)
"""Before this month, a calendar's first week would start before the year 1."""


class DailyScreen(StatisticsScreen):
    TAB = "daily"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "play", "Play"),
        bind("g", "game", "Game", "The next game's calendar"),
        bind("pageup", "move(-28)", "Earlier"),
        bind("pagedown", "move(28)"),
        *(
            bind(key, f"move({days})")
            for key, days in {"left": -1, "right": 1, "up": -7, "down": 7}.items()
        ),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._game = 0
        self._listed_for: object = None

    @cached_property
    def _games(self) -> list[Rules]:
        settings = self.host.settings
        own = settings.daily_rules or DEFAULT.rules, settings.custom_rules
        return list(dict.fromkeys(filter(None, [own[0], *PRESETS.values(), own[1]])))

    @cached_property
    def _day(self) -> date:
        return self.host.services.today

    @property
    def _weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self._day.year, self._day.month)

    def body(self) -> ComposeResult:
        yield from super().body()
        yield Words(id="month")
        table: DataTable[object] = DataTable(cursor_foreground_priority="renderable")
        table.can_focus = False
        yield Center(table)
        yield Words(id="day")

    def load(self) -> None:
        self._dailies = self.host.services.statistics.dailies(self._games[self._game])

    def update(self) -> None:
        super().update()
        if self.empty:
            return
        dailies, day = self._dailies, self._day
        week_lines = 3 if self.roomy else 1 + (self.room.height >= 20)
        self.set_class(week_lines > 1, "-spaced")
        streak = f"  streak {dailies.streak:,}, best {dailies.best_streak:,}"
        self.query_one("#month", Words).set(
            Span(f"{game_text.title(dailies.rules)}, {day:%B} {day.year}", "ink-strong"),
            Span(streak, "ink-muted"),
        )
        self._list(week_lines, wide := self.room.width >= 66)
        height = min(1 + week_lines * len(self._weeks), self.room.height - 4)
        resize(self.query_one(DataTable), 7 * (9 if wide else 5) + 1, height)
        week = next(row for row, days in enumerate(self._weeks) if day in days)
        self.query_one(DataTable).move_cursor(row=week, column=day.weekday())
        self.query_one("#day", Words).set(Span(f"{day}: {self._state()}"))

    def _list(self, height: int, wide: bool) -> None:
        table, theme = self.query_one(DataTable), self.app.theme_variables
        listed = self._weeks, self._dailies, height, wide, self.host.look
        if listed != self._listed_for:
            self._listed_for, table.cell_padding = listed, int(wide)
            table.clear(columns=True)
            for name in _WEEKDAYS:
                table.add_column(name, width=7 if wide else 5)
            for days in self._weeks:
                above = Span("\n" * (height > 2))
                cells = (cell(theme, above, *self._spans(day, wide)) for day in days)
                table.add_row(*cells, height=height)

    def _spans(self, day: date, wide: bool) -> list[Span]:
        if day.month != self._day.month:
            return []
        number = Span(
            f"{day.day:>2}", "ink-faint" if day > self.host.services.today else "ink-text"
        )
        if (won_in := self._dailies.won_in.get(day)) is None:
            return [number]
        score = Span(f"[{won_in}]", "tile-placed") if won_in else Span(" X ", "tile-absent")
        return [number, Span(" " * wide), score]

    def _state(self) -> str:
        won_in = self._dailies.won_in.get(self._day)
        if won_in is None:
            return "Enter plays it."
        result = f"won in {counted(won_in, 'guess', 'guesses')}" if won_in else "lost"
        return f"{result}. Enter plays it again, as practice."

    def offers(self, action: str) -> bool:
        return not (self.empty and action == "play")

    def on_data_table_cell_selected(self, selected: DataTable.CellSelected) -> None:
        self.act(self.action_play)

    def on_data_table_cell_highlighted(self, _: DataTable.CellHighlighted) -> None:
        """A click has moved the cursor."""
        week, weekday = self.query_one(DataTable).cursor_coordinate
        if (day := self._weeks[min(week, len(self._weeks) - 1)][weekday]) != self._day:
            self.act(lambda: self.action_move((day - self._day).days))

    def action_move(self, days: int) -> None:
        day = max(_FIRST.toordinal(), self._day.toordinal() + days)
        self._day = min(date.fromordinal(day), self.host.services.today)

    def action_game(self) -> None:
        self._game = (self._game + 1) % len(self._games)
        self.uncovered()

    def action_play(self) -> None:
        rules = replace(self._dailies.rules, hard=self.host.settings.hard)
        self.go(
            Play(GameRunner(self.host.services, Setup(rules, Mode.DAILY, day=self._day)), "over")
        )
