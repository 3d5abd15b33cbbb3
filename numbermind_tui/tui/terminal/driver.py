"""Textual's POSIX driver with a sturdier reader. Never imported on Windows."""

import os
import re
import select
from collections.abc import Iterable
from typing import Any

from textual import events
from textual.drivers.linux_driver import LinuxDriver

from ...system.echo import Echo
from .private import SequenceParser
from .tokens import Paste, Tokens

_POLL_SECONDS = 0.1
_KITTY_PROTOCOL = re.compile(r"\x1b\[[<>]\d*u")


class PosixDriver(LinuxDriver):
    def __init__(self, *arguments: Any, echo: Echo, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.echo = echo

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        # Textual noted the terminal with its echo already off, and would suspend to that.
        self.attrs_before = self.echo.original or self.attrs_before

    def write(self, data: str) -> None:
        # With that protocol ctrl+c is another key in every layout that is not Latin.
        if not _KITTY_PROTOCOL.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        tokens, parser, silent = Tokens(), SequenceParser(), 0.0

        def send(found: Iterable[str | Paste]) -> None:
            for token in found:
                if isinstance(token, Paste):
                    self.process_message(events.Paste(token.text))
                elif token == "\x1b":
                    self.process_message(events.Key("escape", token))
                else:
                    for message in parser.parse(token):
                        self.process_message(message)

        while not self.exit_event.is_set():
            wait = min(tokens.patience, _POLL_SECONDS)
            if select.select([self.fileno], [], [], wait)[0]:
                silent = 0
                send(tokens.feed(self._read()))
            elif (silent := silent + wait) >= tokens.patience:
                send(tokens.silence())

    def _read(self) -> bytes:
        try:
            data = os.read(self.fileno, 4096)
        except OSError:
            data = b""
        if not data:
            # The terminal is gone, and Textual would wait for ever to write to it.
            # Every move is already saved, and there is nothing left to restore.
            os._exit(130)
        return data
