"""A practised guess, beside the one that was played then."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center
from textual.geometry import Size

from ...play.coach.practice import Comparison
from ...play.session.runner import GameRunner
from ...play.text import game_text, review_lessons
from ..page import bind
from ..routes import Play
from ..widgets.board import Board, BoardView
from ..widgets.guesses import Guess, guess_lines
from ..widgets.lines import Lines, Span, Words
from .game import GameScreen

_UNDER_THE_BOARD = 9


class GradeScreen(GameScreen):
    # Not Enter: held over from the guess, it would skip the grade.
    BINDINGS: ClassVar[list[BindingType]] = [bind("space", "next", "Next position")]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__(runner)
        self._comparison: Comparison | None = None

    def body(self) -> ComposeResult:
        yield Words(id="verdict")
        yield Center(Board())
        yield Center(Lines(id="guesses"))
        yield Center(Words(id="lesson"))

    def on_mount(self) -> None:
        if question := self.runner.compare():
            self.think(question, partial(setattr, self, "_comparison"), wait=True)

    def update(self) -> None:
        (width, height), look, comparison = self.room, self.host.look, self._comparison
        self.heading(game_text.title(self.rules), game_text.stage(self.runner))
        rows = [row._replace(action="") for row in self.played_rows()]
        view = BoardView(self.rules, rows, len(rows) + self.scrolled, counted=self.counted)
        room = Size(width, max(2, height - _UNDER_THE_BOARD - 3 * self.roomy))
        self.query_one(Board).set(look, view, room, large=self.large)
        if not comparison:
            return
        now, then = comparison
        verdict = Span(comparison.verdict, "ink-good" if comparison.well_played else "ink-strong")
        self.query_one("#verdict", Words).set(self.message or verdict)
        guesses = [
            Guess("Now", now.clue.guess, now.skill),
            Guess("Then", then.clue.guess, then.skill),
            Guess("Solver", now.best, 100),
        ]
        lines = guess_lines(look, self.rules, guesses, width - 2)
        self.query_one("#guesses", Lines).set_lines(lines)
        self.query_one("#lesson", Words).set(Span(review_lessons.lesson(self.rules, now)))

    def action_next(self) -> None:
        self.runner.next_exercise()
        self.go(Play(self.runner))
