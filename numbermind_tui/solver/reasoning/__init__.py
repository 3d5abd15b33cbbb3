"""Reasoning that a person can follow, and puzzles that it solves.

`grid` keeps what is known as bits, and `constraints` says what the rules and clues ask of them.
Each module of `techniques` looks for one kind of finding, `choosing` picks the next, and `step`
turns it into a value for `play` to put into words.

Nothing here lists codes, so it serves games of any size, and it loads no NumPy.
"""

from .deducing import explanation, known_using, plain_facts, solution, steps, steps_by
from .puzzles import Puzzle, make_puzzle
from .step import Link, Step

__all__ = [
    "Link",
    "Puzzle",
    "Step",
    "explanation",
    "known_using",
    "make_puzzle",
    "plain_facts",
    "solution",
    "steps",
    "steps_by",
]
