import pytest

from numbermind_tui.core import RulesError
from numbermind_tui.core.match import Match
from tests.helpers import LOGIC, played

QUICK, SLOW = played(LOGIC, "WSORG", "WSORG"), played(LOGIC, "WSORG", "BBBBB", "WSORG")


def test_fewer_guesses_wins_and_a_loss_is_tries_plus_one():
    match = Match(LOGIC, 2, games=(QUICK, SLOW, played(LOGIC, "WSORG").give_up()))
    assert (match.round, match.guesser, match.over) == (2, 0, False)
    assert (match.totals, match.leader) == ((2, 13), 0)


def test_a_draw():
    match = Match(LOGIC, 1, games=(SLOW, SLOW))
    assert (match.over, match.leader) == (True, None)


def test_a_match_has_no_hints():
    assert Match(LOGIC, 1).rules.hints == 0


def test_names_are_optional_and_stay_text():
    assert Match(LOGIC, 1, ("", " a\x1b[2J\u202e\tb ")).names == ("Player 1", "a?[2J? b")


@pytest.mark.parametrize(("rounds", "name"), [(0, "a"), (100, "a"), (1, "a" * 21)])
def test_limits(rounds, name):
    with pytest.raises(RulesError):
        Match(LOGIC, rounds, (name, "b"))
