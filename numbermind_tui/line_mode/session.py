"""Showing and asking whatever the runner needs, until nothing is left."""

from collections.abc import Callable

from ..core.game import Outcome
from ..core.match import Match
from ..core.text import sentence
from ..play.coach.practice import NoMistakesError
from ..play.session.background import for_at_most
from ..play.session.runner import GameRunner, Phase
from ..play.text import game_text, standings, statistics_text
from .afterwards import afterwards
from .answering import Answering, watch
from .console import Console, aside, say
from .guessing import Guessing, ask_secret
from .telling import compare, introduce

_GRADING_SECONDS = 0.7
"""A game that takes longer to grade is left for later, so that the exit is not held up."""


class Session:
    def __init__(self, console: Console, runner: GameRunner) -> None:
        self._console, self._runner = console, runner

    def play(self) -> None:
        runner = self._runner
        if runner.practising:
            self._practise()
            return
        introduce(runner.rules)
        if runner.match:
            self._match()
        else:
            self._game()

    def _match(self) -> None:
        runner = self._runner
        assert runner.match
        while runner.phase is not Phase.MATCH_OVER:
            match, (setter, guesser) = runner.match.match, runner.players
            say(f"Round {match.round} of {match.rounds}: {setter} sets the secret")
            self._game(f"{guesser} guesses")
            runner.next_turn()
            say(standings.standing(runner.match.match))
        _scoreboard(runner.match.match)

    def _practise(self) -> None:
        runner = self._runner
        while True:
            say(f"Practice: {game_text.title(runner.rules)}, one guess")
            introduce(runner.rules)
            Guessing(self._console, runner).play()
            say(*compare(runner))
            try:
                runner.next_exercise()
            except NoMistakesError as end:
                say(sentence(str(end)))
                return

    def _game(self, *opening: str) -> None:
        runner = self._runner
        wants_review = self._play_out(runner, *opening)
        if wants_review or runner.active.game.given:
            afterwards(self._console, runner, self._play_out)
        elif (
            runner.services.write_queue.up_to_date
            and runner.active.game.clues
            and runner.active.game.secret
        ):
            aside("To review this game, run: numbermind-tui review")

    def _play_out(self, runner: GameRunner, *opening: str) -> bool:
        """Returns whether a review was asked for."""
        guessing = Guessing(self._console, runner)
        if runner.phase is Phase.PUZZLE:
            runner.make_puzzle().now()
        if runner.phase is Phase.SECRET:
            # The computer starts guessing at once; a secret may be typed in place of an answer.
            keeps_it = runner.mode.facts.computer_guesses
            runner.give_secret(None if keeps_it else ask_secret(self._console, runner.rules))
        if day := runner.active.record.day:
            opening += (f"Daily puzzle of {day}",)
        for line in opening:
            say(line)
        steps: dict[Phase, Callable[[], None]] = {
            Phase.GUESS: guessing.play,
            Phase.ANSWER: lambda: Answering(self._console, runner).play(),
            Phase.COMPUTERS_GUESS: lambda: watch(runner),
        }
        while runner.phase in steps:
            steps[runner.phase]()
        _result(runner)
        return guessing.wants_review


def _result(runner: GameRunner) -> None:
    record, services = runner.active.record, runner.services
    game = record.game
    aside(*services.write_queue.notices())
    say(standings.verdict(runner))
    if game.secret and game.outcome is not Outcome.WON:
        aside(f"The secret was {game.rules.format(game.secret)}")
    if game.hints_used:
        aside(f"You used {game_text.effort(game)}.")
    if not runner.match and (score := standings.so_far(runner)):
        aside(score)
    if services.write_queue.up_to_date and game.clues and record.mode.facts.graded:
        with for_at_most(_GRADING_SECONDS):
            aside(statistics_text.grades_text(services.progress.grade(record).now()))


def _scoreboard(match: Match) -> None:
    for number, points in enumerate(zip(*map(match.scores, (0, 1)), strict=True), 1):
        say(f"Round {number}: {standings.both(match, points)}")
    say(standings.match_result(match))
