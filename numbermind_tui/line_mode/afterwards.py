"""What can be done once a game is over."""

from collections.abc import Callable

from ..core.errors import IllegalMoveError, RefusalError
from ..play.session.runner import GameRunner
from ..play.text import review_text, sharing
from . import reading
from .console import Console, aside, refuse, say
from .puzzles import say_steps


def afterwards(console: Console, runner: GameRunner, play: Callable[[GameRunner], object]) -> None:
    """`play` plays one game."""
    if runner.active.game.given:
        prompt = "Type: steps, share, challenge, done"
    else:
        prompt = "Type: retry ROW, share, challenge, done"
        _review(runner, chart=False)
        aside(f"Also: steps ROW, chart, grid, again{', swap' * bool(runner.mode.facts.swapped)}.")
    while True:
        try:
            if (line := console.ask(prompt).lower()) == "done":
                return
        except RefusalError as refusal:
            refuse(refusal)
            continue
        except EOFError:  # The game is over, so nothing is left undone.
            return
        try:
            _obey(runner, line, play)
        except RefusalError as refusal:
            refuse(refusal)


def _obey(runner: GameRunner, line: str, play: Callable[[GameRunner], object]) -> None:
    record = runner.active.record
    game = record.game
    match line.split():
        case ["retry", row] if not game.given:
            play(runner.retry(reading.row_number(row, len(game.clues)) - 1))
        case ["steps"] if game.given:
            say_steps(game.rules, game.given)
        case ["steps", row] if not game.given:
            say_steps(game.rules, game.clues[: reading.row_number(row, len(game.clues)) - 1])
        case ["chart"] if not game.given:
            _review(runner, chart=True)
        case ["share"]:
            say(*sharing.grid(record, sharing.LETTERS).splitlines())
        case ["grid"]:
            colour_blind = runner.services.preferences.settings.colour_blind
            say(
                *sharing.grid(record, sharing.emoji(record, colour_blind=colour_blind)).splitlines()
            )
        case ["challenge"]:
            say(runner.challenge())
        case ["again" | "swap" as command] if not runner.match:
            runner.again() if command == "again" else runner.swap_roles()
            play(runner)
        case _ if not reading.read_out(runner, line):
            raise IllegalMoveError(f"not one of those; rows are 1 to {len(game.rows)}")


def _review(runner: GameRunner, *, chart: bool) -> None:
    for line in review_text.review_lines(runner.active.game, chart=chart):
        say(line)
