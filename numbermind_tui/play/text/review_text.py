"""The review, as text, as JSON and as a chart's heights."""

import math
from collections.abc import Iterator, Sequence

from ... import solver
from ...core.alphabet import Code
from ...core.game import Game, Outcome
from ...core.rules import Rules
from ...core.scoring import format_clue, wins
from ...core.text import counted
from ...solver.results import LISTED, GradedGuess
from .review_lessons import game_luck, game_skill, lesson, verdict


def few_codes(rules: Rules, turn: GradedGuess) -> str | None:
    if not turn.codes or (wins(turn.clue) and len(turn.codes) == 1):
        return None
    when = "Possible then" if turn.before <= LISTED else "Left"
    return f"{when}: {' '.join(map(rules.format, turn.codes))}"


def score_text(score: int, turn: GradedGuess) -> str:
    """A tilde marks an estimate."""
    return f"{'~' * turn.estimated}{score}"


def remaining_counts(rules: Rules, counts: Sequence[int]) -> list[int]:
    """The codes possible at the start and after each guess."""
    return [rules.secret_count, *counts]


def solver_baseline(rules: Rules, secret: Code) -> tuple[Game, list[int]]:
    """The solver's own game against a secret, and the codes possible along it."""
    game = solver.solvers_game(rules, secret)
    return game, remaining_counts(rules, solver.counts(rules, game.clues))


def height(rules: Rules, count: int, full: int) -> int:
    """A bar's length on a log scale: 1 for one code, `full` for all of them."""
    return 1 + round((full - 1) * math.log(max(count, 1)) / math.log(rules.secret_count))


def solvers_result(game: Game) -> str:
    if game.outcome is Outcome.WON:
        return f"The solver needs {counted(len(game.clues), 'guess', 'guesses')} for this secret."
    return "The solver does not break this secret."


def overall(game: Game, turns: Sequence[GradedGuess]) -> str:
    return "You gave up. Until then: " * (game.outcome is Outcome.GAVE_UP) + verdict(turns)


def review_lines(game: Game, *, chart: bool = False) -> Iterator[str]:
    """The whole review as plain text, a row at a time."""
    rules, turns = game.rules, []
    for number, turn in enumerate(solver.review(rules, game.clues), 1):
        turns.append(turn)
        yield (
            f"Guess {number}: {rules.format(turn.clue.guess)} {turn.clue.feedback}, "
            f"{turn.before:,} to {turn.after:,} possible, skill {score_text(turn.skill, turn)}, "
            f"luck {score_text(turn.luck, turn)}, solver {rules.format(turn.best)}"
        )
        yield from (f"  {line}" for line in (lesson(rules, turn), few_codes(rules, turn)) if line)
        if turn.deducible and not any(earlier.deducible for earlier in turns[:-1]):
            given = " ".join(format_clue(rules, clue) for clue in game.clues[: number - 1])
            yield f"  For the steps, give the explain command this game's options and: {given}"
    if any(turn.estimated for turn in turns):
        yield "~ marks an estimate from a sample."
    scores = f"Skill {game_skill(turns)}, luck {game_luck(turns)}. " if turns else ""
    yield scores + overall(game, turns)
    lines = {"You": remaining_counts(rules, [turn.after for turn in turns])}
    if game.secret:
        solvers_game, lines["The solver"] = solver_baseline(rules, game.secret)
        yield solvers_result(solvers_game)
    if chart:
        for who, counts in lines.items():
            yield f"{who}, codes possible (log scale):"
            for number, count in enumerate(counts):
                yield f"  {number or 'start':>5} {'#' * height(rules, count, 30):<30} {count:,}"


def review_json(game: Game) -> dict[str, object]:
    """`solver_guesses` is None if there is no secret, or if the solver does not break it."""
    rules, turns = game.rules, list(solver.review(game.rules, game.clues))
    needed = solver.guesses_needed(rules, game.secret) if game.secret else None
    return {
        "turns": [_turn_json(rules, turn) for turn in turns],
        "skill": game_skill(turns) if turns else None,
        "luck": game_luck(turns) if turns else None,
        "solver_guesses": needed,
    }


def _turn_json(rules: Rules, turn: GradedGuess) -> dict[str, object]:
    return {
        "guess": rules.format(turn.clue.guess),
        "feedback": str(turn.clue.feedback),
        "before": turn.before,
        "after": turn.after,
        "skill": turn.skill,
        "luck": turn.luck,
        "best": rules.format(turn.best),
        "contradicts": list(turn.contradicts),
        "estimated": turn.estimated,
        "lesson": lesson(rules, turn),
        "fault": turn.fault.value if turn.fault else None,
        "mended": rules.format(turn.mended) if turn.mended else None,
    }
