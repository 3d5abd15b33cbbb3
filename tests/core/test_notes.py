from hypothesis import given
from hypothesis import strategies as st

from numbermind_tui.core.knowledge.facts import Fact
from numbermind_tui.core.knowledge.notes import Notes
from numbermind_tui.core.knowledge.reasons import clashing, contradicted
from numbermind_tui.core.knowledge.stated import stated
from tests.helpers import CLASSIC, LOGIC, brute_force, guesses, positions


@given(positions())
def test_what_a_row_states_is_true_of_every_code_that_fits_it(position):
    rules, _, clues = position
    for clue in clues:
        facts = Notes().with_facts(stated(rules, [clue])).facts
        assert all(fact.true_of(code) for code in brute_force(rules, [clue]) for fact in facts)


@given(positions(), st.data())
def test_a_row_with_gaps_clashes_only_if_every_filling_would(position, data):
    rules, secret, clues = position
    code = data.draw(guesses(rules))
    row = [data.draw(st.sampled_from([symbol, None])) for symbol in code]
    assert set(clashing(rules, clues, row)) <= set(contradicted(rules, clues, code))
    assert clashing(rules, clues, code) == contradicted(rules, clues, code)
    assert clashing(rules, clues, [None, *secret[1:]]) == []


def test_copies_go_round():
    def round_of(rules):
        notes, seen = Notes().cycle_copies(0, rules), []
        while any(notes):
            seen.append(notes.copies(0))
            notes = notes.cycle_copies(0, rules)
        return seen

    assert round_of(LOGIC) == [(0, 0), (1, 1)]
    assert round_of(CLASSIC)[:4] == [(0, 0), (1, None), (1, 1), (2, None)]


def test_a_fact_overrules_the_copies_that_it_disproves():
    none, two = Fact(0, False, copies=1), Fact(0, True, copies=2)
    assert Notes().with_facts([none, two]).copies(0) == (2, None)
    assert Notes().with_facts([two, none]).copies(0) == (0, 0)
    assert Notes().with_facts([two, Fact(0, False, copies=3)]).without([two]).copies(0) == (0, 2)
