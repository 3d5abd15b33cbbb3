"""The command line. Nothing heavy is imported until the terminal's echo is off."""

import gc
import os
import signal
import sys

from ..system.echo import Echo

__all__ = ["main"]

# These read no keys, and a pager after them may be using the terminal.
_NO_INPUT = {"hint", "explain", "puzzle", "solve", "review", "stats", "--help", "-h", "--version"}


def main(arguments: list[str] | None = None) -> int:
    """Run `numbermind-tui`, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    echo = Echo()
    try:
        if not _NO_INPUT.intersection(arguments[:1]):
            echo.off()
        # Leave by way of `finally`, so that the terminal is put back.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, signal.default_int_handler)
        gc.set_threshold(50_000)  # Imports make many objects, and little garbage to look for.
        from .run import run

        return run(arguments, echo)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more at exit, and would complain.
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        return 1
    finally:
        echo.on(discard=True)
