"""Where a screen can ask to go. The app chooses the screen that it means."""

from typing import Literal, NamedTuple

from ..play.session.runner import GameRunner


class Play(NamedTuple):
    """Show whatever the runner needs next."""

    runner: GameRunner
    where: Literal["alone", "instead", "over"] = "instead"
    """Of the screens that are open."""


class Review(NamedTuple):
    runner: GameRunner


class Steps(NamedTuple):
    """Walk through what a puzzle's clues show, or the guesses before a row."""

    runner: GameRunner
    before: int | None = None


class Statistics(NamedTuple):
    tab: str = "games"
    instead: bool = False
    """Of another tab."""


Route = Play | Review | Steps | Statistics | Literal["back", "help", "options", "history"]


def review_of(runner: GameRunner) -> Route:
    """A puzzle's answers are not graded, so its review is its solution."""
    return Steps(runner) if runner.active.game.given else Review(runner)
