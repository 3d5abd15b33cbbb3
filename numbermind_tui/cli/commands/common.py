"""Helpers shared by several subcommands."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...core.rules import Rules
from ...core.text import listed
from ...line_mode.console import aside
from ...play.saves.write_queue import WriteQueue
from ...play.session.services import Services
from ...storage.database import Database


@contextmanager
def open_saves() -> Iterator[Services]:
    """Open the player's saves, waiting some seconds if another program has locked them.

    A long wait is acceptable in a subcommand, because it delays no key press.
    """
    queue = WriteQueue(Database())
    try:
        with queue.patiently():
            yield Services(queue)
    finally:
        aside(*queue.notices())


def tell_borrowed_letters(rules: Rules) -> None:
    """Say which letters stand for pink and brown, before any code is printed with them."""
    if borrowed := rules.in_play.borrowed_letters:
        aside(f"Here {listed(f'{letter} is {name}' for name, letter in borrowed.items())}.")
