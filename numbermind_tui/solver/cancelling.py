"""Stopping work whose answer is no longer wanted. Importing this loads no NumPy."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_stop: ContextVar[Event | None] = ContextVar("stop", default=None)


class StoppedError(Exception):
    """Raised by `checkpoint` when the work has been cancelled."""


@contextmanager
def stopped_by(event: Event) -> Iterator[None]:
    """Within this block, setting the event makes the next `checkpoint` raise."""
    token = _stop.set(event)
    try:
        yield
    finally:
        _stop.reset(token)


def checkpoint() -> None:
    """Raise `StoppedError` if the work is no longer wanted. Long loops call this often."""
    if (event := _stop.get()) and event.is_set():
        raise StoppedError
