"""Reach and speed of steps, puzzles and reviews: `python -m tests.benchmarks.reasoning [GAME ...]`.

Times are processor time. `--read` prints a sample of each game's sentences instead.
"""

import sys
import time
from random import Random
from statistics import mean, median, quantiles

from numbermind_tui import solver
from numbermind_tui.core import PRESETS
from numbermind_tui.core.knowledge.facts import LEVELS
from numbermind_tui.core.scoring import format_clue
from numbermind_tui.play.text.steps import step_text
from numbermind_tui.solver.reasoning import make_puzzle, steps
from tests.helpers import random_game
from tests.play.test_lessons import careless_game

GAMES, PUZZLES, REVIEWS = 100, 50, 30


def positions(rules, games):
    """The clues after each wrong guess of some games of random play."""
    random = Random(1)
    for _ in range(games):
        clues = random_game(rules, random).clues
        yield from (clues[:rows] for rows in range(1, len(clues)))


def reach(rules, games):
    """Of the symbols that clues rule out of a position, the share crossed out up to each level."""
    ruled_out, reached = 0, [0, 0, 0]
    for clues in positions(rules, games):
        ruled_out += sum(rules.symbols - len(s) for s in solver.proof(rules, clues).symbols)
        hardest = 1
        for step in steps(rules, clues):
            hardest = max(hardest, step.level)
            crosses = sum(not fact.holds and fact.position is not None for fact in step.facts)
            reached[hardest - 1] += crosses
    return [sum(reached[:level]) / ruled_out for level in (1, 2, 3)]


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), 1000 * (time.process_time() - start)


def measure(name):
    rules, waits, lengths = PRESETS[name], [], []
    for clues in positions(rules, GAMES):
        # As in a game: each step is asked for afresh, from the facts so far.
        known = []
        while True:
            step, wait = timed(next, steps(rules, clues, known), None)
            waits.append(wait)
            if not step:
                break
            known += step.facts
            lengths += [] if step.restates else [len(step_text(rules, clues, step))]
    print(f"{name}: reach by level {', '.join(f'{share:.1%}' for share in reach(rules, GAMES))}")
    print(
        f"  next step: median {median(waits):.1f} ms, 99% {quantiles(waits, n=100)[-1]:.0f} ms, "
        f"slowest {max(waits):.0f} ms of {len(waits):,}"
    )
    long = sum(length > 250 for length in lengths) / len(lengths)
    print(f"  text: median {median(lengths):.0f}, longest {max(lengths)}, {long:.1%} over 250")
    for level in LEVELS:
        waits = [timed(make_puzzle, rules, level, Random(seed))[1] for seed in range(PUZZLES)]
        print(f"  {level} puzzle: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms")
    measure_reviews(rules)


def measure_reviews(rules):
    random = Random(1)
    games = [careless_game(rules, random) for _ in range(REVIEWS)]
    waits = [timed(list, solver.review(rules, game.clues))[1] for game in games]
    print(f"  careless game's review: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms")
    games = [random_game(rules, random) for _ in range(GAMES)]
    fitting = mean(len(game.clues) for game in games)
    best = mean(len(solver.solvers_game(rules, game.secret).clues) for game in games)
    print(f"  guesses: any code that fits {fitting:.2f}, the solver {best:.2f}")


def read(name):
    rules = PRESETS[name]
    for level in LEVELS:
        clues = make_puzzle(rules, level, Random(1)).clues
        print(name, level, *(format_clue(rules, clue) for clue in clues))
        for step in steps(rules, clues):
            print(f"  {step.level} {step_text(rules, clues, step)}")


if __name__ == "__main__":
    for game in [word for word in sys.argv[1:] if word != "--read"] or PRESETS:
        (read if "--read" in sys.argv else measure)(game)
