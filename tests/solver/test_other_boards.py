"""Boards with other labels, and games without a leading zero."""

from dataclasses import replace
from random import Random

import pytest

from numbermind_tui.core import PRESETS, Clue, Outcome, Pegs, Rules
from numbermind_tui.core.secrets.numbering import random_secret
from numbermind_tui.solver import ContradictionError, best_guess, count, solvers_game
from numbermind_tui.solver.search.book import book_file, book_guess
from tests.benchmarks.strength import distribution
from tests.helpers import CLASSIC, NUMBERMIND, clues

BULLS = PRESETS["bulls"]
NO_ZERO = replace(BULLS, leading_zero=False)


def relabelled(rules, names):
    return replace(rules, symbols=len(names), symbol_names=tuple(names))


SIX_COLOURS = relabelled(CLASSIC, ["red", "green", "blue", "yellow", "black", "white"])


@pytest.mark.parametrize(
    ("rules", "clue", "left", "of"),
    [
        (SIX_COLOURS, "BBGG:1b2w", 36, 1296),
        (relabelled(CLASSIC, ["red", "blue", "green", "yellow", "purple"]), "RBGY:1b1w", 120, 625),
        (relabelled(BULLS, "123456789"), "1234:1b2c", 180, 3024),
        (NO_ZERO, "1098:1b1c", 660, 4536),
        (replace(NUMBERMIND, leading_zero=False), "00000000:--------", 9**8, 9 * 10**7),
    ],
)
def test_known_counts(rules, clue, left, of):
    assert (count(rules, clues(rules, clue)), count(rules, [])) == (left, of)


@pytest.mark.parametrize(
    ("preset", "board"),
    [
        (CLASSIC, SIX_COLOURS),
        (CLASSIC, Rules(4, 6, "digits", 10, "pegs", symbol_names=tuple("123456"))),
        (BULLS, replace(BULLS, alphabet="colours")),
        (NUMBERMIND, relabelled(NUMBERMIND, "1234567890")),
    ],
)
def test_a_board_that_only_relabels_a_preset_is_played_from_its_book(preset, board):
    assert book_guess(board, []) == best_guess(preset, [])
    secret = random_secret(preset, Random(5))
    assert solvers_game(board, secret).clues == solvers_game(preset, secret).clues


@pytest.mark.parametrize(
    ("colours", "repeats", "optimum", "worst"),
    [
        (7, "anywhere", 11_228, 6),
        (8, "anywhere", 20_471, 7),
        (6, "never", 1446, 5),
        (7, "never", 3639, 6),
        (8, "never", 7817, 6),
    ],
)
def test_a_boxed_board_is_played_within_a_fifth_of_a_percent_of_the_optimum(
    colours, repeats, optimum, worst
):
    games = distribution(Rules(4, colours, "colours", 10, "pegs", repeats), [])
    assert optimum <= sum(games.elements()) <= 1.002 * optimum
    assert max(games) == worst


@pytest.mark.parametrize("repeats", ["anywhere", "guesses", "never"])
@pytest.mark.parametrize("colours", [6, 7, 8])
def test_any_symbols_of_a_boxed_board_use_its_book(colours, repeats):
    board = Rules(4, colours, "colours", 10, "pegs", repeats)
    other_colours = relabelled(board, board.in_play.names[::-1])
    digits = replace(board, alphabet="digits")
    assert book_guess(other_colours, []) == book_guess(digits, []) == best_guess(board, [])


def test_rules_that_play_differently_share_no_book():
    zero_last = relabelled(NO_ZERO, "1234567890")
    others = [replace(BULLS, repeats="guesses"), replace(BULLS, feedback="marks")]
    assert len({book_file(rules) for rules in (BULLS, NO_ZERO, zero_last, *others)}) == 5
    assert not book_file(NO_ZERO).exists()


@pytest.mark.parametrize("rules", [NO_ZERO, replace(NUMBERMIND, leading_zero=False)])
def test_a_game_without_a_leading_zero_is_won(rules):
    assert solvers_game(rules, random_secret(rules, Random(0))).outcome is Outcome.WON


def test_a_placed_leading_zero_is_a_contradiction():
    with pytest.raises(ContradictionError, match="row 2 cannot be true"):
        best_guess(NO_ZERO, [Clue((4, 5, 6, 7), Pegs(0, 0)), Clue((0, 1, 2, 3), Pegs(4, 0))])
