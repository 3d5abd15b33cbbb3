"""Numbering the secrets, so that a hash, a random number or a challenge can name one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rules import Rules
from .symbols import Code

if TYPE_CHECKING:
    from random import Random


def secret_at(rules: Rules, index: int) -> Code:
    """Dailies and challenges rest on this order: it can never change."""
    free = list(range(rules.symbols))
    secret = []
    for _ in range(rules.length):
        index, choice = divmod(index, len(free))
        secret.append(free[choice] if rules.repeats == "anywhere" else free.pop(choice))
    return tuple(secret)


def index_of(rules: Rules, secret: Code) -> int:
    free = list(range(rules.symbols))
    index, weight = 0, 1
    for symbol in secret:
        index += free.index(symbol) * weight
        weight *= len(free)
        if rules.repeats != "anywhere":
            free.remove(symbol)
    return index


def random_secret(rules: Rules, random: Random) -> Code:
    return secret_at(rules, random.randrange(rules.secret_count))
