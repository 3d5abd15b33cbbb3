"""The computer guesses, and the player gives the answers."""

from contextlib import suppress
from functools import cached_property, partial
from typing import ClassVar

from textual.binding import BindingType

from ...core.errors import CodeError
from ...core.knowledge.reasons import peg_names, peg_words
from ...core.scoring import Clue, Pegs
from ...core.text import sentence
from ...play.session.runner import GameRunner
from ...play.text import game_text
from ...solver.errors import ContradictionError
from ...solver.results import Advice
from ..entry import MARKS, CodeEntry, MarksEntry, PegsEntry, answer_entry
from ..page import bind
from ..row import Row
from ..widgets.board import BoardView
from ..widgets.lines import Span
from ..widgets.rows import BoardRow
from ..widgets.tiles import EMPTY, Tile, code_tiles, entry_tiles, mark_tile
from .playing import END, WALK, PlayingScreen
from .typing import TypingScreen


class AnsweringScreen(PlayingScreen, TypingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "answer", "Answer"),
        bind("tab", "switch", "Change its guess"),
        *WALK,
        *END,
    ]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__(runner)
        self._answer = answer_entry(self.rules)
        self._draft = Row.empty(self.rules.length), self._answer
        self._kept_guess: Row | None = None
        """The guess to go back to, while another is being typed."""
        self._proposal: Advice | ContradictionError | None = None

    @cached_property
    def _guess(self) -> CodeEntry:
        return CodeEntry(self.rules, self.host.keyboard)

    @property
    def entry(self) -> CodeEntry | MarksEntry | PegsEntry:
        return self._guess if self._kept_guess else self._answer

    @property
    def _wrong_rows(self) -> tuple[int, ...]:
        return self._proposal.rows if isinstance(self._proposal, ContradictionError) else ()

    def on_mount(self) -> None:
        self._ask()

    def update(self) -> None:
        row = self._row_being_answered()
        view = self.view([row] if self.selected is None else [], None)
        rows = list(view.rows)
        if self.selected is not None:
            rows[self.selected] = row._replace(state="selected")
        for number in self._wrong_rows:
            rows[number - 1] = rows[number - 1]._replace(state="wrong")
        said = [span for span in (self.complaint or self._status(), self._prompt()) if span]
        message = [said[0], *(span._replace(text=f"\n{span.text}") for span in said[1:])]
        view = view._replace(rows=rows, explained=None, message=message)
        self.draw(view if self._kept_guess else self._with_keys(view))

    def _row_being_answered(self) -> BoardRow:
        look, guess, answer = self.host.look, self._guess.row, self._answer
        if self._kept_guess:
            return BoardRow(entry_tiles(look, self.rules, guess), state="current")
        if isinstance(answer, PegsEntry):
            tiles = code_tiles(look, self.rules, guess.filled) or [EMPTY] * self.rules.length
            pegs = Pegs(0, 0)
            with suppress(CodeError):
                pegs = Pegs((read := answer.feedback()).placed, read.misplaced)
            typed = [Span(" "), Span(f" {answer.text[-12:]}_ ", "tile-entry")]
            return BoardRow(tiles, pending=Clue(guess.filled, pegs), beside=typed, state="current")
        marks = [None if cell is None else MARKS[cell] for cell in answer.row.cells]
        tiles = code_tiles(look, self.rules, guess.filled, marks) or [EMPTY] * self.rules.length
        tiles = [tile._replace(action=f"cycle({place})") for place, tile in enumerate(tiles)]
        typed = [
            Span(mark or "·_"[place == answer.row.cursor], _mark_style(answer.row, place))
            for place, mark in enumerate(marks)
        ]
        return BoardRow(tiles, beside=typed, state="current")

    def _with_keys(self, view: BoardView) -> BoardView:
        """The palette says what each key means."""
        if isinstance(self._answer, PegsEntry):
            tiles = [Tile("●", "black-peg"), Tile("○", "white-peg"), Tile("0", "plain")]
            names = (*self.rules.in_play.peg_names, "none")
        else:
            tiles = [mark_tile(self.host.look, mark, mark) for mark in MARKS]
            names = ("placed", "misplaced", "absent")
        keys = [tile._replace(action=f"place({sign})") for sign, tile in enumerate(tiles)]
        return view._replace(palette=keys, names=names)

    def _prompt(self) -> Span:
        if self._kept_guess:
            return Span("Type the guess that you played instead.")
        if isinstance(self._answer, MarksEntry):
            return Span("Mark each place: g well placed, y badly placed, - absent.")
        with suppress(CodeError):
            return Span(f"Read as {peg_words(self.rules, self._answer.feedback())}.")
        return Span("Type how many {}, then how many {}, as in 1 2.".format(*peg_names(self.rules)))

    def _status(self) -> Span | None:
        proposal = self._proposal
        if isinstance(proposal, ContradictionError):
            return Span(f"{sentence(str(proposal))}. Correct one.", "ink-error")
        if self.selected is not None:
            return Span(f"Type the right answer to guess {self.selected + 1}.", "ink-accent")
        if proposal and proposal.guess == self._guess.row.cells:
            return Span(game_text.reason(self.rules, proposal), "ink-accent")
        return None

    def label(self, action: str) -> str | None:
        changing = {"answer": "Use this guess", "switch": "Answer it", "back": "Back"}
        labels = changing if self._kept_guess else {"walk(-1)": "Correct"}
        return labels.get(action) or super().label(action)

    def can_walk(self, *, up: bool) -> bool:
        # After a contradiction there is no next guess to go down to.
        stuck = self._wrong_rows and not up and self.current == len(self.active.game.clues) - 1
        return not (self._kept_guess or stuck) and super().can_walk(up=up)

    def action_select(self, row: int | None) -> None:
        if self.selected is None:
            self._draft = self._kept_guess or self._guess.row, self._answer
        self.selected, self._kept_guess = row, None
        if row is None:
            self._guess.row, self._answer = self._draft
        else:
            guess, feedback = self.active.game.clues[row]
            self._guess.row, self._answer = Row(guess), answer_entry(self.rules, feedback)

    def action_switch(self) -> None:
        if self._kept_guess:
            self._guess.code()
        self._guess.row = Row(self._guess.row.cells)
        self._kept_guess = None if self._kept_guess else self._guess.row

    def action_back(self) -> None:
        if self._kept_guess:
            self._guess.row, self._kept_guess = self._kept_guess, None
        else:
            super().action_back()

    def action_answer(self) -> None:
        if self._kept_guess:
            self.action_switch()
            return
        feedback = self._answer.feedback()
        move = self.active.answer(Clue(self._guess.code(), feedback), self.selected)
        # What is typed while the solver checks this answer belongs to the next.
        given, self._answer = self._answer, answer_entry(self.rules)
        self.think(
            move, self._answered, wait=True, refused=partial(setattr, self, "_answer", given)
        )

    def _answered(self, _: object) -> None:
        typed_ahead = self._answer
        if self.selected is None:
            self._guess.edit("ctrl+u")
        else:
            self.action_select(None)
        if typed_ahead.begun:
            self._answer = typed_ahead
        if self.active.game.outcome:
            self.moved()
        else:
            self._ask()

    def _ask(self) -> None:
        previous, self._proposal = self._proposal, None
        self.think(self.active.proposal(), partial(self._propose, previous), wait=True)

    def _propose(self, previous: object, proposal: Advice | ContradictionError) -> None:
        self._proposal = proposal
        if isinstance(proposal, ContradictionError):
            ahead = self._answer if self._answer.begun and not self._guess.row.ready else None
            if ahead:
                self._answer = answer_entry(self.rules)
            self.action_select(proposal.rows[-1] - 1)
            self._answer = ahead or self._answer
            return
        # After a correction, a guess that the player chose or has begun to answer must stay.
        own = not isinstance(previous, Advice) or previous.guess != self._guess.row.cells
        if not (self._guess.row.ready and (own or self._draft[1].begun)):
            self._guess.row = Row(proposal.guess)


def _mark_style(row: Row, place: int) -> str:
    return "tile-surplus" if row.surplus else "tile-cursor" if place == row.cursor else "tile-entry"
