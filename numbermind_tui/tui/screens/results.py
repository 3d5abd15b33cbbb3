"""How a game ended. Enter is not bound, so a held key cannot dismiss it."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center
from textual.geometry import Size

from ...core.game import Outcome
from ...core.scoring import PLACED
from ...play.coach.practice import Comparison
from ...play.session.runner import GameRunner
from ...play.text import game_text, sharing, standings, statistics_text
from ...storage.progress import Grades
from ..page import bind
from ..routes import Play, review_of
from ..widgets.board import Board, BoardView
from ..widgets.lines import Span, Words, height_of
from ..widgets.tiles import TileRow, code_tiles
from .game import GameScreen


class ResultsScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space", "next_turn", "Next turn"),
        bind("a", "again", "Again"),
        bind("backspace", "undo", "Undo"),
        bind("x", "swap", "Swap roles"),
        bind("v", "review", "Review"),
        bind("e", "share", "Share"),
        bind("f", "challenge", "Challenge", "Challenge a friend"),
        bind("up", "scroll_rows(-1)"),
        bind("down", "scroll_rows(1)"),
    ]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__(runner)
        self._game = self.active.game
        self._grades: Grades | None = None
        self._comparison: Comparison | None = None

    def body(self) -> ComposeResult:
        yield Words(id="verdict")
        yield TileRow()
        yield Words(id="summary")
        yield Center(Board())

    def on_mount(self) -> None:
        if comparison := self.runner.compare():
            self.think(comparison, partial(setattr, self, "_comparison"))
        if self._game.clues and self.runner.mode.facts.graded:
            grades = self.host.services.progress.grade(self.active.record)
            self.think(grades, partial(setattr, self, "_grades"))

    def update(self) -> None:
        game, look, room = self._game, self.host.look, self.room
        self.heading(game_text.title(self.rules), game_text.stage(self.runner))
        won = game.outcome is Outcome.WON
        verdict = Span(standings.verdict(self.runner), "ink-good" if won else "ink-strong")
        summary = self._summary()
        spare = room.height - height_of([[verdict], summary], room.width) - len(self.clues) - 1
        tiles = code_tiles(look, self.rules, game.secret or (), [PLACED * won] * self.rules.length)
        if self.rules.in_play.coloured:
            tiles = [tile._replace(edges="  ") for tile in tiles]
        self.query_one("#verdict", Words).set(verdict)
        self.query_one(TileRow).set(look, tiles * (spare > 0), room.width, large=spare >= 3)
        self.query_one("#summary", Words).set(*summary)
        spare -= len(self.query_one(TileRow).lines)
        gap = int(spare > len(self.clues) * (1 + self.large))  # Once the rows have their room.
        self.query_one("#summary").styles.margin = 0, 0, gap, 0
        spare -= gap
        rows = [row._replace(action="") for row in self.played_rows()]
        view = BoardView(self.rules, rows, len(rows) + self.scrolled, counted=self.counted)
        left = Size(room.width, max(2, spare + len(rows) + 1))
        self.query_one(Board).set(look, view, left, large=self.large)

    def _summary(self) -> list[Span]:
        """Each line has its place from the start, so that nothing moves when the solver answers."""
        game = self._game
        secret = f"The secret was {self.rules.format(game.secret)} · " if game.secret else ""
        grades = self._grades and statistics_text.grades_text(self._grades)
        compared = self._comparison and self._comparison.scores(self.rules)
        lines = [
            Span(secret + self._effort()),
            self.message or Span(grades or " ", "ink-muted"),
            Span(compared or standings.so_far(self.runner), "ink-accent"),
        ]
        return [span for line in lines if line.text for span in (Span("\n"), line)][1:]

    def _effort(self) -> str:
        game = self._game
        if self.runner.mode.facts.computer_guesses:
            game = replace(game, rules=replace(game.rules, hints=0))
        return "gave up after " * (game.outcome is Outcome.GAVE_UP) + game_text.effort(game)

    def label(self, action: str) -> str | None:
        match, mode = self.runner.match_now, self.runner.mode
        if action == "next_turn" and match and match.match.over:
            return "Scoreboard"
        if action == "again" and mode.facts.again is not mode:
            return f"{mode.facts.again.facts.title} game"
        if action == "review" and self._game.given:
            return "Solution"
        return super().label(action)

    def offers(self, action: str) -> bool:
        runner, game = self.runner, self._game
        offered = {
            "next_turn": runner.match,
            "again": not runner.match,
            "undo": self.active.answered,
            "swap": runner.mode.facts.swapped,
            "review": game.rows,
            "share": game.clues,
            "challenge": game.secret,
        }
        return bool(offered.get(action, True))

    def action_next_turn(self) -> None:
        self.runner.next_turn()
        self.go(Play(self.runner))

    def action_again(self) -> None:
        self.runner.again()
        self.go(Play(self.runner, "alone"))

    def action_swap(self) -> None:
        self.runner.swap_roles()
        self.go(Play(self.runner, "alone"))

    def action_undo(self) -> None:
        """A slip in the last answer should not end the game for good."""
        self.active.undo_answer()
        self.go(Play(self.runner))

    def action_review(self) -> None:
        self.think(self.active.reviewable(), lambda _: self.go(review_of(self.runner)), wait=True)

    def action_share(self) -> None:
        from ..dialogs.copied import CopiedDialog

        grid = sharing.grid(self.active.record, self._signs)
        self.ask(CopiedDialog("Share", grid, "It gives nothing away."))

    def action_challenge(self) -> None:
        from ..dialogs.copied import challenge_dialog

        code = self.runner.challenge()
        self.ask(challenge_dialog(sharing.invitation(self.active.record, code, self._signs)))

    @property
    def _signs(self) -> str:
        look = self.host.look
        emoji = sharing.emoji(self.active.record, colour_blind=look.colour_blind)
        return emoji if look.unicode else sharing.LETTERS
