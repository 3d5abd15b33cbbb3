"""What a clue says, in words: why a code does not fit it, and why a copy got no mark."""

from collections import Counter
from collections.abc import Sequence

from ..alphabet import Code
from ..rules import Rules
from ..scoring import ABSENT, PLACED, Clue, Feedback, Marks, fits, matched_copies, score
from ..text import counted

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LATER = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def peg_names(rules: Rules) -> tuple[str, str]:
    """The plurals: 'bulls' and 'cows', or 'black' and 'white'."""
    placed, misplaced = rules.in_play.peg_names
    return (placed, misplaced) if rules.in_play.coloured else (f"{placed}s", f"{misplaced}s")


def peg_words(rules: Rules, pegs: Feedback) -> str:
    """'1 black, 2 white'. Games of digits call them bulls and cows."""
    if rules.alphabet == "digits":
        return f"{counted(pegs.placed, 'bull')}, {counted(pegs.misplaced, 'cow')}"
    return f"{pegs.placed} black, {pegs.misplaced} white"


def feedback_words(rules: Rules, feedback: Feedback) -> str:
    """Write marks as their letters, and pegs in words."""
    if isinstance(feedback, Marks):
        return feedback.marks
    return peg_words(rules, feedback)


def contradicted(rules: Rules, clues: Sequence[Clue], code: Code) -> list[int]:
    """The numbers, from 1, of the clues that this code does not fit."""
    return [number for number, clue in enumerate(clues, 1) if not fits(rules, code, clue)]


def clashing(rules: Rules, clues: Sequence[Clue], row: Sequence[int | None]) -> list[int]:
    """As `contradicted`, for a row with gaps: the clues that it breaks however they are filled."""
    if None not in row:
        return contradicted(rules, clues, tuple(s for s in row if s is not None))
    return [number for number, clue in enumerate(clues, 1) if _clashes(row, clue)]


def _clashes(row: Sequence[int | None], clue: Clue) -> bool:
    guess, feedback = clue
    gaps, typed = row.count(None), Counter(s for s in row if s is not None)
    same = [own == tried for own, tried in zip(row, guess, strict=True)]
    shared = typed & Counter(guess)
    if isinstance(feedback, Marks):
        marked = zip(row, same, feedback.marks, strict=True)
        if any(own is not None and alike != (mark == PLACED) for own, alike, mark in marked):
            return True
        if shared - matched_copies(guess, feedback):
            return True
    pegs = feedback.placed + feedback.misplaced
    return not (0 <= feedback.placed - sum(same) <= gaps and 0 <= pegs - shared.total() <= gaps)


def objection(rules: Rules, clues: Sequence[Clue], code: Code, row: str = "guess") -> str | None:
    """Why this code does not fit the clues, or None if it does."""
    numbers = contradicted(rules, clues, code)
    if not numbers:
        return None
    guess, feedback = clues[numbers[0] - 1]
    if isinstance(feedback, Marks):
        return f"{row} {numbers[0]} had {_broken_mark(rules, guess, feedback, code)}"
    would = peg_words(rules, score(rules, code, guess))
    return f"{row} {numbers[0]} got {peg_words(rules, feedback)}, but this code gives it {would}"


def _broken_mark(rules: Rules, guess: Code, marks: Marks, code: Code) -> str:
    for position, (tried, mark, own) in enumerate(zip(guess, marks.marks, code, strict=True), 1):
        if (mark == PLACED) != (own == tried):
            verb = "placed" if mark == PLACED else "ruled out"
            return f"{verb} {_copy(rules, tried, 1)} in position {position}"
    matched = matched_copies(guess, marks)
    for symbol in guess:
        known = matched[symbol]
        if code.count(symbol) < known:
            return f"shown that there is {_copy(rules, symbol, code.count(symbol) + 1)}"
        if code.count(symbol) > known and guess.count(symbol) > known:
            return f"ruled out {_copy(rules, symbol, known + 1)}"
    return "an answer that no code gives"


def _copy(rules: Rules, symbol: int, number: int) -> str:
    """'a 4', 'an 8', 'a second 4'."""
    name = rules.name(symbol)
    words = name if number == 1 else f"{_LATER[number - 2]} {name}"
    return f"{'an' if words[0] in '8eo' else 'a'} {words}"


def surplus(rules: Rules, guess: Code, marks: Marks, *, brief: bool = False) -> list[str]:
    """A sentence for each symbol of which some copies got a mark and others none."""
    lines = []
    for symbol, copies in matched_copies(guess, marks).items():
        if extra := guess.count(symbol) - copies:
            name = rules.name(symbol)
            which = f"extra {name}s" if extra > 1 else f"the extra {name}"
            only = (
                f"are only {_NUMBERS[copies - 1]} {name}s" if copies > 1 else f"is only one {name}"
            )
            lines.append(f"There {only}" if brief else f"No mark for {which}: there {only}")
    return lines


def best_marks(clues: Sequence[Clue]) -> dict[int, str]:
    """The best mark that each tried symbol has had, so a surplus copy never downgrades it."""
    seen = [
        pair
        for guess, feedback in clues
        if isinstance(feedback, Marks)
        for pair in zip(guess, feedback.marks, strict=True)
    ]
    return dict(sorted(seen, key=lambda pair: (pair[1] != ABSENT, pair[1] == PLACED)))
