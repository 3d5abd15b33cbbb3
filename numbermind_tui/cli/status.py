"""Exit statuses."""

DONE = 0
NOT_DONE = 1
BAD_ARGUMENTS = 2
INTERRUPTED = 130


class NotDoneError(Exception):
    """The arguments were valid, but the request failed, as when there is no game to resume."""
