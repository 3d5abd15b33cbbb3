"""Statistics, in words and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...core.game import Outcome
from ...core.presets import PRESETS, preset_of
from ...core.rules import Rules
from ...core.text import counted
from ...storage.progress import Grades
from ...storage.statistics import Kind, Tally
from ..coach.progress import WINDOW, Trend
from ..saves.statistics import Dailies
from . import game_text, review_lessons

if TYPE_CHECKING:
    from ...storage.history import Player, Rivals


def kind_title(kind: Kind) -> str:
    words = [game_text.title(kind.rules), kind.mode.facts.title.lower(), kind.level or ""]
    return ", ".join(filter(None, words + ["hard"] * kind.hard + ["hinted"] * kind.hints))


def kind_rules(kind: Kind) -> str:
    return f"{game_text.describe(kind.rules)}, {kind.rules.feedback}"


def full_title(kind: Kind) -> str:
    """Custom games differ only by their rules."""
    custom = preset_of(kind.rules).name not in PRESETS
    return kind_title(kind) + f" ({kind_rules(kind)})" * custom


def game_title(rules: Rules) -> str:
    custom = preset_of(rules).name not in PRESETS
    return game_text.title(rules) + f" ({game_text.describe(rules)}, {rules.feedback})" * custom


def mean_text(tally: Tally) -> str:
    return "-" if tally.mean is None else f"{tally.mean:.2f}"


def bars(tally: Tally, full: int) -> list[tuple[str, int, int]]:
    """Label, games and bar length for each number of guesses up to the most, then for losses."""
    wins = tally.wins_by_guesses
    rows = [(f"won in {guesses}", wins[guesses]) for guesses in range(1, max(wins, default=0) + 1)]
    rows.append(("lost", tally.played - tally.won))
    most = max(games for _, games in rows)
    return [(label, games, -(-games * full // most)) for label, games in rows]


def tally_lines(tally: Tally, *, chart: bool) -> Iterator[str]:
    yield full_title(tally.kind)
    yield (
        f"  played {tally.played:,}, won {tally.won:,}, streak {tally.streak:,}, "
        f"best streak {tally.best_streak:,}, mean guesses {mean_text(tally)}"
    )
    for label, games, length in bars(tally, 30):
        yield f"  {label:>9}: {games:<6,} {'#' * length * chart}".rstrip()


def tally_json(tally: Tally) -> dict[str, Any]:
    kind = tally.kind
    return {
        "game": preset_of(kind.rules).name,
        "rules": kind_rules(kind),
        "seat": kind.mode.value,
        "hard": kind.hard,
        "hints": kind.hints,
        "played": tally.played,
        "won": tally.won,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "mean_guesses": tally.mean,
        "guess_counts": {str(n): games for n, games in sorted(tally.wins_by_guesses.items())},
    } | ({"level": kind.level} if kind.level else {})


def daily_state(dailies: Dailies) -> str:
    """'won in 4, streak 3'."""
    game = dailies.today and dailies.today.game
    if not game:
        state = "played" if dailies.seen else "not played"
    elif game.outcome:
        state = f"done, {len(game.clues) if game.outcome is Outcome.WON else 'X'}/{game.tries}"
    else:
        state = f"begun, {counted(len(game.clues), 'guess', 'guesses')}"
    return state + f", streak {dailies.streak:,}" * bool(dailies.streak)


def grades_text(grades: Grades) -> str:
    scores = (
        f"Luck {grades.luck}."
        if grades.skill is None
        else f"Skill {grades.skill}, luck {grades.luck}."
    )
    if grades.solver_guesses is None:
        return f"{scores} The solver does not break this secret."
    return f"{scores} The solver needs {counted(grades.solver_guesses, 'guess', 'guesses')}."


def trend_text(trend: Trend) -> str:
    recent, before = trend.skills[-WINDOW:], trend.skills[-2 * WINDOW : -WINDOW]
    if not recent:
        return "No game has been graded yet."
    now = round(sum(recent) / len(recent))
    if not before:
        games = f"{len(recent)} games" if recent[1:] else "one game"
        return f"Skill {now} over {games}. A trend needs more than {WINDOW}."
    then = round(sum(before) / len(before))
    change = "level with" if now == then else f"{'up' if now > then else 'down'} from"
    earlier = f"the {len(before)} before" if before[1:] else "the one before"
    return f"Skill {now} over the last {WINDOW} games, {change} {then} in {earlier}."


def fault_text(trend: Trend) -> tuple[str, str] | None:
    """The commonest fault, and its tip."""
    if not trend.fault:
        return None
    name, times = review_lessons.fault_name(trend.fault).lower(), counted(trend.times, "time")
    return f"Commonest fault: {name} ({times}).", review_lessons.tip(trend.fault)


def player_mean(player: Player) -> str:
    return f"{player.guesses / player.won:.2f}" if player.won else "-"


def player_text(player: Player) -> str:
    mean = f", mean guesses {player_mean(player)}" * bool(player.won)
    return f"{player.name}: played {player.played:,}, won {player.won:,}{mean}"


def rivals_text(rivals: Rivals) -> str:
    (first, second), (won, lost) = rivals.names, rivals.rounds_won
    drawn = f", {rivals.drawn:,} drawn" * bool(rivals.drawn)
    return f"Rounds won: {first} {won:,}, {second} {lost:,}{drawn}"
