"""Starting games and matches, and picking them up again."""

import hashlib
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random, SystemRandom

from ... import solver
from ...core.alphabet import Code
from ...core.game import Game
from ...core.knowledge.facts import Level
from ...core.match import Match, given_names
from ...core.modes import Mode
from ...core.reading.challenge_message import find_challenge
from ...core.rules import Rules
from ...core.scoring import Clue
from ...core.secrets.challenge import Challenge, encode
from ...core.secrets.daily import daily_name, daily_secret
from ...core.secrets.numbering import random_secret
from ...storage.records import MatchRecord, Record
from ..coach.progress import Progress
from ..saves.games import Saves, turn_id
from ..saves.preferences import Preferences
from ..saves.statistics import Statistics
from ..saves.write_queue import UnreadableError, WriteQueue
from ..tasks import SolverTask
from .active_game import ActiveGame


@dataclass(frozen=True)
class Setup:
    """What to play, as the menu or the command line chose it."""

    rules: Rules
    mode: Mode
    secret: Code | None = field(default=None, repr=False)
    day: date | None = None
    rounds: int = 3
    names: tuple[str, str] | None = None
    """The first sets the first secret. None for the names that are remembered."""
    level: Level | None = None
    """None for the level that is suggested."""
    given: tuple[Clue, ...] = ()
    to_beat: int | None = None

    @classmethod
    def from_challenge(cls, message: str) -> "Setup":
        (game, level), to_beat = find_challenge(message)
        return cls(
            game.rules, Mode.CHALLENGE, game.secret, level=level, given=game.given, to_beat=to_beat
        )


class Services:
    """It holds the saves, the clock and the source of secrets."""

    def __init__(
        self, disk: WriteQueue, seed: int | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.write_queue, self.saves, self.preferences = disk, Saves(disk), Preferences(disk)
        self.statistics, self.progress = Statistics(self.saves, lambda: self.today), Progress(disk)
        self._random = SystemRandom() if seed is None else Random(seed)
        self._clock, self._puzzle_seed = clock, seed

    @property
    def today(self) -> date:
        return date.fromtimestamp(self._clock())

    def start(self, setup: Setup) -> ActiveGame:
        """A game is saved at once if a person chose its secret, and else at its first move."""
        rules, mode = setup.rules, setup.mode
        if mode is Mode.CHALLENGE:
            return self._accept(setup)
        self.preferences.remember(last_rules=rules, last_seat=mode)
        if mode is Mode.DAILY:
            return self._daily(rules, setup.day or self.today)
        secret = random_secret(rules, self._random) if mode is Mode.SOLO else setup.secret
        names = given_names(setup.names) if setup.names and mode.facts.two_people else ("", "")
        game = Game(rules, secret, given=setup.given)
        active = self.resume(Record(_new_id(), mode, game, level=setup.level, names=names))
        if setup.secret:
            active.save()
        return active

    def make_puzzle(self, setup: Setup) -> SolverTask[Setup]:
        """The setup with its clues. Hard mode would refuse every wrong answer, so it is off."""
        rules = replace(setup.rules, hard=False)
        level = setup.level or self.statistics.next_level(rules)
        # The first is the one that `numbermind-tui puzzle` prints for the same seed.
        seed, self._puzzle_seed = self._puzzle_seed, self._random.getrandbits(64)

        def ask() -> Setup:
            _, clues, answer = solver.puzzle(rules, level, seed)
            return Setup(rules, Mode.PUZZLE, answer, level=level, given=tuple(clues))

        return SolverTask(ask)

    def resume(self, record: Record) -> ActiveGame:
        return ActiveGame(record, self.saves, self.preferences, self._clock)

    def practise(self, game: Game, *, saved: bool) -> ActiveGame:
        record = Record(_new_id(), Mode.SOLO, game, practice=True)
        saves = self.saves if saved else Saves(WriteQueue(None))
        return ActiveGame(record, saves, self.preferences, self._clock)

    def challenge_code(self, challenge: Challenge) -> str:
        """Whoever makes one knows its secret, so here it is practice."""
        self.saves.mark_seen(_challenge_id(challenge))
        return encode(challenge)

    def new_match(self, setup: Setup) -> MatchRecord:
        names = setup.names or self.preferences.settings.names
        self.preferences.remember(last_rules=setup.rules, last_seat=Mode.MATCH, names=names)
        return MatchRecord(_new_id(), Match(setup.rules, setup.rounds, names))

    def turn_under_way(self, record: MatchRecord) -> ActiveGame | None:
        """The match's game in progress; None if the next one still needs its secret."""
        turn = self.saves.load(turn_id(record.id, len(record.match.games)))
        return turn and self.resume(turn)

    def start_turn(self, record: MatchRecord, secret: Code) -> ActiveGame:
        match = record.match
        self.saves.keep_match(record._replace(updated=self._clock()))
        name, game = turn_id(record.id, len(match.games)), Game(match.rules, secret)
        names = given_names((match.names[1 - match.guesser], match.names[match.guesser]))
        active = self.resume(Record(name, Mode.MATCH, game, match=record.id, names=names))
        active.save()
        return active

    def end_turn(self, record: MatchRecord) -> MatchRecord:
        record = self.saves.with_games(record)
        if record.match.over:
            self.saves.keep_match(record._replace(updated=self._clock()))
        return record

    def _daily(self, rules: Rules, day: date) -> ActiveGame:
        self.preferences.remember(daily_rules=replace(rules, hard=False))
        game = Game(rules, daily_secret(rules, day))
        fresh = Record(daily_name(rules, day), Mode.DAILY, game, day=day)
        active = self._once(fresh, f"the puzzle of {day}")
        if active.rules.hard != rules.hard:
            how = "in" if active.rules.hard else "without"
            self.write_queue.tell(f"This daily was begun {how} hard mode, and goes on that way.")
        return active

    def _accept(self, setup: Setup) -> ActiveGame:
        game = Game(setup.rules, setup.secret, given=setup.given)
        name = _challenge_id(Challenge(game, setup.level))
        mode = Mode.PUZZLE if setup.given else Mode.CHALLENGE
        active = self._once(Record(name, mode, game, level=setup.level), "this challenge")
        active.record = active.record._replace(to_beat=setup.to_beat or active.record.to_beat)
        active.save()
        return active

    def _once(self, fresh: Record, what: str) -> ActiveGame:
        """A game that has one secret is resumed if begun, and counts only the first time."""
        try:
            stored = self.saves.find(fresh.id)
        except UnreadableError:
            why = f"The saves cannot be read, and you may have played {what}"
        else:
            if stored and not stored.game.outcome:
                return self.resume(stored)
            if not (stored or self.saves.is_seen(fresh.id)):
                return self.resume(fresh)
            why = f"You have {'played' if stored or fresh.day else 'made or played'} {what}"
        self.write_queue.tell(f"{why}, so this is practice.")
        return self.resume(fresh._replace(id=_new_id(), practice=True))


def _challenge_id(challenge: Challenge) -> str:
    return hashlib.sha256(encode(challenge).encode()).hexdigest()[:24]


def _new_id() -> str:
    # Not from the seeded generator: two runs with one seed are still two games.
    return os.urandom(12).hex()
