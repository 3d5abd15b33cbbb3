"""Peg games too large to list."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, islice
from math import comb, factorial
from random import Random

import numpy as np
import pytest
from hypothesis import given

from numbermind_tui.core import PRESETS, Clue, Outcome, Pegs, Rules, score
from numbermind_tui.core.secrets.numbering import random_secret
from numbermind_tui.solver import ContradictionError, best_guess, count, solvers_game
from numbermind_tui.solver.candidates import contradiction as naming
from numbermind_tui.solver.candidates import halves
from numbermind_tui.solver.candidates.halves import HalvedCandidates
from numbermind_tui.solver.candidates.listed import ListedCandidates, fitting
from numbermind_tui.solver.candidates.possible import candidates, every_secret
from numbermind_tui.solver.search.advice import advise, could_be_secret, devious_answer
from tests.solver.boards import boards, listed

SEVEN = Rules(7, 7, "digits", 12, "pegs")
EIGHT = Rules(8, 10, "digits", 20, "pegs")
LARGEST = Rules(10, 12, "colours", 20, "pegs")


def random_clues(rules, number, seed=0):
    random = Random(seed)
    secret, *guesses = (random_secret(rules, random) for _ in range(number + 1))
    return secret, [Clue(guess, score(rules, secret, guess)) for guess in guesses]


def assert_same_as_listing(rules, clues):
    halved = HalvedCandidates(rules, clues)
    truth = ListedCandidates(fitting(rules, every_secret(rules), clues), rules.symbols)
    assert halved.count == truth.count
    assert sorted(halved.codes()) == list(truth.codes())
    assert halved.symbols_by_position() == truth.symbols_by_position()
    assert halved.copies_by_symbol() == truth.copies_by_symbol()
    assert len(set(listed(halved.sample(7))) & set(truth.codes())) == min(7, truth.count)


@given(boards(5, 5) | boards(5, 5, honest=False))
def test_halves_equal_listing(position):
    rules, _, clues = position
    pegs = [Clue(guess, Pegs(answer.placed, answer.misplaced)) for guess, answer in clues]
    assert_same_as_listing(replace(rules, feedback="pegs"), pegs)


@pytest.mark.parametrize("repeats", ["anywhere", "guesses", "never"])
@pytest.mark.parametrize("leading_zero", [True, False])
def test_halves_equal_listing_over_many_batches(repeats, leading_zero, monkeypatch):
    monkeypatch.setattr(halves, "_BATCH", 500)
    rules = Rules(6, 7, "digits", 10, "pegs", repeats, leading_zero=leading_zero)
    _, clues = random_clues(rules, 25)
    for number in (2, 3, 25):
        assert_same_as_listing(rules, clues[:number])


def test_counts_that_have_a_formula():
    ten = tuple(range(10))
    assert count(LARGEST, []) == 12**10
    assert count(LARGEST, [Clue(ten, Pegs(0, 10))]) == 1_334_961  # The derangements of ten.
    assert count(LARGEST, [Clue((3,) * 10, Pegs(4, 0))]) == comb(10, 4) * 11**6
    assert count(replace(LARGEST, repeats="never"), []) == factorial(12) // 2


@pytest.mark.parametrize("feedback", ["pegs", "marks"])
def test_the_codes_of_the_largest_game_come_lazily(feedback):
    first = list(islice(candidates(replace(LARGEST, feedback=feedback), []).codes(), 9000))
    assert len(set(first)) == 9000


def test_twenty_clues_leave_the_secret():
    secret, clues = random_clues(LARGEST, 20)
    codes = list(candidates(LARGEST, clues).codes())
    assert secret in codes
    assert all(could_be_secret(LARGEST, clues, code) for code in codes)


def test_a_sample_is_even():
    clues = [Clue((0, 0, 1, 1, 2, 3, 4), Pegs(1, 3)), Clue((5, 1, 5, 0, 6, 2, 2), Pegs(1, 3))]
    every, sample = (
        fitting(SEVEN, every_secret(SEVEN), clues),
        candidates(SEVEN, clues).sample(4000),
    )
    assert every.shape[1] > 8000
    for drawn, truth in zip(sample, every, strict=True):
        assert np.bincount(drawn) / 4000 == pytest.approx(np.bincount(truth) / len(truth), abs=0.02)


@pytest.mark.parametrize("number", [0, 1])
def test_hints_and_the_devious_opponent_find_the_largest_part(number):
    _, clues = random_clues(SEVEN, number)
    advice = advise(SEVEN, clues)
    answers = [Pegs(black, white) for black in range(7) for white in range(8 - black)]
    sizes = Counter({pegs: count(SEVEN, [*clues, Clue(advice.guess, pegs)]) for pegs in answers})
    assert advice.estimated
    assert [(devious_answer(SEVEN, clues, advice.guess), advice.worst)] == sizes.most_common(1)
    exact = sum(size**2 for size in sizes.values()) / advice.possible
    assert advice.average == pytest.approx(exact, rel=0.03)


def test_a_large_game_is_won():
    game = solvers_game(EIGHT, EIGHT.parse("68456231"))
    assert game.outcome is Outcome.WON
    assert len(game.clues) <= 10


def test_named_games_keep_exact_figures():
    assert not advise(PRESETS["advanced"], []).estimated


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_contradiction_names_no_row_that_could_be_left_out(cut_short, monkeypatch):
    _, clues = random_clues(SEVEN, 9)
    # Its twin shows the last answer wrong, and so do several earlier clues together.
    guess, pegs = clues[-1]
    clues.append(Clue(guess, Pegs(pegs.placed + 1, pegs.misplaced - 1)))
    if cut_short:
        monkeypatch.setattr(naming, "_MOST_COUNTS", 0)
    with pytest.raises(ContradictionError) as contradiction:
        best_guess(SEVEN, clues)
    named = [clues[row - 1] for row in contradiction.value.rows]
    assert count(SEVEN, named) == 0
    assert all(count(SEVEN, fewer) for fewer in combinations(named, len(named) - 1))
    assert (len(named) > 2) == cut_short
