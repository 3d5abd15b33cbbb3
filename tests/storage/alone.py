"""Games that count towards the player's own skill and practice."""

from uuid import uuid4

from numbermind_tui.core import Game
from numbermind_tui.core.modes import Mode
from numbermind_tui.play.session.factory import GameFactory
from numbermind_tui.storage.records import Record
from tests.helpers import NUMBERMIND


def sit_alone(services, secret, *guesses, rules=NUMBERMIND):
    """Play a solo game with a chosen secret, as `sit` plays a game for two."""
    record = Record(uuid4().hex, Mode.SOLO, Game(rules, rules.parse(secret)))
    active = GameFactory(services).resume(record)
    for guess in guesses:
        active.guess(rules.parse(guess)).now()
    return active
