"""The standard streams: which are terminals, how they are encoded, and how they fail."""

import codecs
import errno
import io
import os
import sys
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt

STDIN, STDOUT, STDERR = 0, 1, 2


def is_terminal(descriptor: int) -> bool:
    """Tell whether a person is at this stream. Use it in place of `isatty`."""
    if not os.isatty(descriptor):
        return False
    if sys.platform == "win32":
        # Windows calls every character device a terminal, even NUL. Only a console has a mode.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def open_input() -> TextIO:
    """Give standard input as text, whatever the locale. Raises `EOFError` if it is closed."""
    if sys.stdin is None:
        raise EOFError
    raw = sys.stdin.buffer
    encoding = "utf-8"
    # Windows tools save "Unicode" text as UTF-16. Peeking at a terminal would wait for a line.
    if isinstance(raw, io.BufferedReader) and not raw.isatty():
        start = raw.peek(2)[:2]
        if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            encoding = "utf-16"
    return io.TextIOWrapper(raw, encoding, errors="replace")


def prepare_output() -> None:
    """Write pipes and files as UTF-8, as they are read, and never fail on a character."""
    for descriptor, stream in ((STDOUT, sys.stdout), (STDERR, sys.stderr)):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if is_terminal(descriptor) else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # argparse ignores a write that fails. Held back, the text fails at the last flush instead.
        sys.stdout.reconfigure(write_through=False)


def is_closed_pipe(error: OSError) -> bool:
    """Tell whether the reader of the output has gone. Windows calls that an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return True
    return isinstance(error, BrokenPipeError)


def drop_unwritable_output() -> None:
    """Discard what cannot be written, or Python would try again at exit and end with status 120."""
    for descriptor, stream in ((STDOUT, sys.stdout), (STDERR, sys.stderr)):
        try:
            if stream:
                stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
