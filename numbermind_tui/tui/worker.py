"""The thread on which the solver thinks."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

_GRACE_SECONDS = 0.4


class Worker:
    """Jobs run in order. Unlike Textual's workers, this one cannot hold up the exit."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._stopped = False
        self._thread = Thread(target=self._work, name="solver", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def add(self, job: Callable[[], object]) -> None:
        self._jobs.put(job)

    def stop(self) -> None:
        self._stopped = True
        self._jobs.put(None)
        if self._thread.is_alive():
            # NumPy can abort if the interpreter ends under it, so give it a moment.
            self._thread.join(_GRACE_SECONDS)

    def _work(self) -> None:
        while (job := self._jobs.get()) and not self._stopped:
            job()
