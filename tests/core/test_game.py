from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from numbermind_tui.core import (
    PRESETS,
    CodeError,
    Game,
    IllegalMoveError,
    Marks,
    Outcome,
    Rules,
    RulesError,
)
from numbermind_tui.core.presets import preset_of
from numbermind_tui.core.secrets.numbering import index_of, random_secret, secret_at
from tests.helpers import LOGIC, NUMBERMIND, different_codes, played, positions


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_last_try_wins_or_loses(rules):
    secret, last, *wrong = different_codes(rules, rules.tries + 1)
    game = played(rules, secret, *wrong)
    assert (game.tries_left, game.outcome) == (1, None)
    assert game.guess(rules.parse(secret)).outcome is Outcome.WON
    assert game.guess(rules.parse(last)).outcome is Outcome.LOST


def test_a_move_leaves_the_game_it_was_made_on_alone():
    game = played(NUMBERMIND, "68456231")
    assert game.guess(NUMBERMIND.parse("56426179")).tries_left == 7
    assert game.tries_left == 8


def test_a_repeat_costs_a_try():
    assert played(NUMBERMIND, "68456231", "56426179", "56426179").tries_left == 6


@pytest.mark.parametrize("move", [Game.give_up, Game.take_hint, lambda g: g.guess(g.secret)])
def test_nothing_follows_the_end(move):
    for game in (played(LOGIC, "WSORG", "WSORG"), played(LOGIC, "WSORG").give_up()):
        with pytest.raises(IllegalMoveError, match="the game is over"):
            move(game)


def test_logic_allows_one_hint():
    game = played(LOGIC, "WSORG").take_hint()
    assert (game.hints_left, game.tries_left) == (0, 11)
    with pytest.raises(IllegalMoveError, match="only 1 hint"):
        game.take_hint()


def test_feedback_is_needed_without_a_secret_and_checked_with_one():
    guess, marks = NUMBERMIND.parse("01234567"), Marks("y-------")
    assert Game(NUMBERMIND, None).guess(guess, marks).clues == ((guess, marks),)
    with pytest.raises(IllegalMoveError, match="needs its feedback"):
        Game(NUMBERMIND, None).guess(guess)
    with pytest.raises(IllegalMoveError, match="not the answer"):
        played(NUMBERMIND, "68456231").guess(guess, marks)


@pytest.mark.parametrize("code", [(1, 2), (0, 1, 2, 3, 8), "WSORG", (0, 0, 1, 2, 3)])
def test_an_illegal_secret_is_refused(code):
    with pytest.raises(CodeError):
        Game(LOGIC, code)


def test_the_secret_is_not_in_the_repr():
    assert repr(played(NUMBERMIND, "68456231")) == repr(played(NUMBERMIND, "11111111"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"length": 2}, "3 to 10 places"),
        ({"length": 11}, "3 to 10 places"),
        ({"symbols": 11}, "2 to 10 digits"),
        ({"symbols": 13, "alphabet": "colours"}, "2 to 12 colours"),
        ({"tries": 0}, "1 to 20 tries"),
        ({"tries": 8.0}, "1 to 20 tries"),
        ({"hints": -1}, "0 to 20 hints"),
        ({"feedback": "both"}, "marks or pegs"),
        ({"symbols": 7, "repeats": "guesses"}, "8 places cannot be filled from 7 digits"),
    ],
)
def test_impossible_rules(change, cause):
    with pytest.raises(RulesError, match=cause):
        replace(NUMBERMIND, **change)


def test_a_preset_keeps_its_name_in_hard_mode_but_not_at_another_length():
    assert preset_of(replace(LOGIC, hard=True, hints=0)).name == "logic"
    assert preset_of(replace(LOGIC, length=4)).name == "custom"


@given(positions(10, 12))
def test_secrets_are_numbered_one_to_one(position):
    rules, secret, _ = position
    assert secret_at(rules, index_of(rules, secret)) == secret


def test_every_secret_can_be_drawn():
    rules, random = Rules(3, 3, "digits", 5, "pegs", "never"), Random(0)
    assert len({random_secret(rules, random) for _ in range(100)}) == 6
