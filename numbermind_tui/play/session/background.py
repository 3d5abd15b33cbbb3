"""A thread for the solver. A standard executor, like Textual's workers, would hold up the exit."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Event, Thread, Timer
from typing import Any, Generic, TypeVar

from ...solver.cancelling import StoppedError, checkpoint, stopped_by

T = TypeVar("T")

_GRACE_SECONDS = 0.4


class Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self.future: Future[T] = Future()
        self.stopped = Event()
        """Set this to abandon the work at its next checkpoint."""

    def run(self) -> None:
        try:
            with stopped_by(self.stopped):
                checkpoint()
                result = self._work()
        except Exception as error:
            self.future.set_exception(error)
        else:
            self.future.set_result(result)


@contextmanager
def for_at_most(seconds: float) -> Iterator[None]:
    """The solver's work inside is abandoned once the time is up."""
    late = Event()
    timer = Timer(seconds, late.set)
    timer.daemon = True
    timer.start()
    try:
        with suppress(StoppedError), stopped_by(late):
            yield
    finally:
        timer.cancel()


class Background:
    """Jobs run in order, once it is started."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._unfinished: set[Job[Any]] = set()
        self._thread = Thread(target=self._work, name="solver", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(self, work: Callable[[], T]) -> Job[T]:
        job = Job(work)
        self._unfinished.add(job)
        self._queue.put(job)
        return job

    def stop(self) -> None:
        for job in self._unfinished.copy():
            job.stopped.set()
        self._queue.put(None)
        if self._thread.is_alive():
            # NumPy can abort if the interpreter ends under it, so give it a moment.
            self._thread.join(_GRACE_SECONDS)

    def _work(self) -> None:
        while job := self._queue.get():
            job.run()
            self._unfinished.discard(job)
