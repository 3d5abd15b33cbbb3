"""A match: two players each guess once a round, and fewer guesses wins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .errors import RulesError
from .game import Game, Outcome
from .puzzle import Puzzle
from .rules import Rules
from .text import printable

ROUNDS = range(1, 100)
LONGEST_NAME = 20
PLAYERS = ("Player 1", "Player 2")


def check_rounds(rounds: int) -> None:
    if rounds not in ROUNDS:
        raise RulesError(f"a match has {ROUNDS[0]} to {ROUNDS[-1]} rounds, not {rounds}")


def player_name(text: str, player: int) -> str:
    """Make a name safe to show. A player who gives none is "Player 1" or "Player 2"."""
    name = " ".join(printable(text.replace("\ufeff", "")).split())
    if len(name) > LONGEST_NAME:
        raise RulesError(f"a name has at most {LONGEST_NAME} characters")
    return name or PLAYERS[player]


def player_names(first: str, second: str) -> tuple[str, str]:
    """Records are kept by name, so two people cannot share one."""
    names = player_name(first, 0), player_name(second, 1)
    if names[0].casefold() == names[1].casefold():
        raise RulesError(f"both players are called {names[0]}: give them different names")
    return names


def given_names(names: tuple[str, str]) -> tuple[str, str]:
    """Keep only the names that players chose. The name of one who gave none becomes empty."""
    first, second = ("" if name in PLAYERS else name for name in names)
    return first, second


def points(game: Game | Puzzle) -> int:
    """Count the tries that a win took. A loss counts as one more than all the tries."""
    if game.outcome is Outcome.WON:
        return game.tries_used
    return game.tries + 1


@dataclass(frozen=True)
class Match:
    """`games` holds the finished games. In each round the second player guesses first."""

    rules: Rules
    rounds: int
    names: tuple[str, str] = PLAYERS
    games: tuple[Game, ...] = ()

    def __post_init__(self) -> None:
        check_rounds(self.rounds)
        first, second = (player_name(name, player) for player, name in enumerate(self.names))
        object.__setattr__(self, "names", (first, second))
        object.__setattr__(self, "rules", replace(self.rules, hints=0))

    @property
    def over(self) -> bool:
        return len(self.games) >= 2 * self.rounds

    @property
    def round(self) -> int:
        """This is the round being played. Rounds count from 1."""
        return min(len(self.games) // 2 + 1, self.rounds)

    @property
    def guesser(self) -> int:
        """This is the place in `names` of the player who guesses next."""
        return 1 if len(self.games) % 2 == 0 else 0

    def scores(self, player: int) -> list[int]:
        return [points(game) for game in self.games[1 - player :: 2]]

    @property
    def totals(self) -> tuple[int, int]:
        return sum(self.scores(0)), sum(self.scores(1))

    @property
    def to_beat(self) -> int | None:
        """This is the opponent's score in this round, or None if they have yet to play it."""
        return points(self.games[-1]) if len(self.games) % 2 else None

    @property
    def leader(self) -> int | None:
        """This is the player who has needed fewer guesses, or None if the two are level."""
        first, second = self.totals
        if first == second:
            return None
        return 0 if first < second else 1
