"""A game as an immutable value: rules, secret, moves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum

from .alphabet import Code
from .errors import IllegalMoveError
from .knowledge.reasons import objection
from .rules import Rules, check_rules
from .scoring import Clue, Feedback, checked_clue, fits, score, wins
from .text import counted


class Outcome(Enum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave up"


class Act(Enum):
    """The moves that are not guesses."""

    HINT = "hint"
    GIVE_UP = "give-up"


Move = Clue | Act

PUZZLE_ANSWERS = 3


@dataclass(frozen=True)
class Game:
    """Every move returns a new game. Making one replays its moves, so none is ever illegal.

    The secret is None when somebody else keeps it; each guess then comes with its feedback.
    """

    rules: Rules
    secret: Code | None = field(repr=False)
    moves: tuple[Move, ...] = ()
    given: tuple[Clue, ...] = ()
    """A puzzle's clues. They cost no tries, and its guesses are answers that show nothing more."""

    def __post_init__(self) -> None:
        check_rules(self.rules)
        if self.secret is not None:
            object.__setattr__(self, "secret", self.rules.as_code(self.secret))
            self.rules.check(self.secret, secret=True)
        if not isinstance(self.moves, Iterable):
            raise IllegalMoveError("moves is a tuple of clues")
        moves = tuple(move if isinstance(move, Act) else self._true(move) for move in self.moves)
        object.__setattr__(self, "moves", moves)
        object.__setattr__(self, "given", tuple(map(self._true, self.given)))
        tries, over = self.tries, False
        for move in moves:
            if over:
                raise IllegalMoveError("the game is over")
            tries -= isinstance(move, Clue)
            over = move is Act.GIVE_UP or not tries or (isinstance(move, Clue) and wins(move))
        if (self.hints_left or 0) < 0:
            raise IllegalMoveError(self.no_hint)

    def _true(self, clue: Clue) -> Clue:
        clue = checked_clue(self.rules, clue)
        if self.secret is not None and not fits(self.rules, self.secret, clue):
            raise IllegalMoveError("that is not the answer that the secret gives")
        return clue

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(move for move in self.moves if isinstance(move, Clue))

    @property
    def rows(self) -> tuple[Clue, ...]:
        """The clues on the board, from which the player reasons."""
        return self.given or self.clues

    @property
    def tries(self) -> int:
        return PUZZLE_ANSWERS if self.given else self.rules.tries

    @property
    def tries_left(self) -> int:
        return self.tries - len(self.clues)

    @property
    def hints_used(self) -> int:
        return self.moves.count(Act.HINT)

    @property
    def hints_left(self) -> int | None:
        """None when there is no limit."""
        return None if self.rules.hints is None else self.rules.hints - self.hints_used

    @property
    def no_hint(self) -> str | None:
        """Why the rules allow no more hints."""
        allowed = self.rules.hints
        if allowed is None or self.hints_used < allowed:
            return None
        hints = f"only {counted(allowed, 'hint')}" if allowed else "no hints"
        return f"this game allows {hints}"

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        last = self.moves[-1] if self.moves else None
        if last is Act.GIVE_UP:
            return Outcome.GAVE_UP
        if isinstance(last, Clue) and wins(last):
            return Outcome.WON
        return None if self.tries_left else Outcome.LOST

    def check(self, guess: Code) -> None:
        """Raise whatever `guess` would raise for this code, without playing it."""
        if self.outcome:
            raise IllegalMoveError("the game is over")
        self.rules.check(guess, secret=bool(self.given))
        if self.rules.hard and (reason := objection(self.rules, self.clues, guess)):
            raise IllegalMoveError(f"hard mode: {reason}")

    def guess(self, guess: Code, feedback: Feedback | None = None) -> Game:
        """Play a guess. Raises `CodeError` or `IllegalMoveError`."""
        guess = self.rules.as_code(guess)
        self.check(guess)
        if feedback is None:
            if self.secret is None:
                raise IllegalMoveError("without a secret, a guess needs its feedback")
            feedback = score(self.rules, self.secret, guess)
        return self._after(Clue(guess, feedback))

    def take_hint(self) -> Game:
        """Spend a hint. The solver says what it is."""
        return self._after(Act.HINT)

    def give_up(self) -> Game:
        return self._after(Act.GIVE_UP)

    def _after(self, move: Move) -> Game:
        return replace(self, moves=(*self.moves, move))
