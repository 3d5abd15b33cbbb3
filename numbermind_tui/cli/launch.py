"""Choosing what to play, and the front end to play it in."""

import os
from argparse import Namespace
from contextlib import suppress

from ..core.errors import RefusalError
from ..core.match import check_rounds
from ..core.modes import Mode
from ..core.secrets.daily import parse_day
from ..line_mode.console import Console, QuitError, aside, at_terminal
from ..play.coach.practice import NoMistakesError, Practice
from ..play.saves.write_queue import WriteQueue
from ..play.session.runner import GameRunner, Start
from ..play.session.services import Services
from ..play.session.setup import Setup
from ..play.text import game_text
from ..storage.database import Database
from ..storage.records import MatchRecord, Record
from ..system.echo import Echo
from .arguments import RULE_FLAGS, chosen_preset, chosen_rules, given
from .status import DONE, NotDoneError

_MODE_FLAGS = ("mode", "match", "daily", "puzzle", "challenge", "seed")


def launch(options: Namespace, echo: Echo) -> int:
    # A script's games are not the player's, so a pipe stores nothing.
    stored = at_terminal() or options.resume or options.practise
    disk = WriteQueue(Database(writable=at_terminal()) if stored else None)
    services = Services(disk, options.seed)
    drawn = at_terminal() and os.isatty(2) and os.environ.get("TERM") != "dumb"
    try:
        start = _start(options, services)
        if drawn and not options.plain:
            from ..tui.launch import run

            menu = isinstance(start, Setup) and not given(options, RULE_FLAGS + _MODE_FLAGS)
            return run(services, None if menu else start, echo)
        from ..line_mode.session import Session

        if isinstance(start, Record | MatchRecord):
            aside(f"Resuming {game_text.summary(start)}.")
        with suppress(QuitError):
            Session(Console(echo), GameRunner(services, start)).play()
        return DONE
    except NoMistakesError as error:
        raise NotDoneError(str(error)) from None
    finally:
        with suppress(OSError):  # The terminal may be gone.
            aside(*disk.notices(), *filter(None, [disk.close()]))


def _start(options: Namespace, services: Services) -> Start:
    for flag in ("resume", "challenge", "practise"):
        if getattr(options, flag) and (extra := given(options, RULE_FLAGS)):
            raise RefusalError(f"--{flag} brings its own rules, so {extra[0]} cannot be used")
    if options.resume:
        for unfinished in services.saves.unfinished()[:1]:
            return unfinished
        raise NotDoneError("there is no unfinished game to resume")
    if options.practise:
        if not services.progress.mistakes():
            services.progress.grade_briefly()
        return Practice(services.progress)
    if options.challenge:
        return Setup.from_challenge(" ".join(options.challenge))
    rules = chosen_rules(options)
    if options.match is not None:
        check_rounds(options.match)
        return Setup(rules, Mode.MATCH, rounds=options.match)
    if options.daily is not None:
        return Setup(rules, Mode.DAILY, day=parse_day(options.daily, services.today))
    if options.puzzle:
        if options.hard:
            raise RefusalError("a puzzle has no hard mode: for a hard one, write --puzzle hard")
        return Setup(rules, Mode.PUZZLE, level=None if options.puzzle is True else options.puzzle)
    return Setup(rules, options.mode or chosen_preset(options).mode)
