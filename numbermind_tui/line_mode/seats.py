"""Playing each seat from start to finish."""

from collections.abc import Callable
from dataclasses import replace

from ..core import challenge
from ..core.errors import IllegalMoveError, RefusalError
from ..core.game import Outcome
from ..core.seats import Seat
from ..play import coaching, wording
from ..play.sitting import Sitting
from ..play.table import Setup, Table
from ..storage.records import MatchRecord, Record
from .answering import Answering, watch
from .console import Console, aside, refuse, say
from .guessing import Guessing, ask_secret, introduce


class LineMode:
    def __init__(self, console: Console, table: Table) -> None:
        self._console, self._table = console, table

    def start(self, setup: Setup) -> None:
        introduce(setup.rules)
        if setup.seat is Seat.MATCH:
            self._match(self._table.new_match(setup))
            return
        if setup.seat is Seat.TWO_PLAYER:
            setup = replace(setup, secret=ask_secret(self._console, setup.rules))
        self._game(self._table.start(setup))

    def resume(self, record: Record | MatchRecord) -> None:
        aside(f"Resuming {wording.summary(record)}.")
        if isinstance(record, MatchRecord):
            introduce(record.match.rules)
            self._match(record)
        else:
            introduce(record.game.rules)
            self._game(self._table.resume(record))

    def _game(self, sitting: Sitting, rename: Callable[[str], None] | None = None) -> None:
        saves, guessing = self._table.saves, Guessing(self._console, self._table.saves, rename)
        if sitting.record.day:
            say(f"Daily puzzle of {sitting.record.day}")
        if sitting.seat is not Seat.COMPUTER:
            guessing.play(sitting)
        elif sitting.game.secret:
            watch(sitting)
        elif secret := Answering(self._console, saves, sitting).play():
            sitting = self._table.start(Setup(sitting.rules, Seat.COMPUTER, secret))
            watch(sitting)
        aside(*saves.notices())
        say(wording.verdict(sitting.record))
        game = sitting.game
        if game.secret and game.outcome is not Outcome.WON:
            aside(f"The secret was {game.rules.format(game.secret)}")
        if game.hints_used:
            aside(f"You used {wording.effort(game)}.")
        if guessing.wants_review:
            self._review(sitting)

    def _review(self, sitting: Sitting) -> None:
        game = sitting.game
        assert game.secret
        try:
            for line in coaching.review_lines(game):
                say(line)
        except RefusalError as refusal:
            refuse(refusal)
        while True:
            try:
                match self._console.ask("Type: retry ROW, share, challenge, done").lower().split():
                    case ["retry", row] if row.isdecimal() and 1 <= int(row) <= len(game.clues):
                        self._game(self._table.retry(game, int(row) - 1))
                    case ["share"]:
                        say(*wording.share(sitting.record, "gy-").splitlines())
                    case ["challenge"]:
                        say(challenge.encode(game.rules, game.secret))
                    case ["done"]:
                        return
                    case _:
                        raise IllegalMoveError(f"not one of those; rows are 1 to {len(game.clues)}")
            except RefusalError as refusal:
                refuse(refusal)
            except EOFError:  # The game is over, so nothing is left undone.
                return

    def _match(self, record: MatchRecord) -> None:
        def rename(name: str) -> None:
            nonlocal record
            record = self._table.rename(record, record.match.guesser, name)
            aside(f"You are {record.match.names[record.match.guesser]}.")

        while not (match := record.match).over:
            guesser, setter = match.names[match.guesser], match.names[1 - match.guesser]
            say(f"Round {match.round} of {match.rounds}: {setter} sets the secret")
            sitting = self._table.turn_under_way(record)
            sitting = sitting or self._table.start_turn(
                record, ask_secret(self._console, match.rules)
            )
            say(f"{guesser} guesses")
            self._game(sitting, rename)
            record = self._table.end_turn(record)
            say(wording.standing(record.match))
        for number, points in enumerate(zip(*map(match.scores, (0, 1)), strict=True), 1):
            say(f"Round {number}: {wording.scores(match, points)}")
        say(wording.match_result(match))
