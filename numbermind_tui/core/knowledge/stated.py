"""What a single row states outright. It takes no reasoning, so the notes get it for free."""

from collections.abc import Iterator, Sequence

from ..alphabet import Code
from ..rules import Rules
from ..scoring import MISPLACED, PLACED, Clue, Marks, matched_copies
from .facts import Fact


def stated(rules: Rules, clues: Sequence[Clue]) -> Iterator[Fact]:
    if rules.never_first is not None:
        yield Fact(rules.never_first, False, 0)
    for guess, feedback in clues:
        if isinstance(feedback, Marks):
            yield from _marked(rules, guess, feedback)
            continue
        if feedback.placed + feedback.misplaced == rules.length:
            yield from _exactly(rules, guess)
        if not feedback.placed:
            for position, symbol in enumerate(guess):
                for place in [position] if feedback.misplaced else range(rules.length):
                    yield Fact(symbol, False, place)
                if not feedback.misplaced:
                    yield Fact(symbol, False, copies=1)


def _exactly(rules: Rules, guess: Code) -> Iterator[Fact]:
    """Every place earned a peg, so these are the secret's symbols."""
    for symbol in range(rules.symbols):
        if copies := guess.count(symbol):
            yield Fact(symbol, True, copies=copies)
        else:
            yield from (Fact(symbol, False, position) for position in range(rules.length))
        if copies < rules.length:
            yield Fact(symbol, False, copies=copies + 1)


def _marked(rules: Rules, guess: Code, marks: Marks) -> Iterator[Fact]:
    pairs = list(zip(guess, marks.marks, strict=True))
    for position, (symbol, mark) in enumerate(pairs):
        yield Fact(symbol, mark == PLACED, position)
    matched = matched_copies(guess, marks)
    for symbol in dict.fromkeys(guess):
        if matched[symbol]:
            yield Fact(symbol, True, copies=matched[symbol])
        if guess.count(symbol) > matched[symbol]:
            yield Fact(symbol, False, copies=matched[symbol] + 1)
            if (symbol, MISPLACED) not in pairs:
                elsewhere = (p for p, pair in enumerate(pairs) if pair != (symbol, PLACED))
                yield from (Fact(symbol, False, position) for position in elsewhere)
