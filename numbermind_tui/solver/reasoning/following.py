"""Taking level 1 as far as it goes, quickly and without giving reasons."""

from typing import NamedTuple

from .constraints import AnyConstraint, Constraints
from .grid import Known


class Trail(NamedTuple):
    """Where level 1 led, and the constraints that it used, in order.

    If a constraint broke, it is the last of `used`. `depth` counts the rounds of conclusions
    that each rested on the round before.
    """

    known: Known
    used: list[AnyConstraint]
    depth: int
    broken: bool


def follow(constraints: Constraints, known: Known, since: Known | None = None) -> Trail:
    """Apply every constraint until none has more to say, or one breaks.

    `since` is an earlier state in which level 1 had nothing to say. It saves looking again at
    the constraints that nothing has touched.
    """
    changed = -1 if since is None else known.settled ^ since.settled
    used: list[AnyConstraint] = []
    depth = 0
    while changed:
        depth += 1
        before, ready = known, []
        for constraint in constraints.all:
            if constraint.statements & changed:
                news = constraint.consequences(known)
                if news is None:
                    return Trail(known, [*used, constraint], depth, broken=True)
                if news.yes or news.no:
                    ready.append(constraint)
        for constraint in ready:
            # Each is asked again, in the light of those before it. A reader takes the links of
            # a supposition one by one, and must come to the same break as the search did.
            news = constraint.consequences(known)
            if news is None:
                return Trail(known, [*used, constraint], depth, broken=True)
            if news.yes or news.no:
                used.append(constraint)
                known = constraints.grid.learn(known, news)
        changed = known.settled ^ before.settled
    return Trail(known, used, depth, broken=False)


def learn_and_follow(constraints: Constraints, known: Known, news: Known) -> Trail:
    """Follow level 1 from some news, in a state in which it had nothing to say."""
    return follow(constraints, constraints.grid.learn(known, news), since=known)


def settle(constraints: Constraints, known: Known, news: Known) -> Known:
    """Learn some news, and that each symbol with no position left is absent.

    Such an absence is too small a thing for a step of its own.
    """
    known = constraints.grid.learn(known, news)
    absent = sum(symbol.copies for symbol in constraints.symbols if not symbol.places & ~known.no)
    return Known(known.yes, known.no | absent & ~known.yes)
