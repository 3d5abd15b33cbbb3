"""Choosing a daily's date."""

from datetime import date
from typing import ClassVar

from textual.binding import BindingType

from ...core.modes import Mode
from ...core.rules import Rules
from ...core.secrets.daily import parse_day
from ...play.session.services import Setup
from ...play.text import game_text
from ..page import bind
from .form import Form, TextField


class DailyDialog(Form[Setup]):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("left", "day(-1)", "Day before"),
        bind("right", "day(1)"),
    ]

    def __init__(self, rules: Rules, today: date) -> None:
        self._rules, self._today = rules, today
        about = "Type a date, or press Left for the day before. Statistics has a calendar."
        self._date = TextField("Date", "", f"today, {today}", about)
        super().__init__(f"Daily {game_text.title(rules)}", [self._date])

    @property
    def _day(self) -> date:
        return parse_day(self._date.value.strip() or "today", self._today)

    def action_day(self, by: int) -> None:
        self._date.set(str(min(date.fromordinal(max(1, self._day.toordinal() + by)), self._today)))

    def result(self) -> Setup:
        return Setup(self._rules, Mode.DAILY, day=self._day)
