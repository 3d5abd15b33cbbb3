"""A person guesses."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...core.alphabet import Code
from ...core.game import Game
from ...core.knowledge.reasons import clashing, contradicted
from ...core.text import listed
from ...play.session.runner import GameRunner, Phase
from ...play.text import game_text, review_lessons, standings
from ...solver.results import Advice
from ..entry import CodeEntry
from ..page import bind
from ..row import Row
from ..terminal.keys import Key
from ..widgets.lines import Span
from ..widgets.rows import BoardRow, State
from ..widgets.tiles import code_tiles, entry_tiles
from .notes import NotesEditor
from .playing import END, WALK, PlayingScreen
from .typing import TypingScreen

if TYPE_CHECKING:
    from ...play.coach.deduction import Deduction
    from ...play.coach.practice import Comparison

_NOT_IN_NOTES = ("guess", "hint", "notes", "edit", "give_up", "new_game")


class GuessingScreen(PlayingScreen, TypingScreen):
    GUESSER_HAS = "You have"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "guess", "Guess"),
        bind("h", "hint", "Hint", "Help me with the guess"),
        bind("d", "deduce", "Deduce", "Show what can be worked out"),
        bind("n", "notes", "Notes"),
        bind("u", "undo_note", "Undo", "Undo a note", shown=False),
        *WALK,
        *END,
    ]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__(runner)
        self.notes = NotesEditor(self.active, self)
        self._draft = self._fresh = self._pinned_row()
        self._advice: Advice | None = None
        self._hint_in_row = False
        """The hint stands in the row for now, and Down brings the draft back."""
        self._deduction: Deduction | None = None
        self._explained = False
        """Has the deduction had its second press?"""
        self._said: Span | None = None
        """About the last guess. Unlike a refusal, it outlasts the next key."""
        self._unanswered: Code | None = None
        self._enter_held = self._enter_was_last = False

    @cached_property
    def entry(self) -> CodeEntry:
        entry = CodeEntry(self.rules, self.host.keyboard)
        entry.row = self._fresh
        return entry

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self.notes

    def update(self) -> None:
        self._follow_pins()
        look, row = self.host.look, self.entry.row
        state: State = "current" if self.selected is None else ""
        label = "?" * bool(self.active.game.given)
        under_way = [BoardRow(entry_tiles(look, self.rules, row), state=state, label=label)]
        if self._unanswered:
            under_way.insert(0, BoardRow(code_tiles(look, self.rules, self._unanswered)))
        deduction, complaint = self._deduction, self.complaint
        view = self.view(under_way, complaint or self._status())
        if complaint and (deduction or self._advice):  # It was paid for, so nothing hides it.
            view = view._replace(message=[complaint, Span("\n"), self._status()])
        states: dict[int, State] = dict.fromkeys(self._broken_rows(), "wrong")
        states |= dict.fromkeys(deduction.rows if deduction else (), "lit")
        rows = [row._replace(state=states.get(n, row.state)) for n, row in enumerate(view.rows, 1)]
        # A step, or the row that an answer broke, matters more than the last row's sentences.
        instead = deduction or (self._said and self.active.game.given and self.selected is None)
        view = view._replace(rows=rows, explained=None if instead else view.explained)
        lit = (*deduction.facts, *deduction.wrong) if deduction and self._explained else ()
        self.draw(self.notes.dress(view, lit))

    def _broken_rows(self) -> list[int]:
        """In a puzzle, checking the row being typed would give unlimited answers."""
        game = self.active.game
        if game.given:
            return (
                contradicted(self.rules, game.given, game.clues[-1].guess)[:1] if self._said else []
            )
        if not self.host.settings.warn or self.selected is not None:
            return []
        return clashing(self.rules, game.clues, self.entry.row.cells)

    def _status(self) -> Span:
        if deduction := self._deduction:
            more = f"{deduction.nudge} Press d again for the step."
            return Span(deduction.text if self._explained else more, "ink-accent")
        if self.notes.open:
            return Span(self.notes.advice, "ink-muted")
        if advice := self._advice:
            purpose = review_lessons.purpose(self.rules, self.clues, advice)
            text = f"Hint: {self.rules.format(advice.guess)}. {purpose}"
            if self.entry.row.cells != advice.guess:
                text += " Press h to put it in the row."
            return Span(text, "ink-accent")
        if self.active.game.given:
            return self._said or Span("One code fits all these rows. Which?", "ink-muted")
        if broken := self._broken_rows():
            return Span(
                f"This does not fit row{'s' * bool(broken[1:])} {listed(broken)}.", "ink-muted"
            )
        if self.runner.practising:
            return Span("You played a weak guess here. Find a better one.", "ink-muted")
        return self._said or Span(standings.so_far(self.runner), "ink-muted")

    @property
    def _nudged(self) -> bool:
        return bool(self._deduction) and not self._explained

    def label(self, action: str) -> str | None:
        game = self.active.game
        left = f" ({game.hints_left} left)" * bool(game.hints_left)
        labels = {
            "guess": "Answer" if game.given else None,
            "hint": f"Hint{left}",
            "deduce": "Show the step" if self._nudged else "Deduce" + left * bool(game.given),
        }
        return labels.get(action) or super().label(action)

    def offers(self, action: str) -> bool:
        offered = {
            "hint": not (self.active.game.given or self.runner.practising),
            "deduce": not self.runner.practising,
            "undo_note": self.active.can_undo_note,
        }
        in_notes = self.notes.open and action in _NOT_IN_NOTES
        return super().offers(action) and offered.get(action, True) and not in_notes

    def unavailable(self, action: str) -> str | None:
        paid_for = {"hint": bool(self._advice), "deduce": self._nudged}
        return None if paid_for.get(action, True) else self.active.game.no_hint

    def can_walk(self, *, up: bool) -> bool:
        return not self.notes.open and (super().can_walk(up=up) or (self._hint_in_row and not up))

    def before_input(self, key: Key | None) -> None:
        super().before_input(key)
        enter = key == Key("enter")
        self._enter_held, self._enter_was_last = enter and self._enter_was_last, enter

    def need_not_wait(self, key: Key) -> bool:
        return not self.notes.open and super().need_not_wait(key)

    def type(self, character: str) -> None:
        if self.notes.open:
            self.notes.type(self.host.keyboard.meaning(character))
        else:
            super().type(character)

    def paste(self, text: str) -> None:
        super().paste(text)
        self.notes.action_close_notes()

    def action_cycle(self, place: int) -> None:
        self.notes.action_close_notes()
        super().action_cycle(place)

    def action_place(self, symbol: int) -> None:
        self.notes.action_close_notes()
        super().action_place(symbol)

    def action_notes(self) -> None:
        self.set_focus(self.notes)

    def action_note(self, position: int, symbol: int) -> None:
        self.notes.click((position, symbol))

    def action_select(self, row: int | None) -> None:
        if self.selected is None and not self._hint_in_row:
            self._draft = self.entry.row
        self.selected, self._hint_in_row = row, False
        self.entry.row = self._draft if row is None else Row(self.clues[row].guess)

    def action_guess(self) -> None:
        if self._enter_held and self.entry.row is self._fresh:
            return  # This row was filled by pins, or not at all.
        guess = self.entry.code()
        move = self.active.play(guess, refuse_repeats=True)
        self.entry.row, self.selected = self._fresh, None
        self._unanswered = None if move.instant else guess
        self._advice, self._deduction, self._said, self._hint_in_row = None, None, None, False
        self.think(move, self._answered, wait=True, refused=partial(self._take_back, guess))

    def _answered(self, _: object) -> None:
        self._unanswered, game = None, self.active.game
        if not game.given:
            self.reveal()
        elif not game.outcome and game.clues:
            self._said = Span(game_text.wrong_answer(game), "ink-error")
        self.moved()
        if self.runner.phase is Phase.GUESS and (comparison := self.runner.compare()):
            self.think(comparison, partial(self._compared, game))

    def _compared(self, game: Game, comparison: "Comparison") -> None:
        if game.clues == self.active.game.clues:
            lesson = review_lessons.lesson(self.rules, comparison.now)
            self._said = Span(f"{comparison.scores(self.rules)} {lesson}", "ink-accent")

    def _take_back(self, guess: Code) -> None:
        """Another window has changed the game."""
        self.entry.row, self._unanswered = Row(guess), None

    def action_hint(self) -> None:
        """A hint never takes the place of what was typed, unless it is asked for twice."""
        self._deduction = None
        if not self._advice:
            self.think(self.active.hint(), self._show_hint, wait=True)
            return
        if self.selected is None and not self._hint_in_row:
            self._draft = self.entry.row
        self.entry.row, self.selected, self._hint_in_row = Row(self._advice.guess), None, True

    def _show_hint(self, advice: Advice) -> None:
        self._advice = advice
        if self.entry.row == self._fresh or not self.entry.row.filled:
            self.action_hint()
        self.moved()

    def action_deduce(self) -> None:
        """The first press says where to look, and the second what is there."""
        if self._deduction and not self._explained:
            self._explained = True
            self.active.enter(self._deduction)
            self.moved()
        else:
            self._deduction = None
            self.think(self.active.deduce(), self._nudge, wait=True, refused=self._no_step)

    def _no_step(self) -> None:
        """That is news, and no mistake of the player's."""
        self.message = self.message and self.message._replace(style="ink-accent")

    def _nudge(self, deduction: "Deduction") -> None:
        self._deduction, self._explained, self._said = deduction, False, None
        self.active.note(lambda notes: notes.with_facts(deduction.marked))
        self.moved()

    def action_undo_note(self) -> None:
        self.active.undo_note()
        if self._explained:
            self._deduction = None

    def action_copies(self, symbol: int) -> None:
        self.notes.cycle_copies(symbol)

    def _pinned_row(self) -> Row:
        return Row.from_pins(self.active.record.notes.row(self.rules.length))

    def _follow_pins(self) -> None:
        """New pins go into the row at once, unless something has been typed there."""
        if (pinned := self._pinned_row()) != self._fresh:
            untouched, self._fresh = self.entry.row == self._fresh, pinned
            if untouched:
                self.entry.row = pinned
