"""The command palette. Textual's own commands are left out, since its screenshot saves a peek."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider, SearchIcon
from textual.content import Content
from textual.widgets import Input

from ..key_lists import ListedCommand
from ..widgets.drawing import ink
from ..widgets.key_footer import KeyFooter

_SHOW_A_SECRET = ("peek", "challenge")
"""A search could run these by accident, with the other player looking on."""


class CommandsDialog(CommandPalette):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Choose", priority=True),
        Binding("escape", "escape", "Back"),
    ]

    def __init__(self, commands: Sequence[ListedCommand]) -> None:
        offered = [command for command in commands if command.action not in _SHOW_A_SECRET]
        super().__init__([_provider_of(offered)], placeholder="What would you like to do?")

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield KeyFooter()

    def on_mount(self) -> None:
        self.query_one(SearchIcon).icon = "›"  # The Linux console has no emoji.
        search_box = self.query_one(Input)
        search_box.cursor_blink = False
        search_box.restrict = r"[ -~\w]*"  # `Input` would draw a paste's control codes.

    async def action_submit(self) -> None:
        """The search box has its own Enter, which the footer does not show."""
        await self.query_one(Input).action_submit()


def _provider_of(commands: Sequence[ListedCommand]) -> type[Provider]:
    key_width = max((len(command.key) for command in commands), default=0)

    def with_key(command: ListedCommand, label: Content) -> Content:
        return ink(f"{command.key:>{key_width}}  ", "title") + label

    class CommandProvider(Provider):
        async def discover(self) -> Hits:
            for command in commands:
                shown = with_key(command, Content(command.label))
                yield DiscoveryHit(shown, command.run, text=command.label)

        async def search(self, query: str) -> Hits:
            matcher = self.matcher(query)
            for command in commands:
                if score := matcher.match(command.label):
                    shown = with_key(command, matcher.highlight(command.label))
                    yield Hit(score, shown, command.run, text=command.label)

    return CommandProvider
