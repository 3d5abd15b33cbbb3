"""What the boards of a game under way share: guessing, watching and answering."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult

from ...core.knowledge.reasons import best_marks
from ...core.text import counted
from ...play.session.runner import GameRunner, Phase
from ...play.text import game_text
from ..page import bind
from ..routes import Play
from ..terminal.keys import Key
from ..widgets.board import Board, BoardView
from ..widgets.lines import Span
from ..widgets.palette import palette_tiles
from ..widgets.rows import BoardRow
from ..widgets.title_bar import pips
from .game import GameScreen

_REVEAL_SECONDS = 0.03

# Each screen lists these after its own, which matter more in the footer.
WALK = [bind("up", "walk(-1)", "Earlier"), bind("down", "walk(1)", "Next")]
END = [bind("ctrl+g", "give_up", "Give up"), bind("ctrl+n", "new_game", "New", "New game")]


class PlayingScreen(GameScreen):
    GUESSER_HAS: ClassVar[str] = "It has"

    def __init__(self, runner: GameRunner) -> None:
        super().__init__(runner)
        self.selected: int | None = None
        """An earlier row, from 0."""
        self._revealed: int | None = None

    @property
    def current(self) -> int:
        """The selected row, or else the one to be played next."""
        return len(self.clues) if self.selected is None else self.selected

    def body(self) -> ComposeResult:
        yield Board()

    def view(self, under_way: Sequence[BoardRow], message: Span | None) -> BoardView:
        look, rules, clues = self.host.look, self.rules, self.clues
        rows = self.played_rows(None if look.shapes else self._revealed)
        if self.selected is not None:
            rows[self.selected] = rows[self.selected]._replace(state="selected")
        one_more = self.active.game.given or self.runner.practising
        tries = len(rows) + 1 if one_more else rules.tries
        rows = [*rows, *under_way][:tries]
        return BoardView(
            rules,
            rows,
            self.current + self.scrolled,
            unused=tries - len(rows),
            counted=self.counted,
            explained=clues[min(self.current, len(clues) - 1)] if clues else None,
            message=[message] if message and message.text else (),
            palette=palette_tiles(look, rules, best_marks(clues)),
            names=rules.in_play.names if rules.in_play.coloured else (),
        )

    def draw(self, view: BoardView) -> None:
        game = self.active.game
        left = game.tries_left
        tries = Span(f"{self.GUESSER_HAS} {counted(left, 'try', 'tries')}")
        status = [*pips(left, game.tries), tries]
        if self.runner.practising:
            status = [Span("This was the last try")] * (left == 1)
        self.heading(game_text.title(self.rules), game_text.stage(self.runner), status)
        self.query_one(Board).set(self.host.look, view, self.room, large=self.large)

    def moved(self, _: object = None) -> None:
        """Call after any move, which may have ended the game."""
        if self.active.game.outcome or self.runner.phase is Phase.GRADE:
            self.go(Play(self.runner))

    def reveal(self, tiles: int = 0) -> None:
        """Turn the last row's tiles over one by one. Its text is there from the start."""
        running = self.app.animation_level == "full" and tiles < self.rules.length
        idle, self._revealed = self._revealed is None, tiles if running else None
        if running and (idle or tiles):
            self.set_timer(_REVEAL_SECONDS, lambda: self.reveal((self._revealed or 0) + 1))
        if tiles:
            self.show()

    def before_input(self, key: Key | None) -> None:
        super().before_input(key)
        if not (key and key.name.startswith("page")):
            self.scrolled = 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "walk":
            return self.can_walk(up=parameters == (-1,))
        return super().check_action(action, parameters)

    def can_walk(self, *, up: bool) -> bool:
        return self.current > 0 if up else self.selected is not None

    def offers(self, action: str) -> bool:
        if self.runner.practising:
            return action not in ("new_game", "give_up")
        return not (action == "new_game" and self.runner.match)

    def action_walk(self, by: int) -> None:
        """Up and Down go through the earlier rows as through a shell's history."""
        row = self.current + by
        self.action_select(row if row < len(self.clues) else None)

    def action_select(self, row: int | None) -> None:
        self.selected = row

    def action_give_up(self) -> None:
        shows = "shows the secret and " * (self.active.game.secret is not None)
        whose = " for the computer" * self.runner.mode.facts.computer_guesses
        self._confirm(
            "Give up",
            f"This {shows}counts as a loss{whose}.",
            lambda: self.think(self.active.resign(), self.moved, wait=True),
        )

    def action_new_game(self) -> None:
        def again() -> None:
            self.runner.again()
            self.go(Play(self.runner, "alone"))

        self._confirm("New game", "This one will wait in the menu.", again)

    def _confirm(self, title: str, text: str, action: Callable[[], None]) -> None:
        from ..dialogs.confirm import ConfirmDialog

        if self.clues:
            self.ask(ConfirmDialog(title, text), lambda _: action())
        else:
            action()
