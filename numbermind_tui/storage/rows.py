"""Opening a file, putting rows into it, and reading those that are not damaged."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from .records import BAD_ROW, Record, Row, game_row

T = TypeVar("T")

SQLITE_FAILS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
"""Besides its own errors, `sqlite3` raises UnicodeDecodeError when its message quotes damaged
bytes, and MemoryError when a damaged row claims to be enormous."""


def connect(path: Path | str, patience: float = 0) -> Connection:
    # The file is opened by its path, because SQLite refuses the URI of a network folder.
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def put(connection: Connection, table: str, row: Mapping[str, Any]) -> None:
    """Insert a row, replacing any that has the same key."""
    places = ", ".join(f":{column}" for column in row)
    connection.execute(f"REPLACE INTO {table} ({', '.join(row)}) VALUES ({places})", row)


def put_game(connection: Connection, record: Record) -> None:
    """Save a game as the latest. A counter gives the order, since a clock can be set back."""
    # The bound passes over a damaged value, whether it is a huge number or text.
    query = "SELECT max(sequence) FROM games WHERE sequence < 1e15"
    (latest,) = connection.execute(query).fetchone()
    sequence = int(latest) + 1 if isinstance(latest, int | float) else 1
    put(connection, "games", game_row(record) | {"sequence": sequence})


def good_rows(rows: Iterable[Row], read: Callable[[Row], T]) -> Iterator[T]:
    """Yield what `read` makes of each row, so that one bad row does not hide the others."""
    for row in rows:
        try:
            yield read(row)
        except BAD_ROW:
            continue
