"""A step of reasoning, as a value. `play` puts it into words."""

from enum import Enum, auto
from typing import NamedTuple

from ...core.knowledge.facts import Fact
from ...core.knowledge.techniques import Technique


class Topic(Enum):
    """What is counted."""

    MARKS = auto()
    BLACKS = auto()
    """A row's black pegs."""
    PEGS = auto()
    """A row's black and white pegs together."""
    POSITION = auto()
    """The symbols that a position can hold."""
    SYMBOL = auto()
    """The positions in which a symbol can stand."""
    LENGTH = auto()
    """The copies of all symbols, less those that earn the pegs of any rows quoted."""


class Way(Enum):
    """What the count shows, and so what a link's `these` are."""

    SHOWN = auto()
    """The marks say so."""
    FULL = auto()
    """These are true, and there is room for no more."""
    CAPPED = auto()
    """These are true, and leave too little room for so many copies of one symbol."""
    NEEDED = auto()
    """Only these can be true, and all of them are needed."""
    SHORT = auto()
    """These are all that other symbols can give, so one symbol makes up the rest."""
    NOWHERE = auto()
    """A symbol has no position left."""
    COMPARED = auto()
    """These can score in the first row alone, and `those` in the second alone."""
    NO_WHITES = auto()
    """In a row with no white peg, a symbol that scores is placed. These are where it stands."""
    CROWDED = auto()
    """These copies and `those` positions have only each other."""
    TOO_MANY = auto()
    """A break. In a row, `those` are what the supposition made true."""
    TOO_FEW = auto()
    """A break. In a row, `those` are what the supposition made false."""


class Link(NamedTuple):
    """One reason, and the facts that it gives. A link that breaks a supposition gives none."""

    topic: Topic
    way: Way
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    these: tuple[Fact, ...] = ()
    those: tuple[Fact, ...] = ()


class Step(NamedTuple):
    """Facts that follow from the rules, from `rows` (counted from 1) and from earlier facts."""

    level: int
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    """What the step concludes, and then all that this plainly crosses out."""
    restates: bool
    """Whether it merely repeats what marks show."""
    links: tuple[Link, ...]
    """One link, or the chain from a supposition to what it breaks."""
    supposed: tuple[Fact, ...] = ()
    """At level 3, the facts of which any one leads to that break."""
    shut_out: tuple[int, ...] = ()
    """The symbols whose last position the step takes away."""

    @property
    def technique(self) -> Technique:
        link = self.links[0]
        if self.supposed:
            return Technique.SUPPOSE
        if link.way is Way.SHOWN:
            return Technique.MARKS
        if link.way is Way.COMPARED:
            return Technique.COMPARE
        if link.way is Way.NO_WHITES:
            return Technique.NO_WHITE_PEG
        if link.way is Way.CROWDED:
            return Technique.CROWDING
        if self.level == 2:
            return Technique.LEFTOVERS
        if link.topic not in (Topic.BLACKS, Topic.PEGS):
            return Technique.LAST_ONE_LEFT
        if link.way in (Way.NEEDED, Way.SHORT):
            return Technique.ALL_NEEDED
        return Technique.USED_UP if link.these else Technique.NOTHING_SCORED
