"""The file itself: where it is, and what to do when it cannot be used."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from ..core.text import counted
from . import schema
from .records import Row
from .rows import SQLITE_FAILS, connect, good_rows

T = TypeVar("T")

FILE_NAME = "numbermind.sqlite3"
A_MOMENT = 0.05
"""The seconds for which a key may wait on another program's lock."""

_BAD_FILE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_NOT_THE_FILE = (
    *_LOCKED,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


class StorageError(Exception):
    """The file cannot be used just now."""


class _DamagedError(Exception):
    pass


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("numbermind-tui", appauthor=False)


class Database:
    """Each operation opens the file anew, so that another copy can replace it in between."""

    def __init__(
        self, folder: Path | None = None, *, writable: bool = True, patience: float = A_MOMENT
    ) -> None:
        self._folder = folder
        self.writable = writable
        self.notices: list[str] = []
        self._patience = patience
        self._waited_in_vain = False

    @contextmanager
    def waiting(self, seconds: float) -> Iterator[None]:
        """Wait this long for another program's lock, until the block ends."""
        usual = self._patience
        self._patience, self._waited_in_vain = seconds, False
        try:
            yield
        finally:
            self._patience, self._waited_in_vain = usual, False

    @property
    def patience(self) -> float:
        """The seconds for which the next operation waits for a lock."""
        return 0 if self._waited_in_vain else self._patience

    @cached_property
    def path(self) -> Path:
        """In the user's data folder by default, which is slow enough to find only when needed."""
        return (self._folder or data_folder()).absolute() / FILE_NAME

    def read(self, query: Callable[[Connection], list[T]]) -> list[T]:
        """Reading never makes the file."""
        return self._run(query, list)

    def select(
        self, query: str, read: Callable[[Row], T], *values: object, most: int | None = None
    ) -> list[T]:
        """The rows that hold up."""
        return self.read(lambda c: list(islice(good_rows(c.execute(query, values), read), most)))

    def write(self, change: Callable[[Connection], object]) -> None:
        """Make a change whole or not at all."""

        def transaction(connection: Connection) -> None:
            connection.execute("BEGIN IMMEDIATE")
            change(connection)
            connection.execute("COMMIT")

        self._run(transaction, None)

    def _run(self, work: Callable[[Connection], T], absent: Callable[[], T] | None) -> T:
        try:
            if absent is None:
                self._create()
            elif not self.path.exists() or not self.path.stat().st_size:
                return absent()
            opened = self.path.stat()
            try:
                return self._connected(work, reading=absent is not None)
            except _DamagedError:
                if not self.writable or not opened.st_size:
                    raise StorageError("the saves file is damaged") from None
                self._set_aside(opened)
                return self._run(work, absent)
        except OSError as error:
            raise StorageError(f"{error.strerror}: {self.path.parent}") from error

    def _connected(self, work: Callable[[Connection], T], *, reading: bool) -> T:
        try:
            with closing(connect(self.path, self.patience)) as connection:
                if not _outdated(connection) or self._migrated(connection, reading=reading):
                    result = work(connection)
                else:
                    with closing(connect(":memory:")) as copy:
                        _copy(connection, copy)
                        schema.migrate(copy)
                        result = work(copy)
        except SQLITE_FAILS as error:
            if _code(error) in _LOCKED:
                self._waited_in_vain = True  # One wait is enough: the lock may be held for long.
                raise StorageError("another program is holding the saves file") from error
            if self._is_damage(error):
                raise _DamagedError from error
            raise StorageError(str(error)) from error
        if not reading:
            self._waited_in_vain = False
        return result

    def _migrated(self, connection: Connection, *, reading: bool) -> bool:
        """An older file that cannot be changed can still be read, by way of a copy."""
        try:
            if self.writable:
                schema.migrate(connection)
        except sqlite3.Error as error:
            if not (reading and _code(error) in _NOT_THE_FILE) or self._is_damage(error):
                raise
            connection.rollback()
            return False
        return self.writable

    def _is_damage(self, error: Exception) -> bool:
        """Any other error may be a mistake in our SQL, so SQLite is asked about the file."""
        if _code(error) == sqlite3.SQLITE_READONLY:
            with self.path.open("rb") as file:
                # The header's byte for this is 1 or 2. With any other, SQLite will only read.
                return file.read(19)[18:] > b"\2"
        if _code(error) in (*_BAD_FILE, *_NOT_THE_FILE):
            return _code(error) in _BAD_FILE
        try:
            connection = connect(self.path, self.patience)
        except sqlite3.Error:
            return False  # Opening reads nothing, so this says nothing of the contents.
        try:
            with closing(connection):
                return not schema.is_whole(connection)
        except SQLITE_FAILS as again:
            return _code(again) not in _NOT_THE_FILE

    def _create(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(mode=0o600)

    def _set_aside(self, damaged: os.stat_result) -> None:
        if not (self.path.exists() and os.path.samestat(damaged, self.path.stat())):
            return  # Another copy got there first.
        names = (self.path.with_name(f"{FILE_NAME}.damaged-{number}") for number in count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        from .salvage import salvage

        carried = [0]
        try:
            self.write(lambda fresh: carried.append(salvage(aside, fresh)))
        finally:
            self.notices.append(
                f"The saves file was damaged. It is set aside as {aside.name}, "
                f"and {counted(carried[-1], 'game')} could be carried over."
            )


def _outdated(connection: Connection) -> bool:
    version = schema.version(connection)
    if version > len(schema.MIGRATIONS):
        raise StorageError("the saves file is from a newer version, and is left untouched")
    if version < 1:
        # Both in one statement: another copy may be making the tables just now.
        query = "SELECT 1 FROM sqlite_master, pragma_user_version WHERE user_version < 1"
        if connection.execute(query).fetchone():
            raise _DamagedError
    return version < len(schema.MIGRATIONS)


def _copy(source: Connection, target: Connection) -> None:
    # Take the read lock first: `backup` would wait for it without end.
    source.execute("BEGIN")
    source.execute("SELECT 1 FROM sqlite_master").fetchall()
    source.backup(target)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
