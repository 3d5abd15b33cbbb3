"""One game being played: every move is checked, then saved, then shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, TypeVar

from ... import solver
from ...core.alphabet import Code
from ...core.errors import IllegalMoveError
from ...core.game import Game, Outcome
from ...core.knowledge.notes import Notes, Proof
from ...core.knowledge.reasons import peg_words
from ...core.knowledge.stated import stated
from ...core.modes import Mode
from ...core.rules import Rules
from ...core.scoring import Clue, Marks, tidied, wins
from ...solver.errors import ContradictionError
from ...solver.results import Advice
from ...storage.records import Record
from ...storage.store import ConflictError
from ..saves.games import Saves
from ..saves.preferences import Preferences
from ..tasks import SolverTask, at_once

if TYPE_CHECKING:
    from ..coach.deduction import Deduction

T = TypeVar("T")


class ActiveGame:
    """A move that may need the solver is returned as a `SolverTask`, and made when that is."""

    def __init__(
        self, record: Record, saves: Saves, preferences: Preferences, clock: Callable[[], float]
    ) -> None:
        self.record = record
        self._saves, self._preferences, self._clock = saves, preferences, clock
        self._earlier_notes: list[Notes] = []
        self.answered = False
        """Was the last move an answer given here, which may have been a slip?"""

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def mode(self) -> Mode:
        return self.record.mode

    def save(self) -> None:
        self._change(lambda record: record)

    def rename(self, names: tuple[str, str]) -> None:
        self._change(lambda record: record._replace(names=names))

    def catch_up(self) -> None:
        """Take in what another window has done to this game."""
        if stored := self._saves.changed_elsewhere(self.record):
            self._adopt(stored)

    # A person guesses.

    def play(self, guess: Code, *, refuse_repeats: bool = False) -> SolverTask[Any]:
        """Raises at once if the guess is refused."""
        seen = len(self.game.clues)
        self.catch_up()
        earlier = [clue.guess for clue in self.game.clues]
        if self.game.outcome or guess in earlier[seen:]:
            return at_once(lambda: None)  # The other window has played it already.
        if (refuse_repeats or self.game.given) and guess in earlier:
            what = "answer" if self.game.given else "guess"
            raise IllegalMoveError(f"you already tried that, as {what} {earlier.index(guess) + 1}")
        self.game.check(guess)
        if self.game.secret is not None:
            return at_once(partial(self.guess, guess))
        return self._dodging(
            lambda game: game.guess(guess, solver.devious_answer(game.rules, game.clues, guess))
        )

    def guess(self, guess: Code) -> None:
        """Play against a known secret."""
        self._move(lambda game: game.guess(guess))

    def resign(self) -> SolverTask[Any]:
        self.catch_up()
        if self.game.outcome:
            return at_once(lambda: None)
        if self.mode.facts.secret == "dodged":
            return self._dodging(Game.give_up)
        return at_once(self.give_up)

    def give_up(self) -> None:
        self.answered = False
        self._move(Game.give_up)

    def _dodging(self, move: Callable[[Game], Game]) -> SolverTask[Game]:
        def ask(game: Game) -> Game:
            game = move(game)
            if game.outcome:  # Only now does the devious opponent commit to a secret.
                return replace(game, secret=solver.example(game.rules, game.clues))
            return game

        return self._question(ask, lambda game: self._move(lambda _: game))

    # Hints and notes.

    def hint(self) -> SolverTask[Advice]:
        if self.game.given:
            raise IllegalMoveError("in a puzzle the solver's guess is the answer: ask for a step")
        return self._help(_advice)

    def deduce(self) -> "SolverTask[Deduction]":
        """It costs a hint, unless there is nothing to deduce. `enter` then notes it for free."""
        from ..coach.deduction import next_deduction

        self.catch_up()
        notes = self.notes
        return self._help(lambda game: next_deduction(game.rules, game.rows, notes))

    def enter(self, deduction: "Deduction") -> None:
        self.note(deduction.entered)

    def fill_notes(self) -> SolverTask[Proof]:
        """Enter all that the clues prove. It costs a hint, unless it adds nothing."""

        def ask(game: Game) -> Proof:
            proof = solver.proof(game.rules, game.rows)
            if notes.with_facts(proof.facts(game.rules)) == notes:
                raise IllegalMoveError("the clues prove nothing more, so no hint is spent")
            return proof

        if self.game.given:
            raise IllegalMoveError("in a puzzle the clues prove the answer: ask for a step")
        self.catch_up()
        notes = self.notes
        return self._help(
            ask, lambda proof: self.note(lambda n: n.with_facts(proof.facts(self.rules)))
        )

    def _help(
        self, ask: Callable[[Game], T], then: Callable[[T], object] = lambda _: None
    ) -> SolverTask[T]:
        def apply(answer: T) -> None:
            self._move(Game.take_hint)
            then(answer)

        self.catch_up()
        self.game.take_hint()
        return self._question(ask, apply)

    @property
    def free_notes(self) -> Notes:
        """They are never stored, so the option can be switched off again."""
        on = self._preferences.settings.auto_notes
        return _with_stated(Notes(), self.rules, self.game.rows) if on else Notes()

    @property
    def notes(self) -> Notes:
        """As they are shown: the player's own, and the free ones."""
        own, on = self.record.notes, self._preferences.settings.auto_notes
        return _with_stated(own, self.rules, self.game.rows) if on else own

    def note(self, edit: Callable[[Notes], Notes]) -> None:
        self.catch_up()
        if edit(before := self.record.notes) != before and not self.game.outcome:
            self._change(lambda record: record._replace(notes=edit(record.notes)))
            self._earlier_notes.append(before)

    @property
    def can_undo_note(self) -> bool:
        return bool(self._earlier_notes)

    def undo_note(self) -> None:
        if not self._earlier_notes:
            raise IllegalMoveError("there is no note to undo")
        notes = self._earlier_notes.pop()
        self._change(lambda record: record._replace(notes=notes))

    # The computer guesses.

    def computers_move(self) -> SolverTask[Advice]:
        """Against a typed secret."""
        self.catch_up()
        return self._question(_advice, lambda advice: self.guess(advice.guess))

    def proposal(self) -> SolverTask[Advice | ContradictionError]:
        """What it would guess next, or why the player's answers leave it nothing to guess."""

        def ask(game: Game) -> Advice | ContradictionError:
            try:
                return _advice(game)
            except ContradictionError as contradiction:
                return contradiction

        return SolverTask(partial(ask, self.game))

    def answer(self, clue: Clue, row: int | None = None) -> SolverTask[Game]:
        """The player's answer to the computer, or a correction of the one in `row`, from 0."""
        clue = tidied(clue)

        def ask(game: Game) -> Game:
            if not solver.count(game.rules, [clue]):
                said = clue.feedback
                told = said if isinstance(said, Marks) else peg_words(game.rules, said)
                raise IllegalMoveError(f"{told} cannot be true: no code gives that answer")
            if row is None:
                game = game.guess(*clue)
            else:
                clues = [*game.clues[:row], clue, *game.clues[row + 1 :]]
                game = replace(game, moves=tuple(clues[: row + 1] if wins(clue) else clues))
            if game.outcome:
                # A wrong answer can be put right while the game lasts, so it must not end on one.
                solver.example(game.rules, game.clues)
            return replace(game, secret=clue.guess) if game.outcome is Outcome.WON else game

        def apply(game: Game) -> None:
            self._move(lambda _: game)
            self.answered = True

        return self._question(ask, apply)

    def reviewable(self) -> SolverTask[Any]:
        """Answers that were given up on may still contradict each other."""
        if not self.game.rows:
            raise IllegalMoveError("there are no guesses to review")
        check = partial(solver.example, self.rules, self.game.clues)
        return at_once(lambda: None) if self.game.secret else SolverTask(check)

    def undo_answer(self) -> None:
        if not self.game.clues:
            raise IllegalMoveError("there is no answer to undo")
        self._move(lambda game: Game(game.rules, None, game.clues[:-1]))

    # Saving.

    def _question(self, ask: Callable[[Game], T], apply: Callable[[T], object]) -> SolverTask[T]:
        """A question about the game as it stands, whose answer is of no use for any other."""
        asked = self.game

        def apply_unless_stale(answer: T) -> None:
            self.catch_up()
            if self.game == asked:
                apply(answer)
            elif not self.game.outcome:
                raise IllegalMoveError("the game has moved on: try again")

        return SolverTask(partial(ask, asked), apply_unless_stale)

    def _move(self, move: Callable[[Game], Game]) -> None:
        self._change(lambda record: record._replace(game=move(record.game)))

    def _change(self, change: Callable[[Record], Record]) -> None:
        while True:
            changed = change(self.record)._replace(updated=self._clock())
            try:
                self._saves.keep(changed, self.record)
            except ConflictError as conflict:
                stale = self.game
                self._adopt(conflict.stored)
                if self.game.outcome:
                    return
                if self.game.secret is None and self.game != stale:
                    # The answer was given for a position that is gone.
                    raise IllegalMoveError("the game has moved on: try again") from None
            else:
                self.record = changed
                return

    def _adopt(self, stored: Record) -> None:
        self.record = stored
        self._saves.write_queue.tell("This game moved on in another window. This is how it stands.")


def _advice(game: Game) -> Advice:
    return solver.advise(game.rules, game.clues)


@lru_cache(maxsize=8)  # Every key draws the notes.
def _with_stated(notes: Notes, rules: Rules, clues: tuple[Clue, ...]) -> Notes:
    return notes.with_facts(stated(rules, clues))
