"""An app that leaves the terminal as it found it, however it ends."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, cast

from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter

from ...system.echo import Echo, stop_until_foreground
from .ascii import AsciiFilter
from .ordered import OrderedApp
from .private import QuietApp, forget_old_widgets

INTERRUPTED = 130
_PROCESS_GROUP = 0


class TerminalApp(OrderedApp, QuietApp):
    """Without `echo` it runs on Textual's own driver, as the tests' pilot needs."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "leave(0)", "Quit", show=False, priority=True),
        Binding("ctrl+c", f"leave({INTERRUPTED})", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+l", "repaint", show=False, priority=True),
    ]

    def __init__(self, echo: Echo | None) -> None:
        self._echo = echo if sys.platform != "win32" else None
        self.ascii_filter = AsciiFilter(enabled=False)
        # Otherwise NO_COLOR gives shades of grey, not the terminal's own colours.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)

    def get_driver_class(self) -> type[Driver]:
        if self._echo:
            from .driver import PosixDriver

            return cast(type[Driver], partial(PosixDriver, echo=self._echo))
        return super().get_driver_class()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self.ascii_filter] * self.ascii_filter.enabled]

    # Textual would work out its own theme and parse the stylesheet, only to do both again for ours.

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() if hasattr(self, "stylesheet") else {}

    def on_load(self) -> None:
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        if self.screen_stack:
            super().refresh_css(animate)

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: forget_old_widgets(), immediate=True)
        if self._echo:
            # Between two messages, and so never while a screen is half built.
            leave = partial(self.call_later, self.action_leave, INTERRUPTED)
            for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(ending, leave)

    def action_leave(self, status: int) -> None:
        self.exit(return_code=status)

    def action_repaint(self) -> None:
        self.refresh(layout=True)

    def action_suspend_process(self) -> None:
        """Textual stops only itself, and under a launcher the shell then never comes back."""
        if self._echo:
            with self.suspend():
                stop_until_foreground(_PROCESS_GROUP)
