"""What every drill shows with its question, and what it says to an answer."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ....core.alphabet import Code
from ....core.knowledge.notes import Notes
from ....core.rules import Rules
from ....core.scoring import Clue, Feedback
from ...coach.deduction import Deduction


class LabelledCode(NamedTuple):
    """A code that is shown under the clues, such as the secret or one that fits."""

    label: str
    code: Code
    feedback: Feedback | None = None


@dataclass(frozen=True)
class Question:
    rules: Rules
    task: str
    nudge: str
    """This is the first help, which leaves the work to the player."""
    clues: tuple[Clue, ...] = ()
    codes: tuple[LabelledCode, ...] = ()
    notes: Notes | None = None
    given: str = ""
    """This says what is known of the secret that the notes cannot show."""


class Result(Enum):
    RIGHT = auto()
    WRONG = auto()
    TRUE_BY_ANOTHER_ROUTE = auto()
    """The drill goes on, and nothing is counted."""
    SHOWN = auto()
    """The answer was given away."""


class Verdict(NamedTuple):
    result: Result
    text: str
    codes: tuple[LabelledCode, ...] = ()
    """Once the drill is over, these take the place of the question's codes."""
    deduction: Deduction | None = None
    """This step of reasoning follows the text."""
