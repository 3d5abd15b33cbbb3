"""Turning whatever happens into a message and an exit status."""

import io
import sys

from ..core.errors import RefusalError
from ..core.text import printable
from ..play.saves.write_queue import UnreadableError
from ..solver.errors import ContradictionError
from ..system.echo import Echo
from .arguments import parse
from .status import BAD_ARGUMENTS, DONE, NOT_DONE, NotDoneError


def run(arguments: list[str], echo: Echo) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            options = parse(arguments)
            if options.command:
                from .commands import COMMANDS

                COMMANDS[options.command](options, echo)
                return DONE
            from .launch import launch

            return launch(options, echo)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except EOFError:
        return _fail("input ended before the game did", NOT_DONE)
    except (NotDoneError, ContradictionError, UnreadableError) as error:
        return _fail(str(error), NOT_DONE)
    except RefusalError as error:
        return _fail(str(error), BAD_ARGUMENTS)
    except BrokenPipeError:
        raise
    except OSError as error:
        return _fail(error.strerror or type(error).__name__, NOT_DONE)
    except Exception as error:
        from ..system.crash import crash_report

        print(crash_report(error), file=sys.stderr)
        return NOT_DONE


def _fail(message: str, status: int) -> int:
    print(f"numbermind-tui: {printable(message)}", file=sys.stderr)
    return status
