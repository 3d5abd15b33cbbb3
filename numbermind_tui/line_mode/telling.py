"""Telling the rules, and what each guess got, whoever made it."""

from ..core.knowledge.reasons import surplus
from ..core.rules import Rules
from ..core.scoring import Clue, Marks
from ..play.session.runner import GameRunner
from ..play.text import game_text, review_lessons, spoken
from .console import aside, say


def introduce(rules: Rules) -> None:
    """Name the colours, which a player cannot see here."""
    if rules.alphabet == "colours":
        colours = (f"{rules.letter(s)} {rules.name(s)}" for s in range(rules.symbols))
        say(
            f"{game_text.title(rules)}: {game_text.describe(rules)}",
            f"Colours: {', '.join(colours)}",
        )
    elif rules.symbol_names or not rules.leading_zero:
        say(f"{game_text.title(rules)}: {game_text.describe(rules)}")


def report(runner: GameRunner, clue: Clue) -> None:
    rules = runner.rules
    if runner.services.preferences.settings.words:
        say(spoken.row(rules, clue))
        return
    say(*game_text.feedback_lines(rules, clue))
    if isinstance(clue.feedback, Marks):
        aside(*surplus(rules, clue.guess, clue.feedback))
    elif note := game_text.repeats_note(rules, clue):
        aside(note)


def recap(runner: GameRunner, start: int = 0) -> None:
    """Show guesses that were not typed just now."""
    for number, clue in enumerate(runner.active.game.clues[start:], start + 1):
        aside(f"Guess {number}: {runner.rules.format(clue.guess)}")
        report(runner, clue)


def compare(runner: GameRunner) -> list[str]:
    """A guess that was being practised, beside the one that was played then."""
    if not (question := runner.compare()):
        return []
    comparison = question.now()
    lines = [comparison.scores(runner.rules), review_lessons.lesson(runner.rules, comparison.now)]
    return lines + [comparison.verdict] * runner.practising
