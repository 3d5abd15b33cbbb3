"""Exit statuses."""

DONE = 0
NOT_DONE = 1
BAD_ARGUMENTS = 2
INTERRUPTED = 130


class NotDoneError(Exception):
    """The arguments were good, but the thing could not be done."""
