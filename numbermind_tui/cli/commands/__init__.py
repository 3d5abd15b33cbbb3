"""The subcommands. Each prints its result, and raises an error if it cannot."""

from argparse import Namespace
from collections.abc import Callable

from ...system.echo import Echo
from .clues import explain, hint
from .games import review, solve
from .making import challenge, puzzle
from .stats import stats

COMMANDS: dict[str, Callable[[Namespace, Echo], None]] = {
    "hint": hint,
    "explain": explain,
    "puzzle": puzzle,
    "solve": solve,
    "review": review,
    "challenge": challenge,
    "stats": stats,
}
