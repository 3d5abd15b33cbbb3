"""The application: it chooses each screen, and holds no game state.

A screen is imported when it is first shown, which keeps the first frame quick.
"""

import asyncio
from contextlib import suppress
from typing import Any

from textual import events
from textual.screen import Screen
from textual.widget import AwaitMount

from .. import solver
from ..play.session.runner import GameRunner, Phase, Start
from ..play.session.services import Services
from ..system.echo import Echo
from .chores import IDLE_SECONDS, Chores
from .host import Host
from .page import Page
from .routes import Play, Review, Route, Statistics, Steps
from .screens.base import FullScreen, footer
from .terminal.environment import is_linux_console, takes_unicode
from .terminal.private import replaceable
from .themes import Depth, Look, theme_for

_PAINT_SECONDS = 1


class NumbermindApp(Host):
    TITLE = "Numbermind"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False  # A selection could be copied, and a secret with it.

    def __init__(self, services: Services, start: Start | None = None, echo: Echo | None = None):
        super().__init__(services, echo)
        self._start = None if start is None else GameRunner(services, start)
        self._unicode = not echo or takes_unicode()
        self._wear(self._chosen_look())
        self.chores = Chores(self)
        self.background.submit(solver.warm_up)

    def get_default_screen(self) -> Screen[Any]:
        return replaceable(_screen_for(self._start))

    def on_mount(self) -> None:
        self.call_later(self._begin)  # Textual paints nothing until this handler ends.

    async def _begin(self) -> None:
        """What the first frame does not wait for: the footer, and NumPy. Keys do wait."""
        if self.started or not isinstance(screen := self.screen, FullScreen):
            return
        await AwaitMount(screen, [screen])
        with suppress(TimeoutError):  # A screen that crashes is never painted.
            await asyncio.wait_for(screen.wait_for_refresh(), _PAINT_SECONDS)
        self.started = True
        if screen.is_running:
            await screen.mount(footer())
        self.set_timer(0.05, self.background.start)
        self.set_interval(IDLE_SECONDS, self.chores.tick)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste | events.MouseDown):
            await self._begin()
            self.chores.interrupt()
        await super().on_event(event)

    def on_unmount(self) -> None:
        self.background.stop()

    async def go(self, route: Route) -> None:
        match route:
            case "back" if len(self.screen_stack) == 1:
                await self.switch_screen(_screen_for(None))
            case "back":
                await self.pop_screen()
                if isinstance(self.screen, Page):
                    self.screen.uncovered()
            case Play(runner, "alone" | "instead" as where):
                while where == "alone" and len(self.screen_stack) > 1:
                    await self.pop_screen()
                # Never a push: there must be no way back to a secret.
                await self.switch_screen(_screen_for(runner))
            case Play(runner):
                await self.push_screen(_screen_for(runner))
            case Statistics(instead=True):
                await self.switch_screen(_other_screen(route))
            case _:
                await self.push_screen(_other_screen(route))

    def after_turn(self) -> None:
        if (look := self._chosen_look()) != self.look:
            self._wear(look)
            self.refresh_css(animate=False)
            for screen in self.screen_stack:
                if isinstance(screen, Page):
                    screen.show()
                for widget in screen.query("*"):
                    widget.refresh()
        self.tell_notices()
        super().after_turn()

    async def action_command_palette(self) -> None:  # type: ignore[override]
        from .dialogs.commands import CommandsDialog

        if isinstance(self.screen, Page):
            await self.push_screen(CommandsDialog(self.screen))

    def _chosen_look(self) -> Look:
        depth: Depth = "full" if self.console.color_system in ("truecolor", "256") else "16"
        depth = "none" if self.no_color else "8" if is_linux_console() else depth
        settings = self.settings
        unicode = self._unicode and not settings.ascii
        return Look(depth, unicode, settings.light, settings.colour_blind)

    def _wear(self, look: Look) -> None:
        self.look, self.ascii_filter.enabled = look, not look.unicode
        self.register_theme(theme := theme_for(look))
        self.theme = theme.name


def _screen_for(runner: GameRunner | None) -> Screen[Any]:
    if runner is None:
        from .screens.menu import MenuScreen

        return MenuScreen()
    match runner.phase:
        case Phase.SECRET:
            from .screens.secret import SecretScreen

            return SecretScreen(runner)
        case Phase.PUZZLE:
            from .screens.making import MakingScreen

            return MakingScreen(runner)
        case Phase.GRADE:
            from .screens.grade import GradeScreen

            return GradeScreen(runner)
        case Phase.GUESS:
            from .screens.guessing import GuessingScreen

            return GuessingScreen(runner)
        case Phase.ANSWER:
            from .screens.answering import AnsweringScreen

            return AnsweringScreen(runner)
        case Phase.COMPUTERS_GUESS:
            from .screens.watching import WatchingScreen

            return WatchingScreen(runner)
        case Phase.GAME_OVER:
            from .screens.results import ResultsScreen

            return ResultsScreen(runner)
        case Phase.MATCH_OVER:
            from .screens.scoreboard import ScoreboardScreen

            return ScoreboardScreen(runner)


def _other_screen(route: Route) -> Screen[Any]:
    match route:
        case Review(runner):
            from .screens.review import ReviewScreen

            return ReviewScreen(runner)
        case Steps(runner, before):
            from .screens.steps import StepsScreen

            return StepsScreen(runner, before)
        case Statistics("daily"):
            from .screens.statistics.daily import DailyScreen

            return DailyScreen()
        case Statistics("players"):
            from .screens.statistics.players import PlayersScreen

            return PlayersScreen()
        case Statistics():
            from .screens.statistics.games import GamesScreen

            return GamesScreen()
        case "history":
            from .screens.history import HistoryScreen

            return HistoryScreen()
        case "options":
            from .dialogs.options import OptionsDialog

            return OptionsDialog()
        case _:
            from .screens.help import HelpScreen

            return HelpScreen()
