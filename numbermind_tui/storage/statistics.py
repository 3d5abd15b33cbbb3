"""Wins, guesses and streaks, for each game and mode."""

from collections import Counter
from dataclasses import dataclass, field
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
"""A puzzle that the player brought is stored with no outcome, so it is left out too."""


class Kind(NamedTuple):
    """Games of one kind are counted together."""

    rules: Rules
    mode: Mode
    hard: bool
    hints: bool
    level: Level | None = None


@dataclass
class GameStats:
    kind: Kind
    played: int = 0
    played_with_hints: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_guesses: Counter[int] = field(default_factory=Counter)

    @property
    def won(self) -> int:
        return self.wins_by_guesses.total()

    @property
    def mean(self) -> float | None:
        """Return the mean number of guesses in the games that were won, if any was."""
        if not self.won:
            return None
        return sum(guesses * games for guesses, games in self.wins_by_guesses.items()) / self.won


_Variant = tuple[bool, bool, Level | None]
"""Within one board and mode, the rows differ by hard mode, hints and level."""


class _Counted(NamedTuple):
    """`last_played` is the place of the latest of these games in the order of all games."""

    last_played: int
    stats: GameStats


def game_stats(database: Database, today: date, *, hints_apart: bool = True) -> list[GameStats]:
    """Return the figures for each kind of game, the last played first.

    Unless `hints_apart` is set, a game with hints is counted with its like that had none.
    """

    def count_all(connection: Connection) -> list[_Counted]:
        query = f"SELECT DISTINCT board, seat FROM games WHERE {_COUNTED}"
        groups = good_rows(
            connection.execute(query).fetchall(),
            lambda row: _count_game_and_mode(connection, row[0], row[1], hints_apart),
        )
        return [counted for group in groups for counted in group]

    in_order = sorted(database.read(count_all), key=lambda counted: counted.last_played)
    all_stats = [counted.stats for counted in reversed(in_order)]
    for stats in all_stats:
        if stats.kind.mode is Mode.DAILY:
            won_in = dailies(database, stats.kind.rules)
            stats.streak, stats.best_streak = daily_streaks(won_in, today)
    return all_stats


def _count_game_and_mode(
    connection: Connection, board: str, seat: str, hints_apart: bool
) -> list[_Counted]:
    """Count the games of one board and mode.

    There may be very many, so the rules are read once and each game is only a few plain values.
    """
    rules, mode = read_board(board), Mode(seat)
    query = f"""SELECT sequence, hard IS 1, hints > 0, level, outcome = 'won', guesses FROM games
        WHERE {_COUNTED} AND board = ? AND seat = ? AND guesses BETWEEN 0 AND {TRIES[-1]}
        AND typeof(sequence) = 'integer' ORDER BY sequence"""
    by_variant: dict[_Variant, GameStats] = {}
    last_played: dict[_Variant, int] = {}
    for sequence, hard, hinted, level, won, guesses in connection.execute(query, [board, seat]):
        if level is not None and level not in LEVELS:
            continue  # The row is damaged.
        in_hinted_row = bool(hinted) and hints_apart
        variant = hard, in_hinted_row, level
        if variant not in by_variant:
            by_variant[variant] = GameStats(Kind(rules, mode, bool(hard), in_hinted_row, level))
        stats = by_variant[variant]
        last_played[variant] = sequence
        stats.played += 1
        if hinted:
            stats.played_with_hints += 1
        if won:
            stats.wins_by_guesses[int(guesses)] += 1
            stats.streak += 1
            if stats.streak > stats.best_streak:
                stats.best_streak = stats.streak
        else:
            # A loss ends every streak of its game and mode, or a hint could be used to save one.
            for ended in by_variant.values():
                ended.streak = 0
    return [_Counted(last_played[variant], stats) for variant, stats in by_variant.items()]


def dailies(database: Database, rules: Rules) -> dict[date, int]:
    """Return the number of guesses in which each finished daily was won, or 0 for a loss."""
    query = f"""SELECT day, outcome, guesses FROM games
        WHERE {_COUNTED} AND board = ? AND seat = 'daily'"""

    def read(row: Row) -> tuple[date, int]:
        day, outcome, guesses = row
        return date.fromisoformat(day), int(guesses) if outcome == "won" else 0

    return dict(database.select(query, read, write_board(rules)))


def daily_streaks(won_in: dict[date, int], today: date) -> tuple[int, int]:
    """Return the current and the best streak in what `dailies` returned."""
    return streaks({day: guesses > 0 for day, guesses in won_in.items()}, today)


def recent_puzzles(database: Database, rules: Rules, most: int) -> list[tuple[Level, bool]]:
    """Return each puzzle's level and whether it was solved without a hint, the latest first."""
    query = f"""SELECT level, outcome, hints FROM games
        WHERE {_COUNTED} AND board = ? AND seat = 'puzzle' ORDER BY sequence DESC"""

    def read(row: Row) -> tuple[Level, bool]:
        level, outcome, hints = row
        if level not in LEVELS:
            raise ValueError("the puzzle's level is damaged")
        return level, outcome == "won" and not hints

    return database.select(query, read, write_board(rules), most=most)


def reset(database: Database) -> None:
    """Delete the finished games and their grades.

    A match under way still needs its games for its score, and the course needs the lost puzzles
    that are to come back. Those stay, but as practice, so that they count for nothing.
    """
    statements = (
        # The secrets of these games are known, so playing one again must not count.
        """INSERT OR IGNORE INTO seen (name) SELECT id FROM games
            WHERE ended IS NOT NULL AND seat IN ('daily', 'challenge', 'puzzle')""",
        "DELETE FROM matches WHERE ended IS NOT NULL",
        """DELETE FROM games WHERE ended IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM matches WHERE matches.id = games.match)
            AND NOT EXISTS (SELECT 1 FROM revisits WHERE revisits.puzzle = games.id)""",
        """UPDATE games SET practice = 1, grader = NULL, skill = NULL, luck = NULL
            WHERE ended IS NOT NULL""",
        # A puzzle with no place in the order of games is left out of the history.
        "UPDATE games SET sequence = NULL WHERE ended IS NOT NULL AND match IS NULL",
        "DELETE FROM mistakes",
    )

    def change(connection: Connection) -> None:
        for statement in statements:
            connection.execute(statement)

    database.write(change)
