"""Setting a match up."""

from ...core.match import ROUNDS, Match, player_names
from ...core.modes import Mode
from ...core.rules import Rules
from ...play.session.setup import Setup
from ...play.text import game_text
from .fields import NumberField
from .form import Form
from .names import name_fields


class MatchDialog(Form[Setup]):
    def __init__(self, rules: Rules, names: tuple[str, str]) -> None:
        self._rules = rules
        about = "In a round, each of you breaks one secret."
        self._rounds = NumberField("Rounds", Setup.rounds, ROUNDS, about)
        self._names = name_fields(names)
        super().__init__(f"{game_text.title(rules)} match", [self._rounds, *self._names])

    def result(self) -> Setup:
        names = player_names(*(field.value for field in self._names))
        match = Match(self._rules, self._rounds.number, names)
        return Setup(self._rules, Mode.MATCH, rounds=match.rounds, names=match.names)
