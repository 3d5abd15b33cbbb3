from dataclasses import replace
from functools import cache
from itertools import islice, product
from random import Random
from threading import Event

import pytest
from hypothesis import given, settings

from numbermind_tui import solver
from numbermind_tui.core import PRESETS, Clue, Rules, score
from numbermind_tui.core.knowledge.facts import Fact
from numbermind_tui.core.scoring import fits
from numbermind_tui.core.secrets.numbering import random_secret
from numbermind_tui.play.text.steps import step_text
from numbermind_tui.solver.cancelling import StoppedError, stopped_by
from numbermind_tui.solver.reasoning import Topic, Way, solution, steps
from tests.benchmarks.reasoning import reach
from tests.helpers import CLASSIC, NUMBERMIND, clues, positions
from tests.solver.boards import boards

SMALL = [
    Rules(4, 4, "colours", 9, "pegs"),
    Rules(5, 3, "digits", 9, "pegs"),
    Rules(4, 6, "colours", 9, "pegs", "guesses"),
    Rules(3, 7, "digits", 9, "pegs", "never", leading_zero=False),
    Rules(4, 4, "digits", 9, "marks", symbol_names=tuple("7305"), leading_zero=False),
    Rules(5, 5, "colours", 9, "marks", "never"),
    Rules(4, 4, "digits", 9, "pegs", symbol_names=tuple("9048"), leading_zero=False),
    Rules(4, 4, "colours", 9, "pegs", symbol_names=("pink", "black", "tan", "red")),
]


@cache
def every_secret(rules):
    every = product(range(rules.symbols), repeat=rules.length)
    return [code for code in every if not rules.why_not_secret(code)]


def random_clues(rules, random, rows):
    secret = random_secret(rules, random)
    guessing = rules if rules.repeats == "never" else replace(rules, repeats="anywhere")
    guesses = [random_secret(guessing, random) for _ in range(rows)]
    return secret, [Clue(guess, score(rules, secret, guess)) for guess in guesses]


def check_contract(rules, given_clues, known=()):
    """Each step follows from the rules, its own rows and earlier facts, and from nothing else."""
    told = set(known)
    codes = [code for code in every_secret(rules) if all(fact.true_of(code) for fact in told)]
    fitting = [{code for code in codes if fits(rules, code, clue)} for clue in given_clues]
    for step in steps(rules, given_clues, known):
        assert step.facts
        assert told.isdisjoint(step.facts)
        assert step.level == 3 or len(step.rows) <= step.level
        for code in set(codes).intersection(*(fitting[row - 1] for row in step.rows)):
            assert all(fact.true_of(code) for fact in step.facts), step
        check_links(step, codes, fitting)
        told.update(step.facts)
        codes = [code for code in codes if all(fact.true_of(code) for fact in step.facts)]
        assert step_text(rules, given_clues, step).endswith(".")


def check_links(step, codes, fitting):
    """So does every link of a supposition, and after the last no code is left."""
    for supposed in step.supposed:
        left = {code for code in codes if supposed.true_of(code)}
        for link in step.links:
            following = left.intersection(*(fitting[row - 1] for row in link.rows))
            left = {code for code in left if all(fact.true_of(code) for fact in link.facts)}
            assert following <= left
        assert not following


@pytest.mark.parametrize("rules", SMALL)
def test_every_step_keeps_the_contract(rules):
    random = Random(1)
    for _ in range(25):
        check_contract(rules, random_clues(rules, random, random.randint(1, 5))[1])


@given(boards())
def test_the_contract_holds_under_any_rules_and_from_any_notes(position):
    rules, secret, given_clues = position
    cells = product(range(rules.length), range(rules.symbols))
    notes = [Fact(s, secret[p] == s, p) for p, s in cells]
    notes += [Fact(s, secret.count(s) >= k, copies=k) for s in set(secret) for k in (1, 2, 11)]
    check_contract(rules, given_clues, Random(str(secret)).sample(notes, 3))


@settings(max_examples=100)
@given(positions(honest=False))
def test_clues_that_contradict_each_other_still_end(position):
    rules, _, given_clues = position
    found = list(islice(steps(rules, given_clues), 100))
    assert len(found) < 100
    assert all(step_text(rules, given_clues, step) for step in found)


@pytest.mark.parametrize("name", PRESETS)
def test_the_steps_reach_nearly_all_that_the_clues_rule_out(name):
    assert (1 if name == "numbermind" else 0.92) <= reach(PRESETS[name], games=6)[-1] <= 1


@pytest.mark.parametrize("repeats", ["anywhere", "guesses", "never"])
def test_with_marks_the_steps_reach_everything(repeats):
    rules, random, crowded = Rules(6, 7, "digits", 9, "marks", repeats), Random(2), set()
    for _ in range(150):
        _, given_clues = random_clues(rules, random, random.randint(2, 4))
        found = list(steps(rules, given_clues))
        crowded |= {step.links[0].topic for step in found if step.links[0].way is Way.CROWDED}
        facts = {fact for step in found for fact in step.facts}
        left = [{s for s in range(7) if Fact(s, False, p) not in facts} for p in range(6)]
        assert left == solver.proof(rules, given_clues).symbols
    assert Topic.SYMBOL in crowded


def test_the_largest_game_is_reasoned_about_truly():
    rules = Rules(10, 12, "colours", 20, "pegs")
    secret, given_clues = random_clues(rules, Random(3), 20)
    facts = [fact for step in steps(rules, given_clues) for fact in step.facts]
    assert len(facts) > 20
    assert all(fact.true_of(secret) for fact in facts)


def test_steps_asked_for_one_at_a_time_are_the_same_steps():
    _, given_clues = random_clues(CLASSIC, Random(5), 5)
    known, found = [], list(steps(CLASSIC, given_clues))
    for step in found:
        assert next(steps(CLASSIC, given_clues, known)) == step
        known += step.facts
    assert len(found) > 5
    assert next(steps(CLASSIC, given_clues, known), None) is None


def test_marks_are_restated_only_if_they_are_not_known():
    given_clues = clues(NUMBERMIND, "56426179:yygygy--", "63456331:g-ggg-gg")
    found = list(steps(NUMBERMIND, given_clues))
    assert [(step.rows, step.restates) for step in found[:2]] == [((1,), True), ((2,), True)]
    assert list(steps(NUMBERMIND, given_clues, found[0].facts + found[1].facts)) == found[2:]


def test_no_step_is_spent_on_what_a_pin_implies():
    assert list(steps(PRESETS["logic"], [], [Fact(3, True, 0), Fact(4, False, copies=1)])) == []


def test_a_solution_needs_every_position():
    pins = [Fact(symbol, True, position) for position, symbol in enumerate((2, 0, 2))]
    crosses = [Fact(symbol, False, 3) for symbol in (0, 1, 2, 3)]
    assert solution(CLASSIC, pins + crosses) is None
    assert solution(CLASSIC, [*pins, *crosses, Fact(5, False, copies=1)]) == (2, 0, 2, 4)


def test_reasoning_can_be_cancelled():
    stop = Event()
    stop.set()
    with stopped_by(stop), pytest.raises(StoppedError):
        next(steps(CLASSIC, clues(CLASSIC, "WSOR:0b0w")))
