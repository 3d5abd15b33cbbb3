"""What all screens have in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from ...core.text import sentence
from ..canvas import Canvas, Span
from ..keys import Input, Key
from ..widgets.footer import Command

if TYPE_CHECKING:
    from ..flow import Flow

T = TypeVar("T")

STEPS = {"up": -1, "down": 1, "wheel_up": -1, "wheel_down": 1, "pageup": -8, "pagedown": 8}
STEPS |= {"home": -(10**9), "end": 10**9}


def stepped(index: int, key: Key, count: int) -> int:
    """An index into `count` things after a key that moves through a list."""
    return max(0, min(index + STEPS.get(key.name, 0), count - 1))


class Screen:
    """A handler may raise a `RefusalError`; the director shows it as the message."""

    floating = False
    """Is the screen under this one drawn first?"""
    message_lines = 2
    has_help = True
    places_message = False
    """Does the screen draw its message itself?"""

    def __init__(self, flow: Flow) -> None:
        self.flow, self.director, self.table = flow, flow.director, flow.table
        self.message: Span | None = None
        self.last_input: Input | None = None

    def opened(self) -> None:
        """The screen is now on the stack."""

    def covered(self) -> None:
        """Another screen is opening over this one."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def status(self) -> Span | None:
        """What to say while there is no message."""
        return None

    def commands(self) -> list[Command]:
        """The screen's own, the most important first."""
        return []

    def way_out(self) -> Command:
        if len(self.director.stack) > 1:
            return Command("escape", "Back", self.director.pop)
        return Command("escape", "Menu", self.flow.begin)

    def all_commands(self) -> list[Command]:
        # Dialogs, help and options are themselves screens, so they cannot be imported above.
        def options() -> None:
            from .forms import options_form

            self.director.push(options_form(self.flow))

        def show_help() -> None:
            from .help import HelpScreen

            self.director.push(HelpScreen(self.flow))

        common = [Command("f2", "Options", options, in_footer=False)] * (not self.floating)
        common += [Command("?", "Help", show_help)] * self.has_help
        return [*self.commands(), *common, self.way_out()]

    def command_for(self, key: Key) -> Command | None:
        named = (command for command in self.all_commands() if command.key == key.name.lower())
        return next((command for command in named if command.action), None)

    def press(self, key: Key) -> None:
        command = self.command_for(key)
        if command and command.action:
            command.action()
        else:
            self.other_key(key)

    def other_key(self, key: Key) -> None:
        """A key that is no command."""

    def typing(self, key: Key) -> bool:
        """Does this key only edit the row, so that it need not wait for the solver?"""
        return False

    def paste(self, text: str) -> None:
        self.refuse("there is nowhere to paste here")

    def context_menu(self) -> None:
        if not self.floating:
            self.offer_commands()

    def offer_commands(self) -> None:
        from .dialog import ChoiceDialog

        commands = [command for command in self.all_commands() if command.action]
        self.director.push(ChoiceDialog(self.flow, "Actions", [c for c in commands if c.usable]))

    def refuse(self, reason: str) -> None:
        self.message = Span(sentence(reason), "error")

    def think(
        self, job: Callable[[], T], then: Callable[[T], object], *, wait: bool = False
    ) -> None:
        self.director.think(self, job, then, wait=wait)
