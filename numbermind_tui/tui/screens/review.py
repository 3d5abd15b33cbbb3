"""The review: it opens at once, and fills in a row at a time."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.geometry import Size

from ... import solver
from ...core.game import Game
from ...play.session.runner import GameRunner
from ...play.tasks import SolverTask
from ...play.text import game_text, review_lessons, review_text
from ...solver.results import GradedGuess
from ..page import bind
from ..routes import Play, Steps
from ..widgets.board import Board, BoardView
from ..widgets.guesses import Guess, guess_lines, skill_ink
from ..widgets.histogram import Bar, Histogram, log_share
from ..widgets.lines import Line, Lines, Span, Words, height_of, resize
from .game import GameScreen

_WIDEST, _CHART, _CHART_LINES = 110, 33, 4


class ReviewScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up", "walk(-1)"),
        bind("down", "walk(1)", "Next guess"),
        bind("a", "retry", "Try again"),
        bind("d", "steps", "Steps", "Show what could be worked out here"),
    ]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__(runner)
        self._game = self.active.game
        self._graded: list[GradedGuess] = []
        self._baseline: Game | None = None
        self._row = 0

    def body(self) -> ComposeResult:
        yield Words(id="verdict")
        yield Center(Board())
        with Center(), VerticalGroup(id="panel"):
            yield Words(id="lesson")
            yield HorizontalGroup(Lines(id="better"), Histogram())

    def on_mount(self) -> None:
        game = self._game
        for row in range(len(game.clues)):
            grade = partial(solver.graded, self.rules, game.clues, row)
            self.think(SolverTask(grade), self._graded.append)
        if game.secret:
            baseline = partial(solver.solvers_game, self.rules, game.secret)
            self.think(SolverTask(baseline), partial(setattr, self, "_baseline"))

    @property
    def _width(self) -> int:
        return min(self.room.width - 2, _WIDEST)

    @property
    def _panel_height(self) -> int:
        """Enough for any row's lesson, so that walking through them moves nothing."""
        tallest = max((height_of([self._lesson(g)], self._width) for g in self._graded), default=0)
        return min(max(tallest, 2) + _CHART_LINES + 1, self.room.height * 2 // 3)

    @property
    def roomy(self) -> bool:
        return self.room.height - self._panel_height > 2 * len(self._game.clues) + 2

    def update(self) -> None:
        width, height, look = self._width, self.room.height, self.host.look
        done, total = len(self._graded), len(self._game.clues)
        status = "~ estimate" * any(graded.estimated for graded in self._graded)
        if self._baseline and width >= 2 * _CHART + 10:
            status = f"{review_text.solvers_result(self._baseline)}  {status}".strip()
        status = status if done == total else f"Thinking… {done}/{total}"
        self.heading("Review", game_text.title(self.rules), [Span(status, "ink-muted")])
        self.query_one("#verdict", Words).set(self.message or Span(self._verdict(), "ink-strong"))
        panel = self._panel_height
        rows = [
            row._replace(
                beside=self._grade(number), state="selected" if number == self._row else ""
            )
            for number, row in enumerate(self.played_rows())
        ]
        view = BoardView(
            self.rules, rows, self._row, counted=self.counted, heading="grade   skill luck"
        )
        self.query_one(Board).set(
            look, view, Size(width, height - panel - 2 - self.roomy), large=self.large
        )
        resize(self.query_one("#panel"), width, panel)
        graded = self._graded[self._row] if self._row < done else None
        self._show_lesson(graded, width)

    def _verdict(self) -> str:
        if len(self._graded) < len(self._game.clues):
            return " "
        return review_text.overall(self._game, self._graded)

    def _grade(self, row: int) -> Line:
        if row >= len(self._graded):
            return [Span(f"{'…':>15}{'':5}", "ink-muted")]
        graded = self._graded[row]
        skill, luck = (review_text.score_text(n, graded) for n in (graded.skill, graded.luck))
        grade = f"  {review_lessons.grade_word(graded.skill):<7}{skill:>6}"
        return [Span(grade, skill_ink(graded.skill)), Span(f"{luck:>5}", "ink-muted")]

    def _lesson(self, graded: GradedGuess) -> Line:
        few = review_text.few_codes(self.rules, graded)
        return [
            Span(review_lessons.lesson(self.rules, graded)),
            Span(" Press d for the steps." * graded.deducible, "ink-accent"),
            Span(f"\n{few}" if few else "", "ink-muted"),
        ]

    def _show_lesson(self, graded: GradedGuess | None, width: int) -> None:
        chart, better = self.query_one(Histogram), self.query_one("#better", Lines)
        chart.display = bool(graded) and width >= 2 * _CHART + 10
        if not graded:
            self.query_one("#lesson", Words).set(Span("…", "ink-muted"))
            better.set_lines([])
            return
        self.query_one("#lesson", Words).set(*self._lesson(graded))
        guesses = [Guess("Solver", graded.best)]
        if graded.mended and graded.mended != graded.best:
            guesses.insert(0, Guess("Mended", graded.mended))
        room = width - (_CHART + 2) * chart.display
        better.set_lines(guess_lines(self.host.look, self.rules, guesses, room), room)
        most, solvers = self.rules.secret_count, max(1, round(graded.best_merits.average))
        bars = [
            Bar(label, log_share(codes, most), f"{codes:,}", ink)
            for label, codes, ink in (
                ("before", graded.before, "ink-muted"),
                ("after", graded.after, "ink-accent"),
                ("solver mean", solvers, "ink-placed"),
            )
        ]
        chart.set(f"Codes at guess {self._row + 1}, log scale", bars, _CHART)

    def label(self, action: str) -> str | None:
        return f"Try again from guess {self._row + 1}" if action == "retry" else None

    def offers(self, action: str) -> bool:
        return bool({"retry": self._game.secret, "steps": self._row}.get(action, True))

    def action_walk(self, by: int) -> None:
        self._row = max(0, min(self._row + by, len(self._game.clues) - 1))

    def action_scroll_rows(self, by: int) -> None:
        self.action_walk(by)

    def action_select(self, row: int) -> None:
        self._row = row

    def action_steps(self) -> None:
        self.go(Steps(self.runner, self._row))

    def action_retry(self) -> None:
        self.go(Play(self.runner.retry(self._row), "over"))
