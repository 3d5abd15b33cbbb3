"""Every use of Textual's private names. `tests/tui/test_workarounds.py` fails if they change."""

import re
from collections.abc import Iterator
from typing import Any

from textual import events
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.binding import ActiveBinding
from textual.message import Message
from textual.screen import Screen

from ...system.crash import crash_report

# Textual takes the number in such a sequence for a character: to it `ESC[49~` is the key 1.
_NAMED_KEY = re.compile(r"\x1b\[[\d:;]*[~A-Z]")


class QuietApp(App[None]):
    """Textual prints local variables when it crashes, and they hold the secret."""

    crash: str | None = None

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or crash_report(error)
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        # Every kind of report leaves by this door, so shutting it covers them all.
        if self._exit_renderables and not self.crash:
            self.crash = "numbermind-tui crashed while reading the terminal."
        self._exit_renderables.clear()


def forget_old_widgets() -> None:
    """A cache on a method keeps the drawn lines of the last 1,024 widgets: some 20 MB."""
    StylesCache.get_inner_outer.cache_clear()


def replaceable(screen: Screen[Any]) -> Screen[Any]:
    """Textual cannot switch away from its default screen, and a blank one delays the first."""
    screen._push_result_callback(screen, None)
    return screen


def bindings_for(screen: Screen[Any], key: str) -> list[ActiveBinding]:
    """In the order that Textual tries them. `active_bindings` would ask about every key."""
    found = []
    for node, bindings in screen._modal_binding_chain:
        for binding in bindings.key_to_bindings.get(key, ()):
            if (state := screen.app._check_action_state(binding.action, node)) is not False:
                found.append(ActiveBinding(node, binding, bool(state), binding.tooltip))
    return sorted(found, key=lambda active: not active.binding.priority)


class SequenceParser:
    """Textual's table of keys, asked about one whole key or mouse report at a time."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, sequence: str) -> Iterator[Message]:
        if len(sequence) == 2 and sequence[0] == "\x1b":
            # Textual waits for more, and takes the next key's bytes for a part of this one.
            name = "backspace" if sequence[1] in "\x7f\b" else sequence[1]
            return iter([events.Key(f"alt+{name}", None)])
        try:
            messages = list(self._parser.feed(sequence))
        except (ValueError, OverflowError):  # A report with numbers that mean nothing.
            messages = []
        if not messages or self._parser.mouse_pixels:
            # It is waiting for more, and would then type an unknown sequence's digits.
            # Or a size report has made it take the mouse for pixels, which were never asked for.
            self._parser = XTermParser()
        return (message for message in messages if _meant(message, sequence))


def _meant(message: Message, sequence: str) -> bool:
    return not (
        isinstance(message, events.Key) and message.character and _NAMED_KEY.fullmatch(sequence)
    )
