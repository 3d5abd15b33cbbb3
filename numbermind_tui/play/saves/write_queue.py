"""The saves file as play sees it. Whatever happens to the file, the game goes on."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar, cast

from ...core.errors import RefusalError
from ...storage.database import Database, StorageError

T = TypeVar("T")
Change = Callable[[Database], None]

PATIENT_SECONDS = 5.0
"""A command waits this long for a lock when no key press is waiting for an answer."""
_LAST_CHANCE_SECONDS = 1.0


class UnreadableError(RefusalError):
    """There may be saved games, but they cannot be seen just now."""


class WriteQueue:
    """A change that cannot be written waits in memory. Without a database, every change does."""

    def __init__(self, database: Database | None) -> None:
        self._database = database
        # The list is shared, so that the database's own notices come in order with ours.
        self._notices = database.notices if database else []
        self._waiting: dict[object, Change] = {}
        self._trouble: str | None = None

    @property
    def saving(self) -> bool:
        return self._database is not None and self._database.writable

    @property
    def up_to_date(self) -> bool:
        return self.saving and not self._waiting

    def patiently(self, seconds: float = PATIENT_SECONDS) -> AbstractContextManager[None]:
        """Inside this block, wait some seconds for another program's lock instead of a moment.

        A lock that outlasts the wait is not waited for again, however much the block reads.
        """
        if self._database is None:
            return nullcontext()
        return self._database.waiting(seconds)

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def notices(self) -> list[str]:
        """Return what the player has not yet been told, and forget it."""
        untold = list(self._notices)
        self._notices.clear()
        return untold

    def read(self, query: Callable[[Database], T], nothing: Any) -> T:
        """Read something that will be shown, or return `nothing` if there is no database.

        A failure raises `UnreadableError`, so that it is never shown as "no games yet".
        """
        self.catch_up()
        if self._database is None:
            return cast(T, nothing)
        try:
            return query(self._database)
        except StorageError as error:
            raise UnreadableError(f"cannot read your games: {error}") from None

    def peek(self, query: Callable[[Database], T]) -> T | None:
        """Read something that play can do without. A failure warns the player and returns None."""
        if self._database is None:
            return None
        try:
            return query(self._database)
        except StorageError as error:
            self._warn(error)
            return None

    def write(self, change: Change) -> bool:
        """Try the write once. Return False on failure, without queuing it."""
        if self._database is None or not self.saving:
            return False
        try:
            change(self._database)
        except StorageError as error:
            self._warn(error)
            return False
        return True

    def keep(self, key: object, change: Change) -> None:
        """Write a change as soon as possible. It replaces any that waits under the same key."""
        self._waiting.pop(key, None)
        self._waiting[key] = change
        self.catch_up()

    def catch_up(self) -> None:
        """Write the waiting changes in order, and stop at the first that fails."""
        for key, change in list(self._waiting.items()):
            if not self.write(change):
                return
            del self._waiting[key]
            if self._trouble and not self._waiting:
                self._trouble = None
                self.tell("Everything is saved now.")

    def close(self) -> str | None:
        """Try once more, with a longer wait. If a change is lost, return a sentence saying why."""
        with self.patiently(_LAST_CHANCE_SECONDS):
            self.catch_up()
        if self.saving and self._waiting:
            return f"Not saved: {self._trouble}."
        return None

    def _warn(self, error: StorageError) -> None:
        if not self._trouble:
            self.tell(f"Not saving: {error}. It will be tried again.")
        self._trouble = str(error)
