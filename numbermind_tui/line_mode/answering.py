"""The computer guesses."""

import re

from ..core.alphabet import Code
from ..core.errors import CodeError, IllegalMoveError, RefusalError
from ..core.game import Game
from ..core.knowledge.reasons import peg_words
from ..core.reading.feedback import parse_clue, parse_feedback
from ..core.scoring import Clue, Marks
from ..core.text import sentence
from ..play.session.phase import Phase
from ..play.session.runner import GameRunner
from ..play.text import game_text
from ..solver.errors import ContradictionError
from ..solver.results import Advice
from . import reading
from .console import Console, aside, at_terminal, refuse, say
from .guessing import ask_secret
from .telling import recap, report_last

# The forms that the game itself suggests are answers, even if they spell a code too.
_USUAL_MARKS = re.compile(r"[gy ,-]+")
_USUAL_PEGS = re.compile(r"\d\d?(?: *b[ ,]*|[ ,]+)\d\d? *[wc]?")


def announce(game: Game, advice: Advice) -> None:
    """Say what the computer guesses next, and why."""
    say(f"Guess {len(game.clues) + 1}: {game.rules.format(advice.guess)}")
    say(game_text.reason(game.rules, advice))


def watch(runner: GameRunner) -> None:
    """The computer plays against a typed secret."""
    active = runner.active
    recap(runner)
    while not (before := active.game).outcome:
        announce(before, active.computers_move().now())
        report_last(runner)


class Answering:
    """The player keeps the secret and gives the feedback."""

    def __init__(self, console: Console, runner: GameRunner) -> None:
        self._console, self._runner = console, runner
        self._active, self._rules = runner.active, runner.rules

    def play(self) -> None:
        """Before any answer, the player may type the secret instead, and watch."""
        recap(self._runner)
        self._explain()
        while self._runner.phase is Phase.GIVE_FEEDBACK:
            guess, proposal = None, self._active.proposal().now()
            if isinstance(proposal, ContradictionError):
                say(sentence(str(proposal)))
                aside("Answer the last guess again, or type: correct ROW ANSWER, or undo.")
            else:
                announce(self._active.game, proposal)
                guess = proposal.guess
            while not self._turn(guess):
                pass

    def _explain(self) -> None:
        how = "g for placed, y for misplaced and - for absent, one for each place"
        if self._rules.feedback == "pegs":
            how = "1b2w for 1 in the right place and 2 in the wrong place"
        aside(
            f"Think of a secret, and answer each guess with {how}.",
            "Or type: GUESS:ANSWER for a guess of your own, undo, correct ROW ANSWER, board, quit.",
        )
        if not self._active.game.clues:
            aside("To type the secret unseen and watch instead, type: secret.")

    def _turn(self, guess: Code | None) -> bool:
        """False if the same question must be asked again."""
        aside(*self._runner.services.write_queue.notices())
        before = self._active.game
        try:
            if reading.read_out(self._runner, line := self._console.ask("Give the answer")):
                return False
            self._obey(line, guess)
        except RefusalError as refusal:
            refuse(refusal)
            return self._active.game != before
        return True

    def _obey(self, line: str, guess: Code | None) -> None:
        active, clues = self._active, self._active.game.clues
        match line.lower().split():
            case ["undo"]:
                active.undo_answer()
            case ["give", "up"]:
                active.give_up().now()
            case ["help" | "?"]:
                self._explain()
            case ["secret"] if not clues:
                self._runner.give_secret(ask_secret(self._console, self._rules))
            case ["correct", row, *answer]:
                if not (row.isdecimal() and 1 <= int(row) <= len(clues)):
                    raise IllegalMoveError(f"correct takes a row from 1 to {len(clues)}")
                self._correct(int(row) - 1, " ".join(answer))
            case _ if guess is None:
                self._correct(len(clues) - 1, line)
            case _ if not clues and (secret := self._as_secret(line)):
                self._runner.give_secret(secret)
            case _:
                active.give_feedback(self._clue(line, guess)).now()

    def _correct(self, row: int, text: str) -> None:
        self._active.give_feedback(self._clue(text, self._active.game.clues[row].guess), row).now()

    def _clue(self, text: str, guess: Code) -> Clue:
        if ":" in text:
            return parse_clue(self._rules, text)
        return Clue(guess, parse_feedback(self._rules, text))

    def _as_secret(self, line: str) -> Code | None:
        """A script can give the secret as its first line."""
        try:
            secret = self._rules.parse(line, secret=True)
        except CodeError:
            return None
        try:
            answer = parse_feedback(self._rules, line)
        except CodeError:
            return secret
        marks = isinstance(answer, Marks)
        if (_USUAL_MARKS if marks else _USUAL_PEGS).fullmatch(line.lower()):
            return None
        meaning = str(answer) if marks else peg_words(self._rules, answer)
        if not at_terminal():
            aside(f"That is taken as the secret. To answer {meaning}, write {answer}.")
            return secret
        while True:
            aside(f"That could be your secret, or the answer {meaning}.")
            match self._console.ask("Type: secret, or answer", beside=True).lower():
                case "secret" | "s":
                    return secret
                case "answer" | "a":
                    return None
