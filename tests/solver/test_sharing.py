"""One position's candidates serve every question and thread, and any work can be stopped."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from numbermind_tui.core import Clue, Pegs, Rules
from numbermind_tui.solver import count
from numbermind_tui.solver.cancelling import StoppedError, stopped_by
from numbermind_tui.solver.candidates import possible as building
from numbermind_tui.solver.candidates.contradiction import contradiction
from numbermind_tui.solver.candidates.possible import candidates
from numbermind_tui.solver.search.advice import advise, devious_answer
from tests.helpers import CLASSIC, NUMBERMIND

LARGE = Rules(7, 8, "colours", 12, "pegs")
OPENING = [Clue((0, 0, 1, 1, 2, 3, 4), Pegs(1, 2))]


@pytest.fixture(autouse=True)
def nothing_built():
    building._slot.cache_clear()


def stopped(work, *arguments):
    event = Event()
    event.set()
    with stopped_by(event), pytest.raises(StoppedError):
        work(*arguments)


def test_a_position_is_built_once_for_all_questions_and_threads(monkeypatch):
    built, build = [], building.HalvedCandidates
    monkeypatch.setattr(
        building, "HalvedCandidates", lambda r, clues: built.append(list(clues)) or build(r, clues)
    )
    with ThreadPoolExecutor(3) as pool:
        jobs = [pool.submit(ask, LARGE, OPENING) for ask in (count, advise, count)]
        assert jobs[0].result() == jobs[1].result().possible == jobs[2].result()
    devious_answer(LARGE, OPENING, (5,) * 7)
    assert built.count(OPENING) == 1


def test_a_thread_that_waits_for_another_can_be_stopped():
    with building._slot(LARGE, ()).lock:
        stopped(candidates, LARGE, [])


def test_a_stopped_build_leaves_the_position_usable():
    stopped(candidates, LARGE, [])
    assert candidates(LARGE, []).count == 8**7


@pytest.mark.parametrize("rules", [LARGE, NUMBERMIND, CLASSIC])
def test_work_on_a_built_position_can_be_stopped(rules):
    stopped(list, candidates(rules, []).codes())


def test_a_search_and_a_contradiction_can_be_stopped():
    small = Rules(4, 5, "colours", 10, "pegs")
    candidates(small, [])
    stopped(advise, small, [])
    stopped(contradiction, small, [Clue((0, 1, 2, 3), Pegs(3, 1))])
