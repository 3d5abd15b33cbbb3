"""Wins, guesses and streaks, for each game and mode."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from ..core.knowledge.facts import LEVELS, Level
from ..core.modes import Mode
from ..core.rules import TRIES, Rules
from ..core.secrets.daily import streaks
from .database import Database
from .records import Row, read_board, read_level, write_board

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


class _FinishedGame(NamedTuple):
    kind: Kind
    won_in: int | None


def game_stats(database: Database, today: date, *, hints_apart: bool = True) -> list[GameStats]:
    """Return the figures for each kind of game, the last played first.

    Unless `hints_apart` is set, a game with hints is counted with its like that had none.
    """
    query = f"""SELECT board, seat, hard, hints, level, outcome, guesses FROM games
        WHERE {_COUNTED} AND guesses BETWEEN 0 AND {TRIES[-1]} ORDER BY sequence"""
    all_stats = _count(database.select(query, _read_finished_game), hints_apart)
    for stats in all_stats:
        if stats.kind.mode is Mode.DAILY:
            won_in = dailies(database, stats.kind.rules)
            stats.streak, stats.best_streak = daily_streaks(won_in, today)
    return all_stats


def _count(games: Sequence[_FinishedGame], hints_apart: bool) -> list[GameStats]:
    """Count games that come oldest first."""
    by_kind: dict[Kind, GameStats] = {}
    on_a_streak: dict[tuple[Rules, Mode], list[GameStats]] = defaultdict(list)
    for game in games:
        kind = game.kind if hints_apart else game.kind._replace(hints=False)
        # Taking a kind out and putting it back leaves the kinds in the order of their last games.
        stats = by_kind.pop(kind, None) or GameStats(kind)
        by_kind[kind] = stats
        stats.played += 1
        if game.kind.hints:
            stats.played_with_hints += 1
        if game.won_in is None:
            # A loss ends every streak of its game and mode, or a hint could be used to save one.
            for ended in on_a_streak.pop((kind.rules, kind.mode), []):
                ended.streak = 0
        else:
            if stats.streak == 0:
                on_a_streak[kind.rules, kind.mode].append(stats)
            stats.streak += 1
            stats.best_streak = max(stats.best_streak, stats.streak)
            stats.wins_by_guesses[game.won_in] += 1
    return list(reversed(by_kind.values()))


def _read_finished_game(row: Row) -> _FinishedGame:
    board, mode, hard, hints, level, outcome, guesses = row
    kind = Kind(read_board(board), Mode(mode), bool(hard), bool(hints), read_level(level))
    return _FinishedGame(kind, int(guesses) if outcome == "won" else None)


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
