"""The saves file as play sees it. Whatever happens to it, the game goes on."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from ...core.errors import RefusalError
from ...storage.database import Database, StorageError

T = TypeVar("T")
Change = Callable[[Database], None]

_LAST_CHANCE_SECONDS = 1.0


class UnreadableError(RefusalError):
    """There may be saved games, but they cannot be seen just now."""


class WriteQueue:
    """What cannot be written waits in memory. Without a database, all of it does."""

    def __init__(self, database: Database | None) -> None:
        self._database = database
        self._notices = database.notices if database else []
        self._waiting: dict[object, Change] = {}
        self._trouble: str | None = None

    @property
    def saving(self) -> bool:
        return bool(self._database and self._database.writable)

    @property
    def up_to_date(self) -> bool:
        return self.saving and not self._waiting

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def notices(self) -> list[str]:
        """What the player has not yet been told."""
        told, self._notices[:] = list(self._notices), []
        return told

    def read(self, query: Callable[[Database], T], nothing: Any) -> T:
        """For what is shown. Raises `UnreadableError`, which is not "nothing there"."""
        self.catch_up()
        try:
            return query(self._database) if self._database else cast(T, nothing)
        except StorageError as error:
            raise UnreadableError(f"cannot read your games: {error}") from None

    def peek(self, query: Callable[[Database], T]) -> T | None:
        """For what play can do without."""
        try:
            return query(self._database) if self._database else None
        except StorageError as error:
            self._warn(error)
            return None

    def write(self, change: Change) -> bool:
        """Now or not at all."""
        if not (self._database and self.saving):
            return False
        try:
            change(self._database)
        except StorageError as error:
            self._warn(error)
            return False
        return True

    def keep(self, key: object, change: Change) -> None:
        """Now, or else when it becomes possible. It replaces what waits under the same key."""
        self._waiting.pop(key, None)
        self._waiting[key] = change
        self.catch_up()

    def catch_up(self) -> None:
        for key, change in list(self._waiting.items()):
            if not self.write(change):
                return
            del self._waiting[key]
            if self._trouble and not self._waiting:
                self._trouble = None
                self.tell("Everything is saved now.")

    def close(self) -> str | None:
        """One last try, with a longer wait. Returns why something is lost, if it is."""
        if self._database and self.saving and self._waiting:
            self._database.patience = _LAST_CHANCE_SECONDS
            self.catch_up()
            if self._waiting:
                return f"Not saved: {self._trouble}."
        return None

    def _warn(self, error: StorageError) -> None:
        if not self._trouble:
            self.tell(f"Not saving: {error}. It will be tried again.")
        self._trouble = str(error)
