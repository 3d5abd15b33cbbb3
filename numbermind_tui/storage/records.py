"""What is saved, and how it is written into rows."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ..core.game import Act, Game, Move
from ..core.knowledge.facts import LEVELS, Level
from ..core.knowledge.notes import Notes
from ..core.match import Match, player_name
from ..core.modes import Mode
from ..core.presets import PRESETS, preset_of
from ..core.reading.feedback import parse_clue
from ..core.rules import Rules
from ..core.scoring import Clue, format_clue

BAD_ROW = (ValueError, TypeError, AttributeError, OverflowError, OSError, LookupError)
"""What reading a damaged row can raise."""

GAME_COLUMNS = (
    "id, rules, seat, secret, moves, notes, day, match, practice, updated, ended,"
    " given, level, setter, guesser, to_beat"
)
"""What a game is read from, in the table's order. Format 1 has the first eleven."""
MATCH_COLUMNS = "id, rules, rounds, first, second, updated, ended"

Row = Sequence[Any]


class Record(NamedTuple):
    """A game, and how it came to be played."""

    id: str
    mode: Mode
    game: Game
    notes: Notes = Notes()
    day: date | None = None
    match: str | None = None
    practice: bool = False
    updated: float = 0.0
    level: Level | None = None
    names: tuple[str, str] = ("", "")
    """Who set the secret and who guesses, where they gave a name."""
    to_beat: int | None = None
    """The score of whoever sent this challenge."""


class MatchRecord(NamedTuple):
    """A match's games are records of their own."""

    id: str
    match: Match
    updated: float = 0.0


def write_rules(rules: Rules) -> str:
    """Rules that format 1 could hold are written as it wrote them."""
    usual = ("symbol_names", ()), ("leading_zero", True)
    fields = dict(item for item in asdict(rules).items() if item not in usual)
    return json.dumps(fields, separators=(",", ":"))


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    return Rules(**json.loads(text))


def write_board(rules: Rules) -> str:
    """The game under which these rules are counted. A name keeps the indexes small."""
    preset = preset_of(rules)
    return preset.name if preset.name in PRESETS else write_rules(preset.rules)


def read_board(text: str) -> Rules:
    return PRESETS.get(text) or read_rules(text)


def read_name(name: object) -> str:
    """A damaged name is not worth the game."""
    try:
        return player_name(name, 0) if isinstance(name, str) and name else ""
    except BAD_ROW:
        return ""


def read_level(level: Level | None) -> Level | None:
    return None if level is None else LEVELS[LEVELS.index(level)]


def read_time(value: float) -> float:
    """A timestamp that can be shown as a date."""
    datetime.fromtimestamp(value)
    return value


def seal(text: str, context: str) -> bytes:
    """A checksum, then the text under a mask. It stops a glance and is not encryption."""
    checksum = _checksum(text.encode(), context)
    return checksum + _mask(text.encode(), checksum)


def unseal(sealed: bytes, context: str) -> str:
    checksum = sealed[:4]
    text = _mask(sealed[4:], checksum)
    if checksum != _checksum(text, context):
        raise ValueError("the checksum does not match")
    return text.decode()


def _checksum(text: bytes, context: str) -> bytes:
    return zlib.crc32(context.encode() + text).to_bytes(4)


def _mask(data: bytes, key: bytes) -> bytes:
    stream = hashlib.shake_128(key).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))


def game_row(record: Record) -> dict[str, Any]:
    game = record.game
    rules = write_rules(game.rules)
    context = rules + record.mode
    return {
        "id": record.id,
        "rules": rules,
        "seat": record.mode.value,
        "secret": seal(game.rules.format(game.secret or ()), context),
        # These are masked too, since a winning guess is the secret.
        "moves": seal(_write_moves(game.rules, game.moves), context),
        "given": seal(_write_moves(game.rules, game.given), context) if game.given else None,
        "notes": json.dumps([sorted(cells) for cells in record.notes]),
        "day": record.day and record.day.isoformat(),
        "match": record.match,
        "practice": record.practice,
        "updated": record.updated,
        "ended": record.updated if game.outcome else None,
        "level": record.level,
        "to_beat": record.to_beat,
        **counted_columns(record),
    }


def counted_columns(record: Record) -> dict[str, Any]:
    """Copies for the statistics, which a replay can always rebuild."""
    game = record.game
    to_grade = game.outcome and game.clues and record.mode.facts.graded and not record.practice
    return {
        "board": write_board(game.rules),
        "hard": game.rules.hard,
        "outcome": game.outcome and game.outcome.value,
        "guesses": len(game.clues),
        "hints": game.hints_used,
        "setter": record.names[0] or None,
        "guesser": record.names[1] or None,
        "grader": 0 if to_grade else None,
    }


def read_game(row: Row) -> Record:
    """Replay a row through the core. Raises one of `BAD_ROW` if it does not hold up."""
    name, written_rules, seat, secret, moves, notes, day, match, practice, updated, *later = row
    given, level, setter, guesser, to_beat = [*later[1:], *[None] * 5][:5]
    rules, context = read_rules(written_rules), written_rules + seat
    secret, moves = unseal(secret, context), unseal(moves, context)
    game = Game(
        rules,
        rules.parse(secret, secret=True) if secret else None,
        tuple(parse_clue(rules, word) if ":" in word else Act(word) for word in moves.split()),
        tuple(
            parse_clue(rules, word) for word in (unseal(given, context) if given else "").split()
        ),
    )
    mode = Mode(seat)
    needs_secret = mode.facts.secret != "dodged" and not mode.facts.computer_guesses
    if not isinstance(name, str) or (needs_secret and not game.secret):
        raise ValueError("the game has lost its name or its secret")
    if (mode is Mode.PUZZLE) != bool(game.given and level):
        raise ValueError("the puzzle has lost its clues")
    return Record(
        name,
        mode,
        game,
        _read_notes(rules, notes),
        None if day is None else date.fromisoformat(day),
        match,
        bool(practice),
        read_time(updated),
        read_level(level),
        (read_name(setter), read_name(guesser)),
        to_beat if isinstance(to_beat, int) else None,
    )


def match_row(record: MatchRecord) -> dict[str, Any]:
    match = record.match
    ended = record.updated if match.over else None
    values = record.id, write_rules(match.rules), match.rounds, *match.names, record.updated, ended
    return dict(zip(MATCH_COLUMNS.split(", "), values, strict=True))


def read_match(row: Row) -> MatchRecord:
    """Without its games."""
    name, rules, rounds, first, second, updated, *_ = row
    match = Match(read_rules(rules), int(rounds), (read_name(first), read_name(second)))
    return MatchRecord(str(name), match, read_time(updated))


def _write_moves(rules: Rules, moves: Sequence[Move]) -> str:
    return " ".join(format_clue(rules, m) if isinstance(m, Clue) else m.value for m in moves)


def _read_notes(rules: Rules, text: str) -> Notes:
    """Damaged notes are not worth the game."""
    symbols = range(rules.symbols)
    cells = [(position, symbol) for position in range(rules.length) for symbol in symbols]
    least = [(symbol, n + 1) for symbol in symbols for n in range(rules.length)]
    most = [(symbol, n) for symbol in symbols for n in range(rules.length)]
    try:
        kinds = [set(map(tuple, pairs)) for pairs in json.loads(text)]
        checked = zip(kinds, (cells, cells, least, most), strict=False)
        return Notes(*(frozenset(p for p in legal if p in pairs) for pairs, legal in checked))
    except BAD_ROW:
        return Notes()
