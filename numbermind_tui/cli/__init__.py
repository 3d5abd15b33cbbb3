"""The command line. Nothing heavy is imported until the terminal's echo is off."""

import signal
import sys

from ..system.echo import Echo
from ..system.streams import drop_unwritable_output
from .command_names import split_command
from .status import INTERRUPTED, NOT_DONE

__all__ = ["main"]


def main(arguments: list[str] | None = None) -> int:
    """Run `numbermind-tui`, and return its exit status."""
    if arguments is None:
        arguments = sys.argv[1:]
    echo = Echo()
    try:
        if _may_read_a_secret(arguments):
            echo.off()
        _treat_ending_signals_as_interrupts()
        # A player may start to type the secret while the game is still loading.
        from .run import run

        return run(arguments, echo)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError:  # Not even the message about a failure could be written.
        return NOT_DONE
    finally:
        echo.on(discard=True)
        drop_unwritable_output()


def _may_read_a_secret(arguments: list[str]) -> bool:
    """Whatever reads no secret leaves the terminal alone, since a pager may be using it."""
    command, rest = split_command(arguments)
    only_prints = {"--help", "-h", "--version"}.intersection(rest)
    return command in (None, "challenge") and not only_prints


def _treat_ending_signals_as_interrupts() -> None:
    """Leave by way of `finally` on any of these, so that the terminal is put back."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
