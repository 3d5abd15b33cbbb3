"""What the solver reports. Importing this loads no NumPy."""

from enum import StrEnum
from typing import NamedTuple

from ..core.alphabet import Code
from ..core.knowledge.facts import Fact
from ..core.knowledge.techniques import Technique
from ..core.scoring import Clue

GRADER_VERSION = 2
"""Raise this when a change would give a stored game other skills, luck or faults."""

LISTED = 10
"""A review writes out the possible codes when there are no more than this."""

GOOD_SKILL = 75
"""A guess with this skill or more passes in practice. No weaker guess is ever recommended."""

NEARLY_BEST_SKILL = 90
"""A guess with this skill or more is only praised: it has no fault, and no better guess."""


class Advice(NamedTuple):
    """The solver's guess, with how many codes it leaves on average and at worst."""

    guess: Code
    possible: int
    could_win: bool
    average: float
    worst: int
    estimated: bool


class Fault(StrEnum):
    """What can be wrong with a guess. These values are stored, so they never change."""

    ABSENT = "absent"
    """A symbol known to be absent was tried again."""
    RULED_OUT = "ruled-out"
    """A symbol was tried again in a position from which it had been ruled out."""
    OVERLOOKED = "overlooked"
    """The guess broke a clue, where a small change would have fitted them all."""
    SOLVED = "solved"
    """Places that marks had solved were not used to test anything."""
    PROBE = "probe"
    """The guess could not be the secret, where a possible code was as good as any probe."""


class Grade(NamedTuple):
    """How good a guess is, from 0 to 100, before its feedback is known."""

    skill: int
    best: Code
    """This is the guess that the solver would have played."""
    fault: Fault | None
    mended: Code | None
    """This guess avoids the fault. Its skill is always higher, and at least 75."""
    estimated: bool


class Novelty(NamedTuple):
    """What a guess tries for the first time."""

    symbols: int
    places: int
    """This counts the positions given to a symbol that is untried and still possible there."""


class Merits(NamedTuple):
    """What a guess does, in things that a player can count."""

    new: Novelty
    could_win: bool
    answers: int
    """The guess can get this many different feedbacks."""
    average: float
    worst: int


class Oversight(NamedTuple):
    """What a guess ignored, and the step of reasoning that would have shown it."""

    facts: tuple[Fact, ...]
    technique: Technique
    rows: tuple[int, ...]
    """The step reads these earlier guesses, which count from 1."""
    needs_earlier_steps: bool
    """If true, those guesses show the facts only with what earlier steps had found."""


class OpenQuestion(NamedTuple):
    """What the clues had left open, and the solver's guess tests better than the player's."""

    facts: tuple[Fact, ...]
    """Each is true of some possible secrets and false of others. They are all of one form."""
    settled: bool
    """If true, any feedback to the solver's guess decides them all."""
    untested: bool
    """If true, the player's guess put none of them to the test."""


class GradedGuess(NamedTuple):
    """One guess, graded. The manual defines the scores."""

    clue: Clue
    before: int
    after: int
    skill: int
    luck: int
    estimated: bool
    best: Code
    contradicts: tuple[int, ...]
    objection: str | None
    """This says which earlier clue the guess broke, and how."""
    codes: tuple[Code, ...]
    """These are the codes before the guess if they were few, or else those after it if few."""
    fault: Fault | None
    mended: Code | None
    mended_skill: int | None
    deducible: bool
    """One code was left, and the steps reach it, but another was played."""
    last_try: bool
    merits: Merits
    best_merits: Merits
    faulty_positions: tuple[int, ...]
    """The smallest change that avoids the fault changes these positions, which count from 0."""
    oversight: Oversight | None
    overplayed: Oversight | None
    """This is what was known about the copies of a symbol that the guess played too often."""
    question: OpenQuestion | None
