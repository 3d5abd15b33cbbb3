"""Choosing a puzzle's level."""

from ...core.knowledge.facts import LEVELS, Level
from ...core.modes import Mode
from ...core.rules import Rules
from ...play.session.services import Setup
from ...play.text import game_text
from .choice import Choice, ChoiceDialog

_ABOUT = {
    "pegs": ("one row at a time", "compare two rows", "suppose, and follow it"),
    "marks": ("many places are given", "half at most are given", "few places are given"),
}


def puzzle_dialog(rules: Rules, suggested: Level) -> ChoiceDialog[Setup]:
    choices = [
        Choice(
            f"{level.title():<7} {about}{' (suggested)' * (level == suggested)}",
            Setup(rules, Mode.PUZZLE, level=level),
            level[0],
        )
        for level, about in zip(LEVELS, _ABOUT[rules.feedback], strict=True)
    ]
    return ChoiceDialog(f"{game_text.title(rules)} puzzle", choices, LEVELS.index(suggested))
