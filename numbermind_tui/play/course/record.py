"""What is kept of the course: each lesson's progress, and what is to come back."""

from collections.abc import Callable
from functools import partial

from ...core.game import Outcome
from ...core.modes import Mode
from ...storage import course
from ...storage.course import LessonProgress, Revisit
from ...storage.records import Record
from ..saves.write_queue import WriteQueue

LOST_PUZZLES = "lost-puzzles"
"""A lost puzzle is stored under this name, where a missed drill has its lesson's."""

AGAIN = "/again"
"""A lost puzzle is played again under its own id with this added."""


class CourseRecord:
    """Changes are also remembered here, so the course goes on while the saves cannot be written."""

    def __init__(self, write_queue: WriteQueue, clock: Callable[[], float]) -> None:
        self._write_queue, self._clock = write_queue, clock
        self._unsaved_lessons: dict[str, LessonProgress] = {}
        self._unsaved_revisits: dict[Revisit, bool] = {}
        """Each has a due time of 0, and is true if it was added or false if it was removed."""

    def lessons(self) -> dict[str, LessonProgress]:
        """Return the progress of each lesson that has been begun, by its name."""
        self._forget_what_is_saved()
        return (self._write_queue.peek(course.load_lessons) or {}) | self._unsaved_lessons

    def keep_lesson(self, name: str, progress: LessonProgress) -> None:
        self._unsaved_lessons[name] = progress
        change = partial(course.save_lesson, name=name, progress=progress)
        self._write_queue.keep(("lesson", name), change)

    def revisits(self, lesson: str) -> list[Revisit]:
        """Return what is to come back in a lesson, the longest waiting first."""
        self._forget_what_is_saved()
        stored = self._write_queue.peek(course.load_revisits) or []
        waiting = {revisit._replace(due=0): True for revisit in stored} | self._unsaved_revisits
        return [revisit for revisit in waiting if waiting[revisit] and revisit.lesson == lesson]

    def add_revisit(self, lesson: str, seed: int | None = None, puzzle: str | None = None) -> None:
        revisit = Revisit(lesson, 0, seed, puzzle)
        self._unsaved_revisits[revisit] = True
        change = partial(course.save_revisit, revisit=revisit._replace(due=self._clock()))
        self._write_queue.keep(revisit, change)

    def remove_revisit(
        self, lesson: str, seed: int | None = None, puzzle: str | None = None
    ) -> None:
        revisit = Revisit(lesson, 0, seed, puzzle)
        self._unsaved_revisits[revisit] = False
        self._write_queue.keep(revisit, partial(course.remove_revisit, revisit=revisit))

    def note_ending(self, record: Record) -> None:
        """Have a puzzle come back for as long as it is lost or given up."""
        if record.mode is not Mode.PUZZLE:
            return
        if record.id.endswith(AGAIN):
            self.remove_revisit(LOST_PUZZLES, puzzle=record.id.removesuffix(AGAIN))
        if record.game.outcome is not Outcome.WON:
            self.add_revisit(LOST_PUZZLES, puzzle=record.id)

    def _forget_what_is_saved(self) -> None:
        """Once the file is up to date it is the truth, since another window may change it too."""
        if self._write_queue.up_to_date:
            self._unsaved_lessons.clear()
            self._unsaved_revisits.clear()
