"""Who sets the secret and who guesses it."""

from enum import StrEnum


class Seat(StrEnum):
    """The values are stored in saves and printed by `stats --json`."""

    TWO_PLAYER = "two-player"
    SOLO = "solo"
    MATCH = "match"
    DAILY = "daily"
    DEVIOUS = "devious"
    COMPUTER = "computer"
    CHALLENGE = "challenge"
