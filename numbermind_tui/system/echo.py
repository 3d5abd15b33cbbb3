"""The terminal's echo, which is turned off at once so that no secret is shown."""

import os
import select
import signal
import sys
from contextlib import suppress

from .streams import STDERR, STDIN, is_terminal

try:
    import fcntl
    import termios
except ImportError:  # Windows has neither, and echoes only while a program is reading a line.
    CAN_HIDE_KEYS = False
else:
    CAN_HIDE_KEYS = True

ERASE_LINE = "\r\x1b[2K"
ERASE_LINE_ABOVE = "\x1b[A\x1b[2K"

# This is where the list that `termios.tcgetattr` returns keeps the echo and line-editing flags.
_LOCAL_FLAGS = 3
_MOST_LINES_TO_ERASE = 200


class Echo:
    """Turns the echo off and on, if input is a terminal that this process has in the foreground."""

    def __init__(self) -> None:
        self.original = None
        self.echoed_a_line_early = False
        self._is_off = False
        if CAN_HIDE_KEYS and is_terminal(STDIN) and not _in_background():
            self.original = termios.tcgetattr(STDIN)
            self.echoed_a_line_early = _input_is_waiting()

    def off(self) -> None:
        self._is_off = True
        if self.original:
            self._set_modes(without=termios.ECHO, when=termios.TCSANOW)
            signal.signal(signal.SIGCONT, self._on_resume)
            # When a launcher such as `uvx` leads the process group, the shell waits only for the
            # launcher to stop. The player could then type `fg` before our handler had run, and
            # the handler would stop the game for good. So only a leader handles ctrl+z itself.
            if os.getpgrp() == os.getpid():
                signal.signal(signal.SIGTSTP, self._on_suspend)

    def on(self, *, discard: bool = False) -> None:
        """Turn the echo on. `discard` drops unread keys, which the shell would otherwise show."""
        if self.original and self._is_off and not _in_background():
            # Linux echoes keys a moment after they arrive; asking for input makes it catch up.
            _input_is_waiting()
            self._set_modes(without=0, when=termios.TCSAFLUSH if discard else termios.TCSANOW)
        self._is_off = False

    def erase_typed_ahead(self) -> None:
        """Wipe the lines where keys typed before `off` may have been echoed."""
        if not self.original:
            return
        # An unfinished line can be counted only outside the terminal's line editing.
        self._set_modes(without=termios.ECHO | termios.ICANON, when=termios.TCSANOW)
        waiting = int.from_bytes(fcntl.ioctl(STDIN, termios.FIONREAD, bytes(4)), sys.byteorder)
        if waiting:
            # Clearing the screen instead would copy it to the scrollback in some terminals.
            erasing = ERASE_LINE + ERASE_LINE_ABOVE * min(waiting, _MOST_LINES_TO_ERASE)
            os.write(STDERR, erasing.encode())

    def _set_modes(self, *, without: int, when: int) -> None:
        """Put back the terminal's original modes, less the flags in `without`."""
        assert self.original
        modes = list(self.original)
        modes[_LOCAL_FLAGS] &= ~without
        with suppress(termios.error):  # The terminal may be gone.
            termios.tcsetattr(STDIN, when, modes)

    def _on_suspend(self, *_: object) -> None:
        was_off = self._is_off
        self.on()
        stop_until_foreground(os.getpid())
        if was_off:
            self.off()

    def _on_resume(self, *_: object) -> None:
        """Turn the echo off again, because the shell turned it on for itself."""
        if self._is_off and not _in_background():
            self.off()


def stop_until_foreground(processes: int) -> None:
    """Suspend the game, once the terminal is put back. `processes` is as `os.kill` takes it."""
    # Our handlers need the terminal, so with them the shell's `kill` would only stop the game
    # again. The default handlers end it.
    endings = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
    handled = [ending for ending in endings if callable(signal.getsignal(ending))]
    handlers = {ending: signal.signal(ending, signal.SIG_DFL) for ending in handled}
    os.kill(processes, signal.SIGSTOP)
    while _in_background():
        os.kill(processes, signal.SIGSTOP)
    for ending, handler in handlers.items():
        signal.signal(ending, handler)


def _input_is_waiting() -> bool:
    readable, _, _ = select.select([STDIN], [], [], 0)
    return bool(readable)


def _in_background() -> bool:
    """Tell whether another job has the terminal. Changing its modes would then stop this one."""
    try:
        return os.tcgetpgrp(STDIN) != os.getpgrp()
    except OSError:
        return False
