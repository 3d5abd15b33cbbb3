"""Work for the solver, kept apart from the move that follows it."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Timer
from typing import Generic, TypeVar

from ..core.errors import RefusalError
from ..solver.cancelling import StoppedError, stopped_by

T = TypeVar("T")


class CoachError(RefusalError):
    """The coach or the solver has a bug. No move was made, so the game can go on."""


class SolverTask(Generic[T]):
    """A move in two halves, so that a front end can do the slow half on another thread.

    `compute` changes nothing, so it may run on any thread or be abandoned. `apply` then makes
    the move. Either may raise a `RefusalError`. When `needs_solver` is false, `compute` takes no
    time and is not worth a thread.
    """

    def __init__(
        self,
        compute: Callable[[], T],
        apply: Callable[[T], object] | None = None,
        *,
        needs_solver: bool = True,
    ) -> None:
        self._compute = compute
        self._apply = apply
        self.needs_solver = needs_solver

    def compute(self) -> T:
        """Work the result out. A bug comes out as a `CoachError`, and so never ends a game."""
        try:
            return self._compute()
        except (RefusalError, StoppedError):
            raise
        except Exception as error:
            raise CoachError(_describe_bug(error)) from error

    def apply(self, result: T) -> None:
        if self._apply:
            self._apply(result)

    def now(self) -> T:
        """Do both halves on this thread."""
        result = self.compute()
        self.apply(result)
        return result


def without_solver(move: Callable[[], object]) -> SolverTask[None]:
    """Wrap a move that has nothing to work out."""
    return SolverTask(lambda: None, lambda _: move(), needs_solver=False)


def nothing_to_do() -> SolverTask[None]:
    return SolverTask(lambda: None, needs_solver=False)


@contextmanager
def for_at_most(seconds: float) -> Iterator[None]:
    """Abandon the solver's work inside this block once the time is up."""
    late = Event()
    timer = Timer(seconds, late.set)
    timer.daemon = True
    timer.start()
    try:
        with suppress(StoppedError), stopped_by(late):
            yield
    finally:
        timer.cancel()


def _describe_bug(error: Exception) -> str:
    """Say where it happened. The error's own message is left out, since it may hold the secret."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    return f"the coach hit a bug ({type(error).__name__} in {place}), but nothing is lost"
