"""A step of reasoning as a value, made from a finding. `play` puts it into words."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.knowledge.facts import Fact
from ...core.knowledge.techniques import Technique
from .catalogue import AnyFinding, Reason
from .constraints import Constraints
from .finding import Finding
from .following import settle
from .grid import Grid, Known, each
from .techniques.suppose import Supposition


class Link(NamedTuple):
    """One reason, and the facts that it gives. The break that ends a supposition gives none."""

    reason: Reason
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    premises: tuple[Fact, ...]
    """These are the earlier facts on which the reason rests."""
    cramped: tuple[Fact, ...]
    """These premises limit a symbol's copies, and hold because few positions are open to it."""
    displaced: tuple[Fact, ...]
    """These crosses follow because the link places the last copy of their symbol."""
    options: tuple[tuple[int, ...], ...]
    """Each position had these symbols open to it before the link."""


class Step(NamedTuple):
    """Facts that follow from the rules, from `rows` (counted from 1) and from earlier facts."""

    level: int
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    """The conclusion comes first, and then all that it plainly crosses out."""
    technique: Technique
    conclusion: tuple[Fact, ...]
    premises: tuple[Fact, ...]
    """These are the earlier facts on which the step rests."""
    links: tuple[Link, ...]
    """A supposition has a chain of links that ends in a break. Any other step has one link."""
    supposed: tuple[Fact, ...]
    displaced: tuple[Fact, ...]
    """These crosses follow because the supposed fact places the last copy of their symbol."""
    shut_out: tuple[int, ...]
    """The step takes away the last position of these symbols."""

    @property
    def restates(self) -> bool:
        """Whether the step merely repeats what marks show."""
        return self.technique is Technique.MARKS


def make_step(constraints: Constraints, known: Known, found: AnyFinding) -> Step:
    grid, technique, reason = constraints.grid, found.technique, found.reason
    news = found.conclusion.beyond(known)
    learnt, after = grid.learn(known, news), settle(constraints, known, news)
    conclusion = grid.facts(*grid.strongest(news))
    crossed = grid.facts(0, after.no & grid.places & ~known.no & ~news.no)
    absent = grid.facts(0, after.no & grid.first_copies & ~learnt.no)
    supposed: tuple[Fact, ...] = ()
    displaced: tuple[Fact, ...] = ()
    if isinstance(reason, Supposition):
        links = tuple(_chain(grid, known, reason))
        supposed = grid.facts(*reason.supposed)
        displaced = _displaced(grid, known, reason.supposed, _crosses_used(reason))
    else:
        plain = Finding(technique, reason, found.rows, news, found.premises)
        links = (_link(grid, known, plain, grid.places),)
    return Step(
        level=technique.level,
        rows=found.rows,
        facts=conclusion + crossed + absent,
        technique=technique,
        conclusion=conclusion,
        premises=_simplest(grid, known, found.premises),
        links=links,
        supposed=supposed,
        displaced=displaced,
        shut_out=() if grid.solved(after) else tuple(fact.symbol for fact in absent),
    )


def _chain(grid: Grid, known: Known, supposition: Supposition) -> Iterator[Link]:
    known = grid.learn(known, supposition.supposed)
    for link in supposition.links:
        yield _link(grid, known, link, _crosses_used(supposition))
        known = grid.learn(known, link.conclusion)


def _crosses_used(supposition: Supposition) -> int:
    crosses = 0
    for link in supposition.links:
        crosses |= link.premises.no
    return crosses


def _link(grid: Grid, known: Known, found: Finding[Reason], crosses_of_interest: int) -> Link:
    options = tuple(
        tuple(grid.fact(option).symbol for option in each(column & ~known.no))
        for column in grid.symbols_at
    )
    premises = _simplest(grid, known, found.premises)
    return Link(
        reason=found.reason,
        rows=found.rows,
        facts=grid.facts(*grid.strongest(found.conclusion)),
        premises=premises,
        cramped=tuple(fact for fact in premises if _is_cramped(grid, known, fact)),
        displaced=_displaced(grid, known, found.conclusion, crosses_of_interest),
        options=options,
    )


def _is_cramped(grid: Grid, known: Known, fact: Fact) -> bool:
    if fact.holds or fact.copies is None or not 1 < fact.copies <= grid.rules.most_copies:
        return False
    placed = grid.places_of[fact.symbol] & known.yes
    room = grid.places_of[fact.symbol] & ~known.no
    # If every open position holds the symbol, the notes show the limit plainly enough.
    return room != placed and room.bit_count() < fact.copies


def _displaced(grid: Grid, known: Known, news: Known, crosses_of_interest: int) -> tuple[Fact, ...]:
    after = grid.learn(known, news)
    placed_symbols = sum(places for places in grid.places_of if places & news.yes)
    taken = sum(column for column in grid.symbols_at if column & after.yes)
    crosses = after.no & ~known.no & ~news.no & placed_symbols & ~taken
    return grid.facts(0, crosses & crosses_of_interest)


def _simplest(grid: Grid, known: Known, premises: Known) -> tuple[Fact, ...]:
    """Give premises as a person holds them: an absent symbol or a pin, rather than its crosses."""
    yes, no = premises
    for places, copies in zip(grid.places_of, grid.copies_of, strict=True):
        if no & copies:
            no |= copies & known.no
        if no & places and not copies & ~known.no:
            no = no & ~places | copies
    for column in grid.symbols_at:
        if no & column and known.yes & column:
            yes, no = yes | known.yes & column, no & ~column
    return grid.facts(*grid.strongest(Known(yes, no)))
