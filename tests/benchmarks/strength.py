"""Play every secret with `best_guess`: `python -m tests.benchmarks.strength [GAME ...]`.

For Numbermind this is the proof that no secret is lost. Each class of answers to the opener
is kept in `.proof/` when it is done, so an interrupted run goes on from there.
"""

import hashlib
import json
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from rich.progress import Progress

from numbermind_tui import solver
from numbermind_tui.core import Clue, score
from numbermind_tui.solver import best_guess, count
from numbermind_tui.solver.book_builder.build import opening_classes
from numbermind_tui.solver.book_builder.recipes import RECIPES
from numbermind_tui.solver.candidates.possible import candidates


def distribution(rules, clues, secrets=None):
    """Count the secrets that need each number of guesses. The core's own scorer is the referee."""
    if secrets is None:
        secrets = [tuple(code) for code in candidates(rules, clues).sample(10**7).T.tolist()]
    if len(clues) == rules.tries:
        return Counter({rules.tries + 1: len(secrets)})
    if len(secrets) <= 2:
        # Most positions are these, and the solver always names one code and then the other.
        return Counter(range(len(clues) + 1, len(clues) + 1 + len(secrets)))
    guess, games, parts = best_guess(rules, clues), Counter(), {}
    for secret in secrets:
        if secret == guess:
            games[len(clues) + 1] += 1
        else:
            parts.setdefault(score(rules, secret, guess), []).append(secret)
    for feedback, part in parts.items():
        games += distribution(rules, [*clues, Clue(guess, feedback)], part)
    return games


def play_class(rules, clue, file):
    if not file.exists():
        draft = file.with_suffix(".part")
        draft.write_text(json.dumps(distribution(rules, [clue])))
        draft.replace(file)
    return {int(guesses): games for guesses, games in json.loads(file.read_text()).items()}


def strategy_fingerprint():
    """Hash the solver, so that a run never resumes from the results of another strategy."""
    folder = Path(solver.__file__).parent
    files = sorted([*folder.rglob("*.py"), *folder.glob("search/books/*")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def measure(name, processes):
    rules, start = RECIPES[name].rules, time.monotonic()
    folder = Path(".proof") / strategy_fingerprint() / name
    folder.mkdir(parents=True, exist_ok=True)
    opener = best_guess(rules, [])
    weights = dict(opening_classes(rules, opener))
    sizes = {clue: count(rules, [clue]) for clue in weights}
    games = Counter()
    if not rules.why_not_secret(opener):
        games[1] = 1
    with ProcessPoolExecutor(processes) as pool:
        jobs = {
            pool.submit(play_class, rules, clue, folder / f"{clue.feedback}.json"): clue
            for clue in sorted(sizes, key=sizes.get, reverse=True)
        }
        with Progress(transient=True) as progress:
            bar = progress.add_task(name, total=sum(sizes.values()))
            for job in as_completed(jobs):
                games.update({n: weights[jobs[job]] * found for n, found in job.result().items()})
                progress.advance(bar, sizes[jobs[job]])
    total, lost = sum(n * found for n, found in games.items()), games[rules.tries + 1]
    print(
        f"{name}: {games.total():,} secrets, {total:,} guesses, mean {total / games.total():.4f}, "
        f"worst {max(games)}, lost {lost:,}, {time.monotonic() - start:.0f} s"
    )
    print("  " + ", ".join(f"{n}: {games[n]:,}" for n in sorted(games)), flush=True)
    if games.total() != rules.secret_count:
        sys.exit(f"the weights add up to {games.total():,}, not {rules.secret_count:,}")
    if lost:
        sys.exit("some secrets were lost")


if __name__ == "__main__":
    parser = ArgumentParser(description="Play every secret.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(RECIPES))
    parser.add_argument("--jobs", type=int, help="processes to use; by default one a core")
    options = parser.parse_args()
    for game in options.games or RECIPES:
        measure(game, options.jobs)
