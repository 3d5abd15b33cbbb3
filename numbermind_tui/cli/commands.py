"""The subcommands."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from .. import solver
from ..core.errors import RefusalError
from ..core.game import Game, Outcome
from ..core.reading.feedback import parse_clue
from ..core.rules import Rules
from ..core.scoring import Clue, format_clue
from ..line_mode.answering import announce
from ..line_mode.console import Console, QuitError, aside, say
from ..line_mode.puzzles import say_rows, say_steps
from ..play.saves.write_queue import WriteQueue
from ..play.session.factory import GameFactory
from ..play.session.services import Services
from ..play.text import game_text, review_text, standings, statistics_text
from ..play.text.steps import step_json
from ..solver.reasoning import solution
from ..storage.database import Database
from ..system.echo import Echo
from .arguments import RULE_FLAGS, chosen_rules, given
from .status import NotDoneError


@contextmanager
def _argument(name: str) -> Iterator[None]:
    """Say which argument a refusal is about."""
    try:
        yield
    except RefusalError as refusal:
        raise RefusalError(f"{name}: {refusal}") from None


@contextmanager
def _saved() -> Iterator[Services]:
    disk = WriteQueue(Database())
    try:
        yield Services(disk)
    finally:
        aside(*disk.notices())


def _new_game(rules: Rules, secret: str) -> Game:
    with _argument("the secret"):
        return Game(rules, rules.parse(secret, secret=True))


def _clues(options: Namespace) -> tuple[Rules, list[Clue]]:
    rules, clues = chosen_rules(options), []
    for number, text in enumerate(options.clues, 1):
        with _argument(f"clue {number}"):
            clues.append(parse_clue(rules, text))
    return rules, clues


def _hint(options: Namespace, _: Echo) -> None:
    rules, clues = _clues(options)
    advice = solver.advise(rules, clues)
    if options.json:
        found = {"possible": advice.possible, "guess": rules.format(advice.guess)}
        leaves = {"average": round(advice.average, 2), "worst": advice.worst}
        say(json.dumps(found | leaves | {"probe": not advice.could_win}))
    else:
        say(game_text.still_possible(advice.possible), game_text.reason(rules, advice))


def _explain(options: Namespace, _: Echo) -> None:
    rules, clues = _clues(options)
    if not options.json:
        solver.example(rules, clues)  # It names the rows, if they contradict each other.
        say_steps(rules, clues)
        return
    steps = solver.explain(rules, clues)
    solved = bool(solution(rules, (fact for step in steps for fact in step.facts)))
    told = [step_json(rules, clues, step) for step in steps]
    say(json.dumps({"possible": solver.count(rules, clues), "solved": solved, "steps": told}))


def _puzzle(options: Namespace, _: Echo) -> None:
    rules = chosen_rules(options)
    if options.hard:
        raise RefusalError("a puzzle has no hard mode: for a hard one, write --level hard")
    level, clues, code = solver.puzzle(rules, options.level, options.seed)
    answer = rules.format(code)
    if options.json:
        written = [format_clue(rules, clue) for clue in clues]
        say(json.dumps({"level": level, "clues": written, "answer": answer}))
        return
    shape = game_text.shape(rules) + game_text.limits(rules)
    say(f"{game_text.title(rules)}, {level} puzzle: {shape}")
    say_rows(rules, clues)
    if options.answer:
        say(f"Answer: {answer}")


def _solve(options: Namespace, _: Echo) -> None:
    game = _new_game(chosen_rules(options), options.secret)
    assert game.secret
    if options.json:
        clues = solver.solvers_game(game.rules, game.secret).clues
        say(json.dumps({"guesses": [game.rules.format(clue.guess) for clue in clues]}))
        return
    while not game.outcome:
        advice = solver.advise(game.rules, game.clues)
        announce(game, advice)
        game = game.guess(advice.guess)
        say(*game_text.feedback_lines(game.rules, game.clues[-1]))
    say(standings.computers_result(game.outcome is Outcome.WON, len(game.clues)))


def _review(options: Namespace, _: Echo) -> None:
    game = _written_game(options) if options.codes else _last_game(options)
    if options.json:
        say(json.dumps(review_text.review_json(game)))
        return
    for line in review_text.review_lines(game, chart=options.chart):
        say(line)


def _written_game(options: Namespace) -> Game:
    secret, *guesses = options.codes
    if not guesses:
        raise RefusalError("after the secret, give at least one GUESS")
    game = _new_game(chosen_rules(options), secret)
    for number, text in enumerate(guesses, 1):
        with _argument(f"guess {number}"):
            game = game.guess(game.rules.parse(text))
    return game


def _last_game(options: Namespace) -> Game:
    if extra := given(options, RULE_FLAGS):
        raise RefusalError(f"the last game brings its own rules, so {extra[0]} cannot be used")
    with _saved() as services:
        record = services.statistics.last_to_review()
    if not record:
        raise NotDoneError("there is no finished game to review: give a SECRET and its GUESSes")
    aside(f"Reviewing {game_text.summary(record)}.")
    return record.as_game()


def _challenge(options: Namespace, echo: Echo) -> None:
    rules = chosen_rules(options)
    prompt = f"Enter the secret, unseen ({game_text.describe(rules)})"
    try:
        with suppress(QuitError), _saved() as services:
            secret = Console(echo).secret(rules, prompt, beside=True)
            say(GameFactory(services).challenge_code(Game(rules, secret)))
    except EOFError:
        raise NotDoneError("input ended before a secret was given") from None


def _stats(options: Namespace, _: Echo) -> None:
    with _saved() as services:
        all_stats = services.statistics.game_stats()
        if options.json:
            say(json.dumps([statistics_text.stats_json(stats) for stats in all_stats]))
            return
        lines = [
            line for t in all_stats for line in statistics_text.stats_lines(t, chart=options.chart)
        ]
        say(*lines or ["No finished games yet."])
        players, rivals = services.statistics.players()
        lines = [
            *map(statistics_text.player_text, players),
            *map(statistics_text.rivals_text, rivals),
        ]
        services.progress.grade_briefly()
        for rules in dict.fromkeys(stats.kind.rules for stats in all_stats):
            if (trend := services.progress.trend(rules)).skills:
                lines += [
                    f"{statistics_text.game_title(rules)}: {statistics_text.trend_text(trend)}"
                ]
                lines += [f"  {line}" for line in statistics_text.fault_text(trend) or ()]
        if services.progress.mistakes():
            lines.append("To practise your mistakes, run: numbermind-tui --practise")
        if left := services.progress.ungraded():
            lines.append(f"Games still to be graded: {left:,}.")
        for line in lines:
            say(line)


COMMANDS: dict[str, Callable[[Namespace, Echo], None]] = {
    "hint": _hint,
    "explain": _explain,
    "puzzle": _puzzle,
    "solve": _solve,
    "review": _review,
    "challenge": _challenge,
    "stats": _stats,
}
