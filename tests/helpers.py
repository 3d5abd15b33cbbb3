"""Values and strategies that many tests share."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count, product
from random import Random

from hypothesis import strategies as st

from numbermind_tui.core import PRESETS, Clue, Game, Rules, score
from numbermind_tui.core.modes import Mode
from numbermind_tui.core.reading.feedback import parse_clue
from numbermind_tui.core.scoring import fits
from numbermind_tui.core.secrets.numbering import random_secret, secret_at
from numbermind_tui.play.saves.write_queue import WriteQueue
from numbermind_tui.play.session.factory import GameFactory
from numbermind_tui.play.session.services import Services
from numbermind_tui.play.session.setup import Setup
from numbermind_tui.storage.database import FILE_NAME, Database

NUMBERMIND, LOGIC, CLASSIC = PRESETS["numbermind"], PRESETS["logic"], PRESETS["classic"]
TOO_BIG = Rules(8, 12, "colours", 10, "pegs")
NOON = datetime(2026, 12, 25, 12).timestamp()


def open_services(folder, start=NOON):
    """Open services with a fixed seed, and a clock that ticks once each time it is read."""
    return Services(WriteQueue(Database(folder)), seed=1, clock=count(start).__next__)


@contextmanager
def locked(folder):
    """Lock the saves as another program would."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def clues(rules, *texts):
    return [parse_clue(rules, text) for text in texts]


def played(rules, secret, *guesses):
    game = Game(rules, rules.parse(secret))
    for guess in guesses:
        game = game.guess(rules.parse(guess))
    return game


def sit(services, secret, *guesses, rules=NUMBERMIND):
    """Start a saved two-player game, and play some guesses in it."""
    active = GameFactory(services).start(Setup(rules, Mode.TWO_PLAYER, rules.parse(secret)))
    for guess in guesses:
        active.guess(rules.parse(guess)).now()
    return active


def different_codes(rules, number):
    """List different legal secrets, as text."""
    indexes = Random(3).sample(range(rules.secret_count), number)
    return [rules.format(secret_at(rules, index)) for index in indexes]


def random_game(rules, random):
    """Play random codes that fit, to the end of a game."""
    from numbermind_tui.solver.candidates.possible import candidates

    game = Game(rules, random_secret(rules, random))
    while not game.outcome:
        codes = candidates(rules, game.clues).sample(50).T.tolist()
        game = game.guess(random.choice(codes))
    return game


def brute_force(rules, given):
    every = product(range(rules.symbols), repeat=rules.length)
    legal = (c for c in every if not rules.why_not_secret(c))
    return [code for code in legal if all(fits(rules, code, clue) for clue in given)]


@st.composite
def any_rules(draw, length=10, symbols=12):
    alphabet = draw(st.sampled_from(["digits", "colours"]))
    places = draw(st.integers(3, length))
    kinds = draw(st.integers(2, min(symbols, 10 if alphabet == "digits" else 12)))
    repeats = ["anywhere", "guesses", "never"] if places <= kinds else ["anywhere"]
    feedback = draw(st.sampled_from(["marks", "pegs"]))
    tries = draw(st.integers(1, 20))
    return Rules(places, kinds, alphabet, tries, feedback, draw(st.sampled_from(repeats)))


def secrets(rules):
    return st.integers(0, rules.secret_count - 1).map(lambda index: secret_at(rules, index))


def guesses(rules):
    if rules.repeats == "never":
        return secrets(rules)
    return st.tuples(*[st.integers(0, rules.symbols - 1)] * rules.length)


@st.composite
def positions(draw, length=4, symbols=5, honest=True):
    """Draw rules, a secret and clues. Dishonest clues each come from a secret of their own."""
    rules = draw(any_rules(length, symbols))
    secret = draw(secrets(rules))
    given = [
        Clue(guess, score(rules, secret if honest else draw(secrets(rules)), guess))
        for guess in draw(st.lists(guesses(rules), max_size=3 if honest else 5))
    ]
    return rules, secret, given
