"""Files made by released versions. The fixtures are promises: never rebuild them."""

import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from numbermind_tui.core import Outcome
from numbermind_tui.core.modes import Mode
from numbermind_tui.play.saves.write_queue import WriteQueue
from numbermind_tui.play.session.services import Services
from numbermind_tui.play.text import statistics_text
from numbermind_tui.storage import schema
from numbermind_tui.storage.database import FILE_NAME, Database
from tests.helpers import LOGIC, NUMBERMIND, open_services, sql

FIRST = Path(__file__).with_name("version_1.sqlite3")
EVERY_MODE = Path(__file__).with_name("version_1_every_mode.sqlite3")
FORMAT_1 = "id, rules, seat, secret, moves, notes, day, match, practice, updated, ended"


def install(fixture, data):
    data.mkdir(parents=True, exist_ok=True)
    return shutil.copy(fixture, data / FILE_NAME)


def contents(data):
    tables = (f"SELECT {FORMAT_1} FROM games", "SELECT * FROM matches", "SELECT * FROM settings")
    return [sql(data, f"{query} ORDER BY 1") for query in tables]


@pytest.mark.parametrize("later_steps", [(), (("ALTER TABLE games ADD COLUMN later",),)])
def test_format_1_opens_whole(data, monkeypatch, later_steps):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + later_steps)
    install(FIRST, data)
    services = open_services(data)
    match, answering, logic = services.saves.unfinished()
    assert (match.match.names, match.match.totals) == (("Åsa", "花子"), (0, 2))
    assert (answering.game.secret, str(answering.game.clues[0].feedback)) == (None, "y-g-y--y")
    assert (logic.game.secret, logic.game.hints_left) == (LOGIC.parse("WSORG"), 0)
    assert (logic.game.rules.hard, logic.notes[:2]) == (True, ({(2, 3)}, {(0, 1)}))
    assert [(r.mode, r.game.outcome, r.day) for r, _, _ in services.statistics.results(9)] == [
        (Mode.MATCH, Outcome.WON, None),
        (Mode.DAILY, Outcome.GAVE_UP, date(2026, 12, 25)),
        (Mode.TWO_PLAYER, Outcome.WON, None),
    ]
    settings = services.preferences.settings
    assert (settings.light, settings.show_count, services.write_queue.notices()) == (
        True,
        False,
        [],
    )
    assert sql(data, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_every_mode_is_counted_as_the_release_counted_it(data):
    install(EVERY_MODE, data)
    before, services = contents(data), open_services(data)
    released = json.loads(EVERY_MODE.with_suffix(".json").read_text(encoding="utf-8"))
    for row in released:
        # The last daily is six days old, and a hinted row now shares its mode's losses.
        row["streak"] *= row["seat"] != "daily"
    assert list(map(statistics_text.tally_json, services.statistics.tallies())) == released
    assert contents(data) == before
    game, match = services.saves.unfinished()
    assert (game.game.secret, game.game.hints_used) == (NUMBERMIND.parse("74934781"), 1)
    assert (game.notes[:2], len(match.match.games)) == (({(1, 3)}, {(0, 7)}), 1)
    assert {player.name for player in services.statistics.players()[0]} == {"Ada", "Bo", "花子"}


def test_a_reader_that_may_not_write_leaves_format_1_as_it_is(data):
    file = install(EVERY_MODE, data)
    assert len(Services(WriteQueue(Database(data, writable=False))).saves.unfinished()) == 2
    assert file.read_bytes() == EVERY_MODE.read_bytes()


KILLER = """
import os, shutil, sqlite3, sys
from pathlib import Path
from numbermind_tui.storage import schema

def migrate(file, last):
    connection, done = sqlite3.connect(file, isolation_level=None), []
    connection.execute("PRAGMA cache_size = 1")  # So that half-done work reaches the file.
    connection.set_trace_callback(lambda sql: done.append(sql) or len(done) == last and os._exit(9))
    schema.migrate(connection)
    os._exit(0)

for last in range(1, 999, 3):
    folder = Path(sys.argv[2], str(last))
    folder.mkdir()
    file = shutil.copy(sys.argv[1], folder / sys.argv[3])
    if not os.fork():
        migrate(file, last)
    if not os.wait()[1]:
        break
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_migration_killed_at_any_point_loses_nothing(data, tmp_path):
    install(EVERY_MODE, data)
    before, killed = contents(data), tmp_path / "killed"
    tallies = open_services(data).statistics.tallies()
    killed.mkdir()
    command = [sys.executable, "-c", KILLER, EVERY_MODE, killed, FILE_NAME]
    subprocess.run(command, check=True, timeout=120)
    assert len(list(killed.glob("*/*-journal"))) > 10
    for folder in killed.iterdir():
        services = open_services(folder)
        assert (services.statistics.tallies(), contents(folder)) == (tallies, before)
        assert services.write_queue.notices() == []
