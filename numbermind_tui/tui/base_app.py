"""The part of the app that screens and widgets may use, and the way in for all input."""

from textual import events
from textual.reactive import var

from ..play.session.services import Services
from ..storage.settings import Settings
from ..system.echo import Echo
from .input_gate import BACKGROUND, InputGate
from .terminal.app import TerminalApp
from .terminal.environment import is_linux_console, takes_unicode
from .terminal.keys import normalised
from .themes import Depth, Look, theme_for

_NOTICE_SECONDS = 12
_RIGHT_BUTTON = 3


class BaseApp(TerminalApp):
    ALLOW_SELECT = False  # A selection could be copied, and a secret with it.

    look: var[Look] = var(Look(), init=False)

    def __init__(self, services: Services, echo: Echo | None) -> None:
        super().__init__(echo)
        self.services = services
        self.input_gate = InputGate(self, self.deliver)
        self.french_keyboard = False
        """This turns true at the first key that only a French top row would send."""
        self.parting_text = ""
        """This is printed once the terminal is restored, where the player can select it."""
        self._takes_unicode = not echo or takes_unicode()
        self.set_reactive(BaseApp.look, self.chosen_look())
        self.watch_look(self.look)

    @property
    def settings(self) -> Settings:
        return self.services.preferences.settings

    def tell_notices(self) -> None:
        """Show what has happened to the saves since the last call, if anything has."""
        for notice in self.services.write_queue.notices():
            self.notify(notice, timeout=_NOTICE_SECONDS, markup=False)

    def chosen_look(self) -> Look:
        depth: Depth
        if self.no_color:
            depth = "none"
        elif is_linux_console():
            depth = "8"
        elif self.console.color_system in ("truecolor", "256"):
            depth = "full"
        else:
            depth = "16"
        unicode = self._takes_unicode and not self.settings.ascii
        return Look(depth, unicode, self.settings.light, self.settings.colour_blind)

    def watch_look(self, look: Look) -> None:
        self.ascii_filter.enabled = not look.unicode
        theme = theme_for(look)
        self.register_theme(theme)
        self.theme = theme.name

    # Every key, click and paste passes through the gate.

    def on_mount(self) -> None:
        self.run_worker(self.input_gate.run(), group=BACKGROUND)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif not isinstance(event, events.Key):
            self.input_gate.put(event)
        elif key := normalised(event):
            self.input_gate.put(key)

    def simulate_key(self, key: str) -> None:
        """A click on the footer presses its key, which must go before the keys typed since."""
        self.input_gate.put_first(events.Key(key, None))

    async def deliver(self, event: events.Event) -> None:
        """Hand Textual an event that the gate has let through."""
        if self.return_code is not None:
            return  # The app is leaving, and Textual would give a new screen no widgets.
        if not isinstance(event, events.MouseEvent):
            await super().on_event(event)
        elif not self.size.region.contains_point(event.screen_offset):
            return  # Textual would take the focus away from the row being typed.
        elif event.button != _RIGHT_BUTTON:
            await super().on_event(event)
        elif isinstance(event, events.MouseDown):
            # Stock widgets would take a right click for a left one, so they never see it.
            await self.run_action("context_menu")
