"""Saving and finding games and matches."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import Any, TypeVar

from ..core.match import Match
from .database import Database
from .records import (
    BAD_ROW,
    GAME_COLUMNS,
    MatchRecord,
    Record,
    game_row,
    read_game,
    read_rules,
    read_time,
    write_rules,
)

T = TypeVar("T")


class ConflictError(Exception):
    """Another copy of the program has changed this game. `stored` is how it stands."""

    def __init__(self, stored: Record) -> None:
        super().__init__("the game has moved on")
        self.stored = stored


def save_game(database: Database, record: Record, base: Record) -> None:
    """Replace `base` with `record`, unless something else stands in its place."""

    def change(connection: Connection) -> None:
        for stored in _games(connection, "id = ?", record.id):
            if (stored.game, stored.notes) != (base.game, base.notes):
                raise ConflictError(stored)
        row = game_row(record)
        places = ", ".join("?" * len(row))
        connection.execute(f"REPLACE INTO games ({GAME_COLUMNS}) VALUES ({places})", row)

    database.write(change)


def load_game(database: Database, name: str) -> Record | None:
    return next(iter(database.read(lambda c: _games(c, "id = ?", name))), None)


def unfinished_games(database: Database) -> list[Record]:
    games = database.read(lambda c: _games(c, "ended IS NULL AND match IS NULL"))
    return [record for record in games if not record.game.outcome]


def save_match(database: Database, record: MatchRecord) -> None:
    match = record.match
    ended = record.updated if match.over else None
    row = record.id, write_rules(match.rules), match.rounds, *match.names, record.updated, ended

    def change(connection: Connection) -> None:
        connection.execute("REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    database.write(change)


def unfinished_matches(database: Database) -> list[MatchRecord]:
    """Without their games."""

    def read(row: tuple[Any, ...]) -> MatchRecord:
        name, rules, rounds, first, second, updated = row
        match = Match(read_rules(rules), int(rounds), (first, second))
        return MatchRecord(name, match, read_time(updated))

    query = "SELECT id, rules, rounds, first, second, updated FROM matches WHERE ended IS NULL"
    return select(database, query, read)


def select(database: Database, query: str, read: Callable[[tuple[Any, ...]], T]) -> list[T]:
    return database.read(lambda connection: _good_rows(connection.execute(query), read))


def _good_rows(rows: Iterable[tuple[Any, ...]], read: Callable[[tuple[Any, ...]], T]) -> list[T]:
    """One bad row does not hide the others."""
    found = []
    for row in rows:
        try:
            found.append(read(row))
        except BAD_ROW:
            continue
    return found


def _games(connection: Connection, where: str, *values: str) -> list[Record]:
    rows = connection.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE {where}", values)
    return _good_rows(rows, read_game)
