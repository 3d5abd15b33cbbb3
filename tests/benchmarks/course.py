"""What each lesson is worth to a scripted player, and how long a drill takes to make.

    python -m tests.benchmarks.course [GAMES]

The player guesses at random among the untried codes that its notes allow, and has no limit on
its tries. It takes the techniques up one after another. Then it plays only codes that fit every
clue, and at last it probes as the solver does. Every player meets the same secrets.
"""

import statistics
import sys
import time
from functools import partial
from random import Random

from numbermind_tui import solver
from numbermind_tui.core import PRESETS, Clue, score
from numbermind_tui.core.knowledge.techniques import Technique
from numbermind_tui.core.scoring import fits
from numbermind_tui.core.secrets.numbering import random_secret
from numbermind_tui.play.course.lessons import LESSONS
from numbermind_tui.solver.reasoning import known_using

GAMES = "classic", "numbermind"
DRILLS = 300


def allowed_by_notes(techniques, rules, clues, random, *, must_fit=False):
    """Draw evenly among the codes that the notes allow, by throwing the others back."""
    notes = known_using(rules, clues, techniques)
    crossed = {(f.position, f.symbol) for f in notes if f.position is not None and not f.holds}
    options = [
        [symbol for symbol in range(rules.symbols) if (position, symbol) not in crossed]
        for position in range(rules.length)
    ]
    counts = [fact for fact in notes if fact.position is None]
    while True:
        code = tuple(map(random.choice, options))
        if any(code == clue.guess for clue in clues):
            continue
        if not all(fact.true_of(code) for fact in counts):
            continue
        if not must_fit or all(fits(rules, code, clue) for clue in clues):
            return code


def players():
    techniques = list(Technique)
    for number, technique in enumerate(techniques, 1):
        yield technique.value, partial(allowed_by_notes, techniques[:number])
    level_1 = [technique for technique in techniques if technique.level == 1]
    yield "fit", partial(allowed_by_notes, level_1, must_fit=True)
    yield "probe", lambda rules, clues, random: solver.best_guess(rules, clues)


def guesses_needed(player, rules, seed):
    random, clues = Random(seed), []
    secret = random_secret(rules, random)
    while not clues or clues[-1].guess != secret:
        guess = player(rules, clues, random)
        clues.append(Clue(guess, score(rules, secret, guess)))
    return len(clues)


def worth(games):
    print(f"Guesses a game, with the standard error, over {games} games")
    for name, player in players():
        cells = []
        for rules in (PRESETS[game] for game in GAMES):
            if name == "marks" and rules.feedback == "pegs":
                cells.append("-")
                continue
            needed = [guesses_needed(player, rules, seed) for seed in range(games)]
            error = statistics.stdev(needed) / games**0.5
            cells.append(f"{statistics.mean(needed):.2f} ±{error:.2f}")
        print(f"{name:<16}" + "".join(f"{cell:>14}" for cell in cells), flush=True)


def drill_times():
    print(f"Milliseconds of processor time to make a drill, over {DRILLS} drills: median, most")
    solver.warm_up()
    for lesson in LESSONS:
        times = []
        for seed in range(DRILLS):
            start = time.process_time()
            lesson.make_drill(seed)
            times.append(1000 * (time.process_time() - start))
        print(f"{lesson.name:<16}{statistics.median(times):6.0f}{max(times):6.0f}", flush=True)


if __name__ == "__main__":
    drill_times()
    worth(int(sys.argv[1]) if sys.argv[1:] else 1000)
