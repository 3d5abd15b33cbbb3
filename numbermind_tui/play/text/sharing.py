"""A game as people paste it into chats. It shows how it went, and nothing of the secret."""

from ...core.game import Outcome
from ...core.scoring import Marks
from ...core.text import counted
from ...storage.records import Record
from .game_text import occasion, title

LETTERS = "gy-"
_SQUARES, _SAFE_SQUARES, _PEGS = "🟩🟨⬛", "🟧🟦⬛", "⚫⚪➖"


def emoji(record: Record, *, colour_blind: bool) -> str:
    if record.game.rules.feedback == "pegs":
        return _PEGS
    return _SAFE_SQUARES if colour_blind else _SQUARES


def grid(record: Record, signs: str) -> str:
    """A puzzle has no rows to show: its answers get no feedback."""
    game = record.game
    used = len(game.clues) if game.outcome is Outcome.WON else "X"
    lines = [f"{title(game.rules)} {used}/{game.tries}", occasion(record)]
    if game.hints_used:
        lines[1] += f", {counted(game.hints_used, 'hint')}"
    for _, feedback in () if game.given else game.clues:
        marks = ("g" * feedback.placed + "y" * feedback.misplaced).ljust(game.rules.length, "-")
        marks = feedback.marks if isinstance(feedback, Marks) else marks
        lines.append(marks.translate(str.maketrans(LETTERS, signs)))
    return "\n".join(lines)


def invitation(record: Record, code: str, signs: str) -> str:
    """With the score to beat, if a person earned one."""
    command = f"numbermind-tui --challenge {code}"
    if record.practice or record.mode.facts.computer_guesses:
        return command
    return f"{grid(record, signs)}\n{command}"
