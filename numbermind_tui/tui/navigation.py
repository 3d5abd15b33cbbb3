"""The messages by which a screen asks to move on. The app chooses the screen that follows."""

from dataclasses import dataclass
from typing import Any

from textual.message import Message
from textual.screen import Screen

from ..core.rules import Rules
from ..core.scoring import Clue
from ..play.session.runner import GameRunner


@dataclass
class StartGame(Message):
    """Close everything but the menu, and show what the runner needs next."""

    runner: GameRunner


@dataclass
class ContinueGame(Message):
    """Replace a screen with what the runner needs next, so that Escape cannot return to it."""

    runner: GameRunner
    finished_screen: Screen[Any]


@dataclass
class VisitGame(Message):
    """Show a game over the present screen, to which Escape returns."""

    runner: GameRunner


@dataclass
class ShowReview(Message):
    runner: GameRunner


@dataclass
class ShowSteps(Message):
    """Walk through all that can be worked out from some clues."""

    rules: Rules
    clues: tuple[Clue, ...]
    heading: str


@dataclass
class ShowCourse(Message):
    """Open Learn at the lesson with this name, or else at what there is to do next."""

    lesson_name: str | None = None


@dataclass
class ShowDrills(Message):
    lesson_name: str


class SettingsChanged(Message):
    """The player has changed an option, so every open screen must be drawn again."""


class GamesGraded(Message, bubble=False):
    """The app tells the screen on top that earlier games have been graded in the background."""
