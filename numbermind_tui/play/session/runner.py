"""What happens next in a game or a match. The front ends only show and ask."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto

from ...core.alphabet import Code
from ...core.errors import IllegalMoveError
from ...core.game import Game
from ...core.match import PLAYERS, given_names, player_names, points
from ...core.modes import Mode
from ...core.rules import Rules
from ...core.secrets.challenge import Challenge
from ...storage.records import MatchRecord, Record
from ..coach.practice import Comparison, Exercise, Practice
from ..tasks import SolverTask
from .active_game import ActiveGame
from .services import Services, Setup

Start = Setup | Record | MatchRecord | Exercise | Practice
"""Something new, something to pick up again, one position to retry, or all the worst."""


class Phase(Enum):
    SECRET = auto()
    PUZZLE = auto()
    """It has yet to be made."""
    GUESS = auto()
    ANSWER = auto()
    """The computer guesses a secret that the player keeps."""
    COMPUTERS_GUESS = auto()
    GRADE = auto()
    """A position that is being practised has had its one guess."""
    GAME_OVER = auto()
    MATCH_OVER = auto()


class GameRunner:
    """One game or match, and those that follow it by "again" and "swap roles"."""

    def __init__(self, services: Services, start: Start) -> None:
        self.services = services
        self.practising = isinstance(start, Practice)
        self.exercise: Exercise | None = None
        self._practice = start if isinstance(start, Practice) else Practice(services.progress)
        self._active: ActiveGame | None = None
        self._match: MatchRecord | None = None
        self._names, self._setter = services.preferences.settings.names, 0
        self._scores: tuple[list[int], list[int]] = [], []
        match start:
            case Setup():
                self._begin(start)
            case MatchRecord(match=match):
                self._setup = Setup(match.rules, Mode.MATCH, rounds=match.rounds)
                self._match = start
                self.next_turn()
            case Record():
                self._setup = Setup(start.game.rules, start.mode)
                self._names = start.names[0] or PLAYERS[0], start.names[1] or PLAYERS[1]
                self._active = services.resume(start)
                self._active.catch_up()
            case Exercise():
                self._set(start, services.practise(start.start, saved=True))
            case Practice():
                self.next_exercise()

    @property
    def phase(self) -> Phase:
        if not self._active:
            if self._match and self._match.match.over:
                return Phase.MATCH_OVER
            return Phase.PUZZLE if self.mode is Mode.PUZZLE else Phase.SECRET
        if self.practising and self.exercise and len(self.active.game.clues) > self.exercise.row:
            return Phase.GRADE
        if self._active.game.outcome:
            return Phase.GAME_OVER
        if not self.mode.facts.computer_guesses:
            return Phase.GUESS
        return Phase.COMPUTERS_GUESS if self._active.game.secret else Phase.ANSWER

    @property
    def active(self) -> ActiveGame:
        """The game under way, or just over."""
        assert self._active
        return self._active

    @property
    def rules(self) -> Rules:
        if self._active:
            return self._active.rules
        return self._match.match.rules if self._match else self._setup.rules

    @property
    def mode(self) -> Mode:
        return self._active.mode if self._active else self._setup.mode

    def give_secret(self, secret: Code | None) -> None:
        """None if the player would rather keep it in their head, and answer the computer."""
        if self._match:
            assert secret
            self._active = self.services.start_turn(self._match, secret)
        else:
            self._active = self.services.start(
                replace(self._setup, secret=secret, names=self.players)
            )

    def make_puzzle(self) -> SolverTask[Setup]:
        return self.services.make_puzzle(self._setup)._replace(apply=self._begin)

    def again(self) -> None:
        mode = self.mode.facts.again
        if self._match:
            self._begin(replace(self._setup, names=self.names))
        else:  # One game of a match, opened from the history, is a game for two.
            self._count_game()
            self._begin(Setup(self.rules, Mode.TWO_PLAYER if mode is Mode.MATCH else mode))

    def challenge(self, secret: Code | None = None) -> str:
        """A code for a friend: this game, or else a secret that has just been typed."""
        if secret:
            return self.services.challenge_code(Challenge(Game(self.rules, secret)))
        record = self.active.record
        return self.services.challenge_code(Challenge(replace(record.game, moves=()), record.level))

    def _begin(self, setup: Setup) -> None:
        self._setup, self._match, self._active, self.exercise = setup, None, None, None
        if setup.mode is Mode.MATCH:
            self._match = self.services.new_match(setup)
        elif setup.secret or setup.mode.facts.secret not in ("typed", "clues"):
            self._active = self.services.start(replace(setup, names=self.players))

    # Two people.

    @property
    def match(self) -> MatchRecord | None:
        """The match as it stood before this turn."""
        return self._match

    @property
    def match_now(self) -> MatchRecord | None:
        """The match with this turn counted, if it is over."""
        record = self._match
        if record and self.phase is Phase.GAME_OVER:
            games = (*record.match.games, self.active.game)
            return record._replace(match=replace(record.match, games=games))
        return record

    @property
    def names(self) -> tuple[str, str]:
        """The first is who set the first secret."""
        return self._match.match.names if self._match else self._names

    @property
    def guesser(self) -> int:
        return self._match.match.guesser if self._match else 1 - self._setter

    @property
    def players(self) -> tuple[str, str]:
        """Who sets the secret, and who guesses."""
        return self.names[1 - self.guesser], self.names[self.guesser]

    @property
    def tally(self) -> tuple[list[int], list[int]]:
        """Each player's scores in this sitting, outside a match."""
        scores = list(self._scores[0]), list(self._scores[1])
        if self.phase is Phase.GAME_OVER and self.mode is Mode.TWO_PLAYER:
            scores[self.guesser].append(points(self.active.game))
        return scores

    def rename(self, first: str, second: str) -> None:
        if not self.mode.facts.two_people:
            raise IllegalMoveError("names are for games between two people")
        self._names = player_names(first, second)
        self.services.preferences.remember(names=self._names)
        if self._match:
            self._match = self._match._replace(match=replace(self._match.match, names=self._names))
            if self._active or self._match.match.games:
                self.services.saves.keep_match(self._match)
        if self._active:
            self._active.rename(given_names(self.players))

    def next_turn(self) -> None:
        assert self.match_now
        self._match = self.services.end_turn(self.match_now)
        self._active = self.services.turn_under_way(self._match)

    def swap_roles(self) -> None:
        if not (mode := self.mode.facts.swapped):
            raise IllegalMoveError("this game has no roles to swap")
        self._count_game()
        self._setter = 1 - self._setter
        self._begin(Setup(self.rules, mode))

    def _count_game(self) -> None:
        self._scores = self.tally

    # Practice.

    def retry(self, row: int) -> GameRunner:
        """Practise from just before a row of the finished game, counted from 0."""
        return GameRunner(self.services, Exercise(self.active.game, row))

    def next_exercise(self) -> None:
        """Raises `NoMistakesError` when there is none left."""
        exercise = self._practice.next()
        start = replace(exercise.start, rules=replace(exercise.game.rules, hints=0))
        self._set(exercise, self.services.practise(start, saved=False))

    def compare(self) -> SolverTask[Comparison] | None:
        """If the last guess was the one being practised."""
        if self.exercise and len(self.active.game.clues) == self.exercise.row + 1:
            return self._practice.compare(self.exercise, self.active.game)
        return None

    def _set(self, exercise: Exercise, active: ActiveGame) -> None:
        self.exercise, self._active = exercise, active
        self._setup = Setup(active.rules, active.mode)
