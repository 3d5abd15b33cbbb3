"""Reading and writing lines."""

import codecs
import errno
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TextIO

from ..core.alphabet import Code
from ..core.errors import CodeError, RefusalError
from ..core.rules import Rules
from ..core.text import LONGEST_TEXT, printable, tidy
from ..system.echo import CAN_HUSH, Echo

_WAKE_SECONDS = 0.5


class QuitError(Exception):
    """The player typed `quit`."""


def at_terminal() -> bool:
    return os.isatty(0) and os.isatty(1)


def say(*lines: str) -> None:
    """The game's own lines."""
    print(*map(printable, lines), sep="\n", flush=True)


def aside(*lines: str) -> None:
    """Everything else, which scripts do not want among those lines."""
    if lines and sys.stderr:
        print(*map(printable, lines), sep="\n", file=sys.stderr, flush=True)


def refuse(refusal: RefusalError) -> None:
    aside(f"Refused: {refusal}")


@contextmanager
def _wakeful() -> Iterator[None]:
    """Python misses a signal that comes just before a read, until something interrupts the read."""
    if not hasattr(signal, "setitimer"):
        yield
        return
    handler = signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, _WAKE_SECONDS, _WAKE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)


class Console:
    def __init__(self, echo: Echo) -> None:
        self._echo = echo
        self._had_terminal = CAN_HUSH and os.isatty(0)

    def ask(self, prompt: str, *, hidden: bool = False, beside: bool = False) -> str:
        """One tidied line. Raises `EOFError`, `QuitError`, or `CodeError` for an unusable one."""
        if hidden:
            self._echo.off()
        else:
            self._echo.on()
        with self._noticing_hang_up():
            (aside if beside else say)(prompt)
            if hidden and not CAN_HUSH and os.isatty(0):
                from getpass import getpass

                line = tidy(getpass(""))
            else:
                with _wakeful():
                    line = tidy(self._line())
        if line.lower() == "quit":
            raise QuitError
        return line

    def secret(self, rules: Rules, prompt: str, *, beside: bool = False) -> Code:
        while True:
            try:
                return rules.parse(self.ask(prompt, hidden=True, beside=beside), secret=True)
            except CodeError as refusal:
                refuse(refusal)

    def clear(self) -> None:
        """Wipe whatever was echoed before the program could stop it."""
        if at_terminal() and CAN_HUSH and os.environ.get("TERM") != "dumb":
            print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)

    @contextmanager
    def _noticing_hang_up(self) -> Iterator[None]:
        """A closed terminal ends the game as SIGHUP does, whichever of the two is seen first."""
        try:
            yield
        except (EOFError, OSError) as error:
            cut_off = getattr(error.__cause__ or error, "errno", None) == errno.EIO
            if self._had_terminal and (cut_off or not os.isatty(0)):
                signal.signal(signal.SIGHUP, signal.SIG_IGN)
                raise KeyboardInterrupt from None
            raise

    @cached_property
    def _input(self) -> TextIO:
        if sys.stdin is None:
            raise EOFError
        raw = sys.stdin.buffer
        start = raw.peek(2)[:2] if isinstance(raw, io.BufferedReader) and not raw.isatty() else b""
        # Windows tools save "Unicode" text as UTF-16.
        wide = start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        return io.TextIOWrapper(raw, "utf-16" if wide else "utf-8", errors="replace")

    def _line(self) -> str:
        """A line that is too long is read past, never held."""
        try:
            line = rest = self._input.readline(LONGEST_TEXT + 1)
            while len(rest) > LONGEST_TEXT and not rest.endswith("\n"):
                rest = self._input.readline(1 << 16)
        except OSError as error:
            raise EOFError from error
        if not line:
            raise EOFError
        return line.removesuffix("\n")
