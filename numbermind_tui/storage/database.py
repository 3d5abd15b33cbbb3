"""The file itself: where it is, its versions, and what to do when it cannot be used."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FILE_NAME = "numbermind.sqlite3"

# Step n takes a file from version n to n + 1. Released steps never change: add one instead.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, rules TEXT, seat TEXT, secret BLOB, moves BLOB, notes TEXT,
            day TEXT, match TEXT, practice INTEGER, updated REAL, ended REAL)""",
        "CREATE INDEX games_by_end ON games (ended)",
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, rules TEXT, rounds INTEGER, first TEXT, second TEXT,
            updated REAL, ended REAL)""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
    ),
)

# SQLITE_ERROR here means a missing or clashing table: the SQL itself is fixed.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_LOCK_WAIT_SECONDS = 1.0


class StorageError(Exception):
    """The file cannot be used just now."""


class _DamagedError(Exception):
    pass


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("numbermind-tui", appauthor=False)


class Database:
    """Each operation opens the file anew, so that another copy can replace it in between."""

    def __init__(self, folder: Path | None = None, *, writable: bool = True) -> None:
        self._folder = folder
        self.writable = writable
        self.notices: list[str] = []

    @cached_property
    def path(self) -> Path:
        """In the user's data folder by default, which is slow enough to find only when needed."""
        return (self._folder or data_folder()).absolute() / FILE_NAME

    def read(self, query: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        """Reading never makes the file."""
        return self._run(query, list)

    def write(self, change: Callable[[sqlite3.Connection], None]) -> None:
        """Make a change whole or not at all."""

        def transaction(connection: sqlite3.Connection) -> None:
            connection.execute("BEGIN IMMEDIATE")
            change(connection)
            connection.execute("COMMIT")

        self._run(transaction, None)

    def _run(self, work: Callable[[sqlite3.Connection], T], absent: Callable[[], T] | None) -> T:
        try:
            if absent is None:
                self._create()
            elif not self.path.exists() or not self.path.stat().st_size:
                return absent()
            opened = self.path.stat()
            try:
                return self._connected(work)
            except _DamagedError:
                if not self.writable or not opened.st_size:
                    raise StorageError("the saves file is damaged") from None
                self._set_aside(opened)
                return self._run(work, absent)
        except OSError as error:
            raise StorageError(f"{error.strerror}: {self.path.parent}") from error

    def _connected(self, work: Callable[[sqlite3.Connection], T]) -> T:
        address = f"{self.path.as_uri()}?mode=rw"
        try:
            with closing(
                sqlite3.connect(address, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, uri=True)
            ) as connection:
                connection.text_factory = lambda raw: raw.decode(errors="replace")
                _migrate(connection)
                return work(connection)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise _DamagedError from error
            raise StorageError(str(error)) from error

    def _create(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(mode=0o600)

    def _set_aside(self, damaged: os.stat_result) -> None:
        if not (self.path.exists() and os.path.samestat(damaged, self.path.stat())):
            return  # Another copy got there first.
        names = (self.path.with_name(f"{FILE_NAME}.damaged-{number}") for number in count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        self.notices.append(f"The saves file was damaged. It is set aside as {aside.name}.")


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) < len(MIGRATIONS):
        connection.execute("BEGIN IMMEDIATE")
        # Ask again: another copy may have migrated while this one waited for the lock.
        for step in MIGRATIONS[_version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        connection.execute("COMMIT")


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StorageError("the saves file is from a newer version, and is left untouched")
    if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _DamagedError
    return version
