"""Choosing the next step: the easiest, and then the shortest that gets somewhere."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.alphabet import Code
from ...core.knowledge.facts import Fact
from ...core.rules import Rules
from ...core.scoring import Clue
from ..cancelling import checkpoint
from .comparing import comparisons
from .grid import Grid, Known
from .step import Step, Topic, Way
from .supposing import refutations, story, suppositions
from .tallies import Finding, Tallies

_STORIES = 10
"""How many refutations are trimmed, in search of the shortest."""
_FIND = 4
"""A symbol found or placed is worth this many crosses. A step worth less gets nowhere."""
_SHORT = 4
"""Up to this many links, a step that gets somewhere goes before a shorter one that does not."""


class _Choice(NamedTuple):
    level: int
    links: Sequence[Finding]
    yes: int
    no: int


def steps(rules: Rules, clues: Sequence[Clue], known: Iterable[Fact] = ()) -> Iterator[Step]:
    """What can be worked out beyond the `known` facts, until every position is fixed."""
    grid = Grid(rules)
    tallies = Tallies(grid, clues)
    now, _ = _shut_out(tallies, grid.read(known))
    while not grid.solved(now) and (choice := _choose(tallies, now)):
        level, findings, yes, no = choice
        after, gone = _shut_out(tallies, grid.learn(now, yes, no))
        stated = grid.facts(*grid.strongest(yes, no))
        crossed = grid.facts(0, after.no & ~now.no & ~no & grid.places)
        absent = tuple(Fact(symbol, False, copies=1) for symbol in gone)
        yield Step(
            level,
            tuple(sorted({row for found in findings for row in found.rows})),
            stated + crossed + absent,
            findings[0].topic is Topic.MARKS,
            tuple(found.link(grid) for found in findings),
            grid.facts(no, yes) if level == 3 else (),
            () if grid.solved(after) else gone,
        )
        now = after


def solution(rules: Rules, facts: Iterable[Fact]) -> Code | None:
    """The code, if the facts name each position's symbol or cross out all its others."""
    grid = Grid(rules)
    known = grid.read(facts)
    left = [column & ~known.no for column in grid.symbols_at]
    if any(statements.bit_count() != 1 for statements in left):
        return None
    return tuple(grid.fact(statement).symbol for statement in left)


def plain_facts(rules: Rules, clues: Sequence[Clue]) -> frozenset[Fact]:
    """All that level 1 shows: what a careful player can be expected to know."""
    grid = Grid(rules)
    tallies = Tallies(grid, clues)
    known, _ = tallies.follow(tallies.with_marks(grid.start))
    return frozenset(grid.facts(*known))


def furthest(tallies: Tallies, known: Known, level: int, secret: Code) -> Known:
    """Where the steps up to a level end, without the trouble of choosing or telling them.

    The secret only saves time: supposing what is true of it could break nothing.
    """
    grid = tallies.grid
    truth = grid.placed(secret) | grid.held(secret)
    known = tallies.with_marks(known)
    while True:
        checkpoint()
        before = known = tallies.follow(known)[0]
        if level == 1 or grid.solved(known):
            return known
        for found in comparisons(tallies, before):
            known = grid.learn(known, found.yes, found.no)
        if level == 3 and known == before:
            false = [s for s in suppositions(tallies, known) if s.yes & ~truth or s.no & truth]
            for (yes, no), _ in refutations(tallies, before, false):
                known = tallies.follow(grid.learn(known, no, yes))[0]
                if grid.solved(known):
                    break
        if known == before:
            return known


def _shut_out(tallies: Tallies, known: Known) -> tuple[Known, tuple[int, ...]]:
    """A symbol with no position left is absent, which is too small a thing for its own step."""
    gone = []
    for symbol, tally in enumerate(tallies.symbols):
        if (found := tally.check(known)) and found.way is Way.NOWHERE:
            known = tallies.grid.learn(known, 0, found.no)
            gone.append(symbol)
    return known, tuple(gone)


def _choose(tallies: Tallies, known: Known) -> _Choice | None:
    checkpoint()
    if shown := next(tallies.unread_marks(known), None):
        return _Choice(1, [shown], shown.yes, shown.no)
    if findings := list(tallies.findings(known)):
        return None if any(f.broken for f in findings) else _plainest(tallies, known, findings)
    choices = [_Choice(2, [f], f.yes, f.no) for f in comparisons(tallies, known)]

    def rank(choice: _Choice) -> tuple[bool, int, int]:
        gain, length = _gain(tallies, known, choice.yes, choice.no), _length(choice)
        return gain < _FIND or length > _SHORT, length, -gain

    return min(choices or _refuted(tallies, known), key=rank, default=None)


def _plainest(tallies: Tallies, known: Known, findings: Sequence[Finding]) -> _Choice:
    """Steps of level 1 are all as short as each other, so take the one that settles most."""
    grid = tallies.grid
    best = max(findings, key=lambda found: _worth(grid, grid.learn(known, found.yes, found.no)))
    if best.topic is Topic.SYMBOL:
        copies = grid.at_least(best.these.bit_count(), grid.fact(best.yes).symbol)
        best = best._replace(rows=tallies.row_showing(copies))
    return _Choice(1, [best], best.yes, best.no)


def _refuted(tallies: Tallies, known: Known) -> list[_Choice]:
    """The suppositions that break soonest, and the soonest of those that get somewhere."""
    found = list(refutations(tallies, known, suppositions(tallies, known)))
    found.sort(key=lambda refutation: (len(refutation.rounds), sum(map(len, refutation.rounds))))
    fruitful = (
        one
        for one in found[_STORIES:]
        if len(one.rounds) <= _SHORT
        and _gain(tallies, known, one.supposed.no, one.supposed.yes) >= _FIND
    )
    stories = (
        story(tallies.grid, known, one) for one in [*found[:_STORIES], *islice(fruitful, _STORIES)]
    )
    return [_Choice(3, links, supposed.no, supposed.yes) for supposed, links in stories]


def _length(choice: _Choice) -> int:
    """How much a reader must hold in mind."""
    if choice.level == 3:
        return len(choice.links)
    (found,) = choice.links
    return len(found.rows) + found.these.bit_count() // 3


def _gain(tallies: Tallies, known: Known, yes: int, no: int) -> int:
    """What these statements are worth, with all that level 1 then makes of them."""
    grid = tallies.grid
    start = grid.learn(known, yes, no)
    end, _ = tallies.follow(start, start.settled ^ known.settled)
    return _worth(grid, end) - _worth(grid, known)


def _worth(grid: Grid, known: Known) -> int:
    return (known.no & grid.places).bit_count() + _FIND * known.yes.bit_count()
