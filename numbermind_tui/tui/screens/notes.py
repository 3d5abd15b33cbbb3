"""Editing the notes. The board draws them; this takes the focus, and so the keys."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from ...core.errors import IllegalMoveError
from ...core.knowledge.facts import Fact
from ...core.knowledge.notes import Cell, Notes
from ...play.session.active_game import ActiveGame
from ..page import bind
from ..widgets.board import BoardView, with_notes
from ..widgets.notes import NotesView
from .playing import PlayingScreen


class NotesEditor(Widget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space", "cross", "Cross out"),
        bind("enter", "pin", "Pin"),
        bind("n,escape", "close_notes", "Board"),
        bind("plus,equals_sign", "copies", "Copies", "Note how many copies there are"),
        bind("u", "undo", "Undo"),
        bind("h", "fill", "Fill in (a hint)"),
        bind("ctrl+u", "clear", "Clear"),
        bind("left,shift+tab", "move(-1,0)"),
        bind("right,tab", "move(1,0)"),
        bind("up", "move(0,-1)"),
        bind("down", "move(0,1)"),
    ]

    def __init__(self, active: ActiveGame, page: PlayingScreen) -> None:
        super().__init__()
        self._active, self._rules, self._page = active, active.rules, page
        self._cursor: Cell = 0, 0

    @property
    def open(self) -> bool:
        return self._page.focused is self

    @property
    def advice(self) -> str:
        position, symbol = self._cursor
        where = f"Position {position + 1}, {self._rules.noun} {self._rules.name(symbol)}."
        return f"{where} Arrows move. Typing a {self._rules.noun} crosses it out."

    def dress(self, view: BoardView, lit: tuple[Fact, ...]) -> BoardView:
        """Without the free notes, they show once there is something in them."""
        notes, host = self._active.notes, self._page.host
        if not (self.open or any(notes) or host.settings.auto_notes):
            return view
        return with_notes(
            host.look, view, NotesView(notes, self._cursor if self.open else None, lit)
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        game = self._active.game
        if action == "undo":
            return self._active.can_undo_note
        return not (action == "fill" and (game.no_hint or game.given))

    def type(self, character: str) -> None:
        self._edit(Notes.cross, (self._cursor[0], self._rules.in_play.symbol(character)))

    def click(self, cell: Cell) -> None:
        self._edit(Notes.cycle, cell)

    def action_move(self, across: int, down: int) -> None:
        position, symbol = self._cursor
        last = self._rules.symbols - 1
        self._cursor = (position + across) % self._rules.length, max(0, min(symbol + down, last))

    def action_cross(self) -> None:
        self._edit(Notes.cross, self._cursor)

    def action_pin(self) -> None:
        self._edit(Notes.pin, self._cursor)

    def action_clear(self) -> None:
        self._change(lambda _: Notes())

    def action_copies(self) -> None:
        self.cycle_copies(self._cursor[1])

    def cycle_copies(self, symbol: int) -> None:
        """Past what the rows already state, so that each press shows."""
        self._cursor = self._cursor[0], symbol
        own, free = self._active.record.notes, self._active.free_notes.facts
        shown = own.with_facts(free).copies(symbol)
        for _ in range(2 * self._rules.length + 1):
            own = own.cycle_copies(symbol, self._rules)
            now = own.with_facts(free).copies(symbol)
            if now != shown and own.copies(symbol) in (now, (0, None)):
                break
        else:
            raise IllegalMoveError(f"the copies of {self._rules.name(symbol)} are already known")
        self._change(lambda _: own)

    def action_undo(self) -> None:
        self._active.undo_note()

    def action_fill(self) -> None:
        self._page.think(self._active.fill_notes(), self._page.moved, wait=True)

    def action_close_notes(self) -> None:
        self._page.set_focus(None)

    def _edit(self, edit: Callable[[Notes, Cell], Notes], cell: Cell) -> None:
        self._cursor = cell
        free = self._active.free_notes
        pin = dict(free.pinned).get(cell[0])
        if pin is not None or cell in free.crossed:
            holds = f"not {self._rules.name(cell[1])}" if pin is None else self._rules.name(pin)
            raise IllegalMoveError(f"it is already known that position {cell[0] + 1} is {holds}")
        self._change(lambda notes: edit(notes, cell))

    def _change(self, edit: Callable[[Notes], Notes]) -> None:
        self._active.note(edit)
        self._page.moved()
