"""What to play, as the menu or the command line chose it."""

from dataclasses import dataclass, field
from datetime import date

from ...core.alphabet import Code
from ...core.knowledge.facts import Level
from ...core.modes import Mode
from ...core.puzzle import Puzzle
from ...core.reading.challenge_message import find_challenge
from ...core.rules import Rules
from ..own_puzzle.draft import PuzzleDraft


@dataclass(frozen=True)
class Setup:
    """Only the rules and the mode are needed. The runner asks for whatever else is missing."""

    rules: Rules
    mode: Mode
    secret: Code | None = field(default=None, repr=False)
    day: date | None = None
    """A daily is today's unless another day is given."""
    rounds: int = 3
    names: tuple[str, str] | None = None
    """The first player sets the first secret. None stands for the names that are remembered."""
    level: Level | None = None
    """This is the level of the puzzle to make. None stands for the level that is suggested."""
    puzzle: Puzzle | None = None
    """A puzzle that has been made already, or was sent as a challenge, is played as it is."""
    draft: PuzzleDraft | None = None
    """A puzzle of one's own starts from this draft or an empty one, and never from `rules`."""
    to_beat: int | None = None
    """A challenge may come with the score of whoever sent it."""

    @classmethod
    def from_challenge(cls, message: str) -> "Setup":
        challenge, to_beat = find_challenge(message)
        if isinstance(challenge, Puzzle):
            return cls(challenge.rules, Mode.CHALLENGE, puzzle=challenge, to_beat=to_beat)
        return cls(challenge.rules, Mode.CHALLENGE, challenge.secret, to_beat=to_beat)
