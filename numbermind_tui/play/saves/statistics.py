"""What can be asked about finished games. Each question may raise `UnreadableError`."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ...core.game import Game
from ...core.knowledge.facts import LEVELS, Level
from ...core.rules import Rules
from ...core.secrets.daily import daily_name, streaks
from ...storage import statistics
from ...storage.records import Record
from ...storage.statistics import Tally
from .games import Saves

if TYPE_CHECKING:  # The menu does not wait for the history.
    from ...storage.history import Player, Result, Rivals

_PAGE = 20
_RUN = 2
"""So many puzzles in a row, all solved unaided or none, change the suggested level."""


class Dailies(NamedTuple):
    rules: Rules
    won_in: dict[date, int]
    """0 for a loss."""
    streak: int
    best_streak: int
    today: Record | None
    """If it has been begun."""
    seen: bool
    """Today's was finished before a reset."""


class Statistics:
    def __init__(self, saves: Saves, today: Callable[[], date]) -> None:
        self._saves, self._write_queue, self._today = saves, saves.write_queue, today

    def tallies(self) -> list[Tally]:
        return self._write_queue.read(partial(statistics.tallies, today=self._today()), [])

    def results(self, most: int, before: int | None = None) -> "list[Result]":
        from ...storage import history

        return self._write_queue.read(partial(history.results, most=most, before=before), [])

    def last_to_review(self) -> Record | None:
        """The latest finished game that has guesses to grade."""
        before = None
        while page := self.results(_PAGE, before):
            before = page[-1].sequence
            for record, _, _ in page:
                if isinstance(record.game, Game) and record.game.clues and record.game.secret:
                    return record
        return None

    def players(self) -> "tuple[list[Player], list[Rivals]]":
        from ...storage import history

        return self._write_queue.read(history.players, ([], []))

    def dailies(self, rules: Rules) -> Dailies:
        today = self._today()
        won_in: dict[date, int] = self._write_queue.read(
            partial(statistics.dailies, rules=rules), {}
        )
        runs = streaks({day: bool(guesses) for day, guesses in won_in.items()}, today)
        name = daily_name(rules, today)
        return Dailies(rules, won_in, *runs, self._saves.load(name), self._saves.is_seen(name))

    def next_level(self, rules: Rules) -> Level:
        """The puzzle to try next. It is only a suggestion, so it never raises."""
        recent = self._write_queue.peek(partial(statistics.recent_puzzles, rules=rules, most=_RUN))
        if not recent:
            return LEVELS[0]
        level, solved = recent[0]
        step = (1 if solved else -1) * (recent == [recent[0]] * _RUN)
        return LEVELS[max(0, min(LEVELS.index(level) + step, len(LEVELS) - 1))]

    def reset(self) -> bool:
        return self._write_queue.write(statistics.reset)
