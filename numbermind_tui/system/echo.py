"""The terminal's echo, which is off from the first statement so that no secret is shown."""

import os
import select
import signal
import sys
from contextlib import suppress

try:
    import termios
except ImportError:  # Windows echoes only while a program is reading a line.
    CAN_HUSH = False
else:
    CAN_HUSH = True

_STDIN, _LOCAL_FLAGS = 0, 3


class Echo:
    """Does nothing unless input is a terminal that this process has in the foreground."""

    def __init__(self) -> None:
        self.original = None
        self._hushed = False
        if CAN_HUSH and os.isatty(_STDIN) and not _in_background():
            self.original = termios.tcgetattr(_STDIN)

    def off(self) -> None:
        self._hushed = True
        if self.original:
            self._set(termios.ECHO, termios.TCSANOW)
            signal.signal(signal.SIGCONT, self._resume)
            # Under a launcher the shell waits only for that to stop. It could then say `fg`
            # before a handler has run, and the handler would stop the game for good.
            if os.getpgrp() == os.getpid():
                signal.signal(signal.SIGTSTP, self._suspend)

    def on(self, *, discard: bool = False) -> None:
        """`discard` drops what was typed unseen, which the shell would otherwise show."""
        if self.original and self._hushed and not _in_background():
            # Linux echoes keys a moment after they arrive; asking for input makes it catch up.
            select.select([_STDIN], [], [], 0)
            self._set(0, termios.TCSAFLUSH if discard else termios.TCSANOW)
        self._hushed = False

    def erase_typed_ahead(self) -> None:
        """Wipe the lines where keys typed before `off` may have been echoed."""
        if not self.original:
            return
        import fcntl

        # An unfinished line can be counted only outside the terminal's line editing.
        self._set(termios.ECHO | termios.ICANON, termios.TCSANOW)
        waiting = int.from_bytes(fcntl.ioctl(_STDIN, termios.FIONREAD, bytes(4)), sys.byteorder)
        if waiting:
            # Clearing the screen instead would copy it to the scrollback in some terminals.
            os.write(2, b"\r\x1b[2K" + b"\x1b[A\x1b[2K" * min(waiting, 200))

    def _set(self, without: int, when: int) -> None:
        assert self.original
        modes = list(self.original)
        modes[_LOCAL_FLAGS] &= ~without
        with suppress(termios.error):  # The terminal may be gone.
            termios.tcsetattr(_STDIN, when, modes)

    def _suspend(self, *_: object) -> None:
        hushed = self._hushed
        self.on()
        stop_until_foreground(os.getpid())
        if hushed:
            self.off()

    def _resume(self, *_: object) -> None:
        """The shell turned the echo on for itself."""
        if self._hushed and not _in_background():
            self.off()


def stop_until_foreground(processes: int) -> None:
    """Suspend, with the terminal already put back. `processes` is as `os.kill` takes it."""
    # A handler would need the terminal, so the shell's `kill` would only stop the game again.
    endings = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
    handled = [ending for ending in endings if callable(signal.getsignal(ending))]
    handlers = {ending: signal.signal(ending, signal.SIG_DFL) for ending in handled}
    os.kill(processes, signal.SIGSTOP)
    while _in_background():
        os.kill(processes, signal.SIGSTOP)
    for ending, handler in handlers.items():
        signal.signal(ending, handler)


def _in_background() -> bool:
    """Changing the terminal from the background would stop the process."""
    try:
        return os.tcgetpgrp(_STDIN) != os.getpgrp()
    except OSError:
        return False
