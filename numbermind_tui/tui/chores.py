"""What waits until the player is idle: late saves, freeing memory, and grading older games."""

import gc
from contextlib import suppress
from functools import partial

from ..core.errors import RefusalError
from ..play.session.background import Job
from ..play.tasks import SolverTask
from ..storage.progress import Grades
from .host import Host
from .page import Page

IDLE_SECONDS = 1.0
_SHOWN_EVERY = 25
"""Games. A screen rereads the saves for each showing."""


class Chores:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._job: Job[Grades] | None = None
        self._idle = False
        self._unshown = 0

    def interrupt(self) -> None:
        """Grading shares the interpreter with drawing, so a key ends it. It starts again later."""
        self._idle = False
        if self._job:
            self._job.stopped.set()

    def tick(self) -> None:
        self._host.services.write_queue.catch_up()
        self._host.tell_notices()
        if self._idle and gc.get_count()[2] > 1:
            gc.collect()  # Now, so that it is not needed in the middle of a key.
        if self._idle and not self._job:
            self._grade_next()
        self._idle = True

    def _grade_next(self) -> None:
        host, question = self._host, None
        with suppress(RefusalError):
            question = host.services.progress.next_to_grade()
        if self._unshown and (not question or self._unshown >= _SHOWN_EVERY):
            self._unshown = 0
            if isinstance(host.screen, Page):
                host.screen.graded()
                host.screen.show()
        if question:
            self._job = job = host.background.submit(question.ask)
            deliver = partial(self._deliver, question, job)
            job.future.add_done_callback(lambda _: host.call_later(deliver))

    def _deliver(self, question: SolverTask[Grades], job: Job[Grades]) -> None:
        self._job = None
        if not job.stopped.is_set():
            question.apply(job.future.result())
            self._unshown += 1
            self._grade_next()
