"""The named ways of reasoning about clues."""

from enum import StrEnum

from ..errors import RulesError
from ..text import listed, quoted


class Technique(StrEnum):
    """An idea that a step of reasoning uses. The easiest come first."""

    MARKS = "marks"
    NOTHING_SCORED = "nothing-scored"
    USED_UP = "used-up"
    ALL_NEEDED = "all-needed"
    LAST_ONE_LEFT = "last-one-left"
    NO_WHITE_PEG = "no-white-peg"
    COMPARE = "compare"
    LEFTOVERS = "leftovers"
    CROWDING = "crowding"
    ADD_UP = "add-up"
    SUPPOSE = "suppose"

    @property
    def level(self) -> int:
        """A step of level 1 quotes at most one row, of level 2 two, and of level 3 any number."""
        match self:
            case Technique.ADD_UP | Technique.SUPPOSE:
                return 3
            case (
                Technique.NO_WHITE_PEG
                | Technique.COMPARE
                | Technique.LEFTOVERS
                | Technique.CROWDING
            ):
                return 2
            case _:
                return 1


def technique_named(name: object) -> Technique:
    """Find a technique by its name. Raises `RulesError`, which lists the names."""
    for technique in Technique:
        if technique == name:
            return technique
    raise RulesError(f"a technique is {listed(Technique, 'or')}, not {quoted(str(name))}")
