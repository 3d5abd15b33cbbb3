"""A person guesses."""

from contextlib import suppress
from dataclasses import replace

from .. import solver
from ..core.alphabet import Code
from ..core.errors import CodeError, IllegalMoveError, RefusalError
from ..core.game import Outcome
from ..core.knowledge.facts import Fact
from ..core.knowledge.reasons import objection
from ..core.rules import Rules
from ..play.session.active_game import ActiveGame
from ..play.session.runner import GameRunner, Phase
from ..play.text import game_text, review_lessons, spoken, standings
from . import reading
from .console import Console, aside, at_terminal, refuse, say
from .puzzles import say_rows
from .telling import compare, recap, report


def _is_phone_number(rules: Rules) -> bool:
    return rules.alphabet == "digits" and rules.feedback == "marks"


def ask_secret(console: Console, rules: Rules) -> Code:
    phone = _is_phone_number(rules)
    prompt = "Enter a suggested Phone Number" if phone else "Enter a secret code"
    secret = console.secret(rules, prompt)
    console.clear()
    return secret


class Guessing:
    def __init__(self, console: Console, runner: GameRunner) -> None:
        self._console, self._runner, self._write_queue = (
            console,
            runner,
            runner.services.write_queue,
        )
        self.wants_review = False
        self._shown = 0
        self._typed: Code | None = None

    def play(self) -> None:
        runner, active = self._runner, self._runner.active
        settings = runner.services.preferences.settings
        if at_terminal():
            aside(self._commands(active))
        if given := active.game.given:
            say(f"Puzzle, {active.record.level}: one code fits these {len(given)} rows")
            say_rows(active.rules, given, words=settings.words)
        else:
            recap(runner)
        aside(*filter(None, [standings.so_far(runner)]))
        while runner.phase is Phase.GUESS:
            made = self._shown = len(active.game.clues)
            if made and at_terminal() and settings.show_count and not given:
                aside(game_text.still_possible(solver.count(active.rules, active.game.clues)))
            say(f"You have {active.game.tries_left} tries")
            while len(active.game.clues) == made and not active.game.outcome:
                aside(*self._write_queue.notices())
                try:
                    self._turn(active)
                except RefusalError as refusal:
                    refuse(refusal)
            aside(*self._write_queue.notices())
            self._answer(active)

    def _answer(self, active: ActiveGame) -> None:
        """Tell of the new rows. Another window may have played them."""
        game, shown, self._shown = active.game, self._shown, len(active.game.clues)
        if game.given:
            if len(game.clues) > shown and game.outcome is not Outcome.WON:
                say(game_text.wrong_answer(game))
        elif [clue.guess for clue in game.clues[shown:]] == [self._typed]:
            report(self._runner, game.clues[-1])
            if not self._runner.practising:
                aside(*compare(self._runner))
        else:
            recap(self._runner, shown)

    def _offered(self, active: ActiveGame) -> dict[str, str]:
        """The commands that work now, besides those that read the board."""
        game, runner = active.game, self._runner
        helped, plain = not game.no_hint, not (game.given or runner.practising)
        commands = {
            "why": helped and "explains one step of reasoning",
            "hint": helped and plain and "gives the solver's guess",
            "give up": not runner.practising and "shows the secret",
            "notes": "reads your notes; out or pin POSITION SYMBOL makes one, and undo unmakes it",
            "check CODE": not game.given and "names a row that the code contradicts, for free",
            "review": plain and "has the game reviewed as soon as it ends",
            "name NAME": runner.mode.facts.two_people and "says who is guessing",
        }
        return {command: about for command, about in commands.items() if about}

    def _commands(self, active: ActiveGame) -> str:
        main = [name for name in self._offered(active) if name in ("why", "hint", "give up")]
        return f"Type a guess, or: {', '.join([reading.COMMANDS, *main])}, help, quit."

    def _help(self, active: ActiveGame) -> None:
        rules = replace(active.rules, tries=active.game.tries)
        aside(
            f"{game_text.title(rules)}: {game_text.describe(rules)}.",
            "board rereads the rows, board ROW one of them, and known sums them up.",
            "words answers each guess in full, or stops doing so.",
            *(f"{command} {about}." for command, about in self._offered(active).items()),
            "quit leaves.",
        )

    def _turn(self, active: ActiveGame) -> None:
        rules, runner = active.rules, self._runner
        prompt = "Propose a Phone Number" if _is_phone_number(rules) else "Propose a code"
        line = self._console.ask(prompt)
        self._typed = None
        with suppress(CodeError):
            self._typed = rules.parse(line)
        if not self._typed:  # A command is about the game as it now stands.
            active.catch_up()
            aside(*self._write_queue.notices())
            self._answer(active)
        if active.game.outcome or reading.read_out(runner, line):
            return
        match line.lower().split():
            case ["hint"]:
                advice = active.hint().now()
                purpose = review_lessons.purpose(rules, active.game.clues, advice)
                aside(f"Hint: {rules.format(advice.guess)}. {purpose}")
            case ["why"]:
                deduction = active.deduce().now()
                active.enter(deduction)
                aside(deduction.text)
            case ["notes"]:
                aside(*spoken.summary(rules, active.notes, active.game.rows))
            case ["out" | "pin" as verb, *cell]:
                _note(active, cell, holds=verb == "pin")
            case ["undo"]:
                active.undo_note()
                aside("The last note is undone.")
            case ["check", *_] if active.game.given:
                raise IllegalMoveError("in a puzzle, checking a code is what an answer does")
            case ["check", *code]:
                reason = objection(rules, active.game.clues, rules.parse(" ".join(code)))
                aside(f"It does not fit: {reason}." if reason else "It fits every row.")
            case ["give", "up"] if not runner.practising:
                active.resign().now()
            case ["review"]:
                self.wants_review = True
                aside("The review will follow the game.")
            case ["help" | "?"]:
                self._help(active)
            case ["name", _, *_]:
                names = list(runner.names)
                names[runner.guesser] = line.partition(" ")[2]
                runner.rename(*names)
                aside(f"You are {runner.players[1]}.")
            case _:
                active.play(rules.parse(line)).now()


def _note(active: ActiveGame, words: list[str], *, holds: bool) -> None:
    from ..play.text.steps import fact_text

    rules = active.rules
    if not (len(words) == 2 and words[0].isdecimal() and 1 <= int(words[0]) <= rules.length):
        raise IllegalMoveError(f"give a position from 1 to {rules.length}, then a {rules.noun}")
    fact = Fact(rules.in_play.symbol(words[1]), holds, int(words[0]) - 1)
    active.note(lambda notes: notes.with_facts([fact]))
    aside(f"Noted: {fact_text(rules, fact)}.")
