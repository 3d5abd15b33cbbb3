"""Commands that read the board out, and change nothing in the game."""

from ..core.errors import IllegalMoveError
from ..core.knowledge.notes import Notes
from ..core.knowledge.stated import stated
from ..play.session.runner import GameRunner
from ..play.text import spoken
from .console import aside

COMMANDS = "board, board ROW, known, words"


def read_out(runner: GameRunner, line: str) -> bool:
    """False if the line is none of these commands."""
    rules, rows = runner.rules, runner.active.game.rows
    match line.lower().split():
        case ["board"]:
            lines = [f"Row {n}: {spoken.row(rules, clue)}" for n, clue in enumerate(rows, 1)]
            aside(*lines or ["No guesses yet."])
        case ["board", *which]:
            number = row_number(" ".join(which), len(rows))
            aside(f"Row {number}: {spoken.row(rules, rows[number - 1])}")
        case ["known"]:
            aside(*spoken.summary(rules, Notes().with_facts(stated(rules, rows)), rows))
        case ["words", *state] if state in ([], ["on"], ["off"]):
            preferences = runner.services.preferences
            on = state == ["on"] if state else not preferences.settings.words
            preferences.remember(words=on)
            aside(f"Answers in full words are {'on' if on else 'off'}.")
        case _:
            return False
    return True


def row_number(text: str, rows: int) -> int:
    if not rows:
        raise IllegalMoveError("there are no rows yet")
    if not (text.isdecimal() and 1 <= int(text) <= rows):
        raise IllegalMoveError(f"rows are 1 to {rows}")
    return int(text)
