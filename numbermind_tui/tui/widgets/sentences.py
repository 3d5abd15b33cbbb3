"""What the board says about the selected row."""

from ...core.reasons import peg_words, surplus
from ...core.rules import Rules
from ...core.scoring import MISPLACED, Clue, Marks
from ...play import wording
from ..canvas import Span, wrap


def sentences(rules: Rules, clue: Clue, width: int, room: int) -> list[Span]:
    """A line each; summed up if they would not fit."""
    guess, feedback = clue
    if not isinstance(feedback, Marks):
        note = wrap(wording.repeats_note(rules, clue) or "", width)
        lines = [Span(peg_words(rules, feedback), "strong")]
        return lines + [Span(line, "muted") for line in note if len(note) < room]
    badly, extra = wording.badly_placed(rules, guess, feedback), surplus(rules, guess, feedback)
    if len(badly + extra) > room or any(len(line) > width for line in badly):
        places = enumerate(zip(guess, feedback.marks, strict=True), 1)
        brief = [f"{rules.letter(s)} at {at}" for at, (s, mark) in places if mark == MISPLACED]
        badly = wrap(f"Badly placed: {', '.join(brief)}", width) if brief else []
    explained = [Span(part, "muted") for line in extra for part in wrap(line, width)]
    return [*map(Span, badly), *explained][:room]
