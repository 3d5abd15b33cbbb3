"""Walking through the reasoning on the board, a step at a time."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...core.knowledge.notes import Notes
from ...core.scoring import Clue
from ...play.coach.deduction import Deduction, ending, walk_through
from ...play.session.runner import GameRunner
from ...play.tasks import SolverTask
from ...play.text import game_text
from ..page import bind
from ..widgets.board import Board, BoardView, with_notes
from ..widgets.lines import Span
from ..widgets.notes import NotesView
from ..widgets.palette import palette_tiles
from .game import GameScreen


class StepsScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space,right,down,d", "forward", "Next step"),
        bind("left,up,backspace", "backward", "Step back"),
    ]

    def __init__(self, runner: GameRunner, before: int | None) -> None:
        super().__init__(runner)
        self._before = before
        self._steps: list[Deduction] = []
        self._at = 0

    @property
    def clues(self) -> tuple[Clue, ...]:
        return super().clues[: self._before]

    @property
    def counted(self) -> bool:
        return False

    def body(self) -> ComposeResult:
        yield Board()

    def on_mount(self) -> None:
        def ask() -> list[Deduction]:
            steps = walk_through(self.rules, self.clues)
            return [*steps, Deduction((), "", ending(self.rules, self.clues, steps))]

        self.think(SolverTask(ask), partial(setattr, self, "_steps"), wait=True)

    def update(self) -> None:
        look, taken = self.host.look, self._steps[: self._at + 1]
        step = taken[-1] if taken else Deduction((), "", " ")
        total = len(self._steps) - 1
        status = [Span(f"Step {self._at + 1} of {total}")] * (self._at < total)
        where = f"Before guess {self._before + 1}" if self._before else "Solution"
        self.heading(game_text.title(self.rules), where, status)
        rows = [
            row._replace(action="", state="lit" if number in step.rows else "")
            for number, row in enumerate(self.played_rows(), 1)
        ]
        view = BoardView(
            self.rules,
            rows,
            (step.rows[0] - 1 if step.rows else len(rows)) + self.scrolled,
            message=[self.message or Span(step.text, "ink-text" if step.facts else "ink-good")],
            palette=palette_tiles(look, self.rules, {}, action=""),
        )
        notes = Notes().with_facts(fact for earlier in taken for fact in earlier.facts)
        view = with_notes(look, view, NotesView(notes, lit=step.facts))
        self.query_one(Board).set(look, view, self.room, large=self.large)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        possible = {"forward": self._at < len(self._steps) - 1, "backward": self._at > 0}
        return possible.get(action, True) or None

    def action_forward(self) -> None:
        self._at += 1

    def action_backward(self) -> None:
        self._at -= 1
