"""A game as people paste it into chats. It shows how it went, and nothing of the secret."""

from ...core.game import Game, Outcome
from ...core.scoring import ABSENT, MISPLACED, PLACED, Feedback, Marks
from ...core.text import counted
from ...storage.records import Record
from .game_text import occasion, title

# Each set of signs has one for placed, one for misplaced and one for absent.
LETTERS = PLACED + MISPLACED + ABSENT
_SQUARES = "🟩🟨⬛"
_COLOUR_BLIND_SQUARES = "🟧🟦⬛"
_PEGS = "⚫⚪➖"


def emoji(record: Record, *, colour_blind: bool) -> str:
    if record.game.rules.feedback == "pegs":
        return _PEGS
    return _COLOUR_BLIND_SQUARES if colour_blind else _SQUARES


def grid(record: Record, signs: str) -> str:
    """Write the score and a row of signs for each guess. A puzzle's answers have no such rows."""
    game = record.game
    score = str(game.tries_used) if game.outcome is Outcome.WON else "X"
    how = occasion(record)
    if game.hints_used:
        how += f", {counted(game.hints_used, 'hint')}"
    lines = [f"{title(game.rules)} {score}/{game.tries}", how]
    if isinstance(game, Game):
        for clue in game.clues:
            letters = _as_letters(clue.feedback, game.rules.length)
            lines.append(letters.translate(str.maketrans(LETTERS, signs)))
    return "\n".join(lines)


def invitation(record: Record, code: str, signs: str) -> str:
    """Write the command that plays a challenge, under the score to beat if a person earned one."""
    command = f"numbermind-tui --challenge {code}"
    if record.practice or record.mode.facts.computer_guesses or not record.game.outcome:
        return command
    return f"{grid(record, signs)}\n{command}"


def _as_letters(feedback: Feedback, length: int) -> str:
    if isinstance(feedback, Marks):
        return feedback.marks
    return (PLACED * feedback.placed + MISPLACED * feedback.misplaced).ljust(length, ABSENT)
