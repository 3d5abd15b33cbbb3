"""Wins, guesses and streaks, for each game and mode."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from ..core.knowledge.facts import LEVELS, Level
from ..core.modes import Mode
from ..core.rules import TRIES, Rules
from ..core.secrets.daily import streaks
from .database import Database
from .records import Row, read_board, write_board
from .rows import good_rows

_COUNTED = "outcome IS NOT NULL AND NOT practice"
_WON_IN = "(outcome = 'won') * guesses"
"""0 for a loss."""


class Kind(NamedTuple):
    """Games that are counted together."""

    rules: Rules
    mode: Mode
    hard: bool
    hints: bool
    level: Level | None = None


class Tally(NamedTuple):
    kind: Kind
    played: int
    streak: int
    best_streak: int
    wins_by_guesses: Counter[int]

    @property
    def won(self) -> int:
        return self.wins_by_guesses.total()

    @property
    def mean(self) -> float | None:
        """Guesses in the games that were won."""
        guesses = sum(guesses * games for guesses, games in self.wins_by_guesses.items())
        return guesses / self.won if self.won else None


def tallies(database: Database, today: date) -> list[Tally]:
    """One for each kind of game, the last played first."""

    def query(connection: Connection) -> list[Tally]:
        groups = connection.execute(f"SELECT DISTINCT board, seat FROM games WHERE {_COUNTED}")
        read = good_rows(groups.fetchall(), lambda row: list(_tallies(connection, row, today)))
        found = [pair for group in read for pair in group]
        return [tally for _, tally in sorted(found, key=lambda pair: pair[0], reverse=True)]

    return database.read(query)


def dailies(database: Database, rules: Rules) -> dict[date, int]:
    """The guesses in which each finished daily was won, or 0."""
    return dict(database.read(lambda connection: _dailies(connection, write_board(rules))))


def recent_puzzles(database: Database, rules: Rules, most: int) -> list[tuple[Level, bool]]:
    """The latest first, each with whether it was solved without a hint."""
    query = f"""SELECT level, outcome = 'won' AND NOT hints FROM games
        WHERE {_COUNTED} AND board = ? AND seat = 'puzzle' ORDER BY sequence DESC"""

    def read(row: Row) -> tuple[Level, bool]:
        return LEVELS[LEVELS.index(row[0])], bool(row[1])

    return database.select(query, read, write_board(rules), most=most)


def reset(database: Database) -> None:
    """Forget finished games. Those of a match still under way stay, for its score alone."""

    def change(connection: Connection) -> None:
        for statement in (
            # Their secrets are known, so they must not count again.
            """INSERT OR IGNORE INTO seen (name) SELECT id FROM games
            WHERE ended IS NOT NULL AND seat IN ('daily', 'challenge', 'puzzle')""",
            "DELETE FROM matches WHERE ended IS NOT NULL",
            """DELETE FROM games WHERE ended IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM matches WHERE matches.id = games.match)""",
            "UPDATE games SET practice = 1, grader = NULL, skill = NULL WHERE ended IS NOT NULL",
            "DELETE FROM mistakes",
        ):
            connection.execute(statement)

    database.write(change)


def _tallies(connection: Connection, group: Row, today: date) -> Iterator[tuple[int, Tally]]:
    """The kinds of one game and mode, each with the place of its last game.

    A game is fetched as one number and counted as one character, since there may be very many.
    """
    rules, mode = read_board(group[0]), Mode(group[1])
    levels = " ".join(f"WHEN '{level}' THEN {4 * n}" for n, level in enumerate(LEVELS, 1))
    variant = f"(hard IS 1) + 2 * (hints IS NOT 0) + CASE level {levels} ELSE 0 END"
    query = f"""SELECT sequence << 9 | ({variant}) << 5 | {_WON_IN} FROM games
        WHERE {_COUNTED} AND board = ? AND seat = ? AND guesses BETWEEN 0 AND {TRIES[-1]}
        ORDER BY sequence"""
    numbers = [number for (number,) in connection.execute(query, group)]
    games = "".join([chr(number & 511) for number in numbers])
    results = {divmod(ord(game), 32): times for game, times in Counter(games).items()}
    # Any loss ends a run, with or without hints or hard mode.
    runs = games.translate({n: chr(n >> 5) if n & 31 else "-" for n in range(512)}).split("-")
    variants = games.translate({n: n >> 5 for n in range(512)})
    for number in {number for number, _ in results}:
        kind = Kind(rules, mode, bool(number & 1), bool(number & 2), (None, *LEVELS)[number >> 2])
        wins = Counter({n: times for (own, n), times in results.items() if own == number and n})
        streak = runs[-1].count(chr(number)), max(run.count(chr(number)) for run in runs)
        if mode is Mode.DAILY:
            streak = streaks({day: bool(n) for day, n in _dailies(connection, group[0])}, today)
        tally = Tally(kind, variants.count(chr(number)), *streak, wins)
        yield numbers[variants.rindex(chr(number))], tally


def _dailies(connection: Connection, board: str) -> list[tuple[date, int]]:
    query = f"SELECT day, {_WON_IN} FROM games WHERE {_COUNTED} AND board = ? AND seat = 'daily'"
    rows = connection.execute(query, [board])
    return list(good_rows(rows, lambda row: (date.fromisoformat(row[0]), int(row[1]))))
