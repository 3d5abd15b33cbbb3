"""A person solves a puzzle."""

from dataclasses import replace

from ..core.errors import RefusalError
from ..core.game import Outcome
from ..play.session.commands import Command
from ..play.session.phase import Phase
from ..play.session.runner import GameRunner
from ..play.text import game_text, standings
from . import reasoning
from .console import Console, aside, at_terminal, refuse, say
from .puzzles import say_rows
from .telling import tell_notices


class Solving:
    def __init__(self, console: Console, runner: GameRunner) -> None:
        self._console = console
        self._runner = runner
        self._active = runner.puzzle

    def play(self) -> None:
        runner, puzzle = self._runner, self._active.puzzle
        if at_terminal():
            reasoning.list_commands(runner, "an answer")
        say(f"Puzzle, {puzzle.level}: one code fits these {len(puzzle.clues)} rows")
        say_rows(puzzle.rules, puzzle.clues, words=runner.services.preferences.settings.words)
        if score := standings.so_far(runner):
            aside(score)
        while runner.phase is Phase.SOLVE_PUZZLE:
            say(f"You have {self._active.puzzle.tries_left} tries")
            self._ask_until_an_answer_is_given()

    def _ask_until_an_answer_is_given(self) -> None:
        runner, active = self._runner, self._active
        answers = active.puzzle.answers
        while runner.phase is Phase.SOLVE_PUZZLE and active.puzzle.answers == answers:
            tell_notices(runner)
            try:
                self._obey(self._console.ask(reasoning.prompt(runner.rules)))
            except RefusalError as refusal:
                refuse(refusal)
        tell_notices(runner)
        puzzle = active.puzzle
        if len(puzzle.answers) > len(answers) and puzzle.outcome is not Outcome.WON:
            say(game_text.wrong_answer(puzzle))

    def _obey(self, line: str) -> None:
        runner, active = self._runner, self._active
        if reasoning.obey(runner, line):
            return
        match line.lower().split():
            case ["hint"]:
                runner.require(Command.HINT)
            case ["check", *_]:
                runner.require(Command.CHECK)
            case ["review"]:
                aside("When the puzzle is over, steps walks through its solution.")
            case ["help" | "?"]:
                rules = replace(runner.rules, tries=active.puzzle.tries)
                reasoning.explain_commands(runner, rules, {})
                aside("quit leaves.")
            case _:
                active.answer(runner.rules.parse(line)).now()
