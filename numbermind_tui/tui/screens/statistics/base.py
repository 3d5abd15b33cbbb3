"""What the tabs of the statistics share."""

from abc import abstractmethod
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Tab, Tabs

from ....core.errors import RefusalError
from ....core.text import sentence
from ...page import bind
from ...routes import Statistics
from ...widgets.lines import Span, Words
from ..base import TABLES, FullScreen

_TABS = ("games", "daily", "players")


class StatisticsScreen(FullScreen):
    CSS_PATH = TABLES
    AUTO_FOCUS = "DataTable"
    ROOMY_FROM = 28
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("tab,right", "turn(1)", "Next tab"),
        bind("shift+tab,left", "turn(-1)"),
        bind("l", "history", "List games"),
        bind("z", "reset", "Reset", "Delete every finished game"),
    ]
    TAB: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.empty: Span | None = None
        """Why there is nothing to show."""

    def body(self) -> ComposeResult:
        yield Tabs(*(Tab(name.title(), id=name) for name in _TABS), active=self.TAB)
        yield Words(id="empty")

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False
        self.uncovered()

    @abstractmethod
    def load(self) -> str | None:
        """Read the saves. Returns what to say if they hold nothing for this tab."""

    def uncovered(self) -> None:
        try:
            nothing = self.load()
            self.empty = Span(nothing, "ink-muted") if nothing else None
        except RefusalError as refusal:
            self.empty = Span(sentence(str(refusal)), "ink-error")

    def update(self) -> None:
        self.heading("Statistics", self.message.text if self.message else "")
        empty = self.query_one("#empty", Words)
        empty.set(self.empty)
        for widget in self.query("#body > *").exclude("Tabs"):
            widget.display = (widget is empty) == bool(self.empty)

    def on_tabs_tab_activated(self, activated: Tabs.TabActivated) -> None:
        if (tab := activated.tab.id) and tab != self.TAB:
            self.act(lambda: self.go(Statistics(tab, instead=True)))

    def action_turn(self, by: int) -> None:
        self.go(Statistics(_TABS[(_TABS.index(self.TAB) + by) % len(_TABS)], instead=True))

    def action_history(self) -> None:
        self.go("history")

    def action_reset(self) -> None:
        from ...dialogs.confirm import ConfirmDialog

        text = "This deletes every finished game, with its grades. Unfinished games stay."
        self.ask(ConfirmDialog("Reset", text), self._reset)

    def _reset(self, _: bool) -> None:
        if not self.host.services.statistics.reset():
            raise RefusalError("nothing was deleted: the saves cannot be written just now")
        self.uncovered()
