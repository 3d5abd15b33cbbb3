import shutil
import sqlite3
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from numbermind_tui.core import IllegalMoveError, Outcome
from numbermind_tui.core.seats import Seat
from numbermind_tui.play import wording
from numbermind_tui.play.table import Setup
from numbermind_tui.storage import database
from numbermind_tui.storage.records import seal, write_rules
from numbermind_tui.storage.statistics import tallies
from tests.helpers import LOGIC, NOON, NUMBERMIND, open_table, sit

VERSION_1 = Path(__file__).with_name("version_1.sqlite3")


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def reopen(folder):
    table = open_table(folder, NOON + 1000)
    return table.resume(table.saves.unfinished()[0])


def test_the_file_is_made_on_first_need_and_is_private(table, data):
    assert (table.saves.unfinished(), table.saves.results(), data.exists()) == ([], [], False)
    sit(table, "68456231")
    assert sql(data, "PRAGMA user_version") == [(1,)]
    if sys.platform != "win32":
        assert [stat.S_IMODE(p.stat().st_mode) for p in (data, *data.iterdir())] == [0o700, 0o600]


def test_a_game_comes_back_whole(table, data):
    sitting = sit(table, "WSORG", "BBBBB", rules=replace(LOGIC, hard=True))
    sitting.take_hint()
    sitting.note(lambda notes: notes.pin((0, 1)).cross((2, 3)))
    resumed = reopen(data)
    assert resumed.record == sitting.record
    with pytest.raises(IllegalMoveError, match="only 1 hint"):
        resumed.take_hint()
    with pytest.raises(IllegalMoveError, match="hard mode"):
        resumed.guess(LOGIC.parse("BSORG"))


def test_the_secret_is_not_readable_even_once_it_is_guessed(table, data):
    sit(table, "68456231", "68456231")
    stored = (data / database.FILE_NAME).read_bytes()
    assert b"68456231" not in stored
    assert bytes([6, 8, 4, 5, 6, 2, 3, 1]) not in stored


def test_a_new_game_keeps_the_unfinished_ones_latest_first(table):
    first, second = sit(table, "11111111"), sit(table, "22222222")
    first.guess(NUMBERMIND.parse("01234567"))
    sit(table, "33333333", "33333333")
    assert table.saves.unfinished() == [first.record, second.record]


def test_two_copies_on_one_game_lose_nothing_and_count_it_once(table, data):
    here = sit(table, "68456231")
    there = reopen(data)
    here.guess(NUMBERMIND.parse("11111111"))
    there.guess(NUMBERMIND.parse("22222222"))
    here.guess(NUMBERMIND.parse("68456231"))
    there.guess(NUMBERMIND.parse("68456231"))
    assert there.game == here.game
    assert [(result.won, result.guesses) for result in table.saves.results()] == [(True, 3)]
    assert "another window" in table.saves.notices()[0]


def test_a_devious_answer_is_not_carried_to_another_position(table, data):
    here = table.start(Setup(LOGIC, Seat.DEVIOUS))
    here.guess(LOGIC.parse("WSORG"))
    there = reopen(data)
    here.guess(LOGIC.parse("BYKWS"))
    with pytest.raises(IllegalMoveError, match="moved on"):
        there.guess(LOGIC.parse("GROSW"))
    assert there.game == here.game


def test_two_copies_writing_at_once(data):
    def play(_):
        table = open_table(data)
        for _ in range(10):
            sit(table, "68456231", "56426179", "68456231")
        table.saves.catch_up()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play, range(2)))
    assert [(t.played, t.won) for t in tallies(open_table(data).saves.results())] == [(20, 20)]


def test_without_a_folder_the_game_plays_warns_once_and_saves_when_it_can(table, data):
    data.parent.mkdir(parents=True)
    data.write_text("in the way")
    sitting = sit(table, "68456231", "56426179", "63456331")
    assert [notice[:11] for notice in table.saves.notices()] == ["Not saving:"]
    assert table.saves.unfinished() == [sitting.record]
    assert not table.saves.reset_statistics()
    data.unlink()
    sitting.guess(NUMBERMIND.parse("11111111"))
    assert (reopen(data).game, table.saves.notices()) == (sitting.game, [])


def test_moves_made_while_the_file_was_locked_survive_a_conflict(table, data, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0)
    here = sit(table, "68456231")
    there = reopen(data)
    with closing(sqlite3.connect(data / database.FILE_NAME)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        here.guess(NUMBERMIND.parse("11111111"))
    there.guess(NUMBERMIND.parse("22222222"))
    table.saves.catch_up()
    kept = {(record.game, record.practice) for record in table.saves.unfinished()}
    assert kept == {(there.game, False), (here.game, True)}


@pytest.mark.parametrize("damage", ["garbage", "truncated", "no table", "foreign"])
def test_a_damaged_file_is_set_aside(table, data, damage):
    sit(table, "11111111")
    file = data / database.FILE_NAME
    if damage == "no table":
        sql(data, "DROP TABLE games")
    elif damage == "foreign":
        sql(data, "PRAGMA user_version = 0")
    else:
        file.write_bytes(
            b"not a database" * 99 if damage == "garbage" else file.read_bytes()[:5000]
        )
    damaged, earlier = file.read_bytes(), data / f"{file.name}.damaged-1"
    earlier.write_text("earlier")
    table = open_table(data)
    sitting = sit(table, "68456231")
    assert (data / f"{file.name}.damaged-2").read_bytes() == damaged
    assert earlier.read_text() == "earlier"
    assert "set aside" in table.saves.notices()[0]
    assert table.saves.unfinished() == [sitting.record]


def test_a_newer_file_is_left_untouched(table, data):
    sit(table, "11111111")
    sql(data, "PRAGMA user_version = 99")
    before = {file: file.read_bytes() for file in data.iterdir()}
    table = open_table(data)
    assert sit(table, "68456231", "68456231").game.outcome is Outcome.WON
    assert {file: file.read_bytes() for file in data.iterdir()} == before
    (notice,) = table.saves.notices()
    assert "newer version" in notice


LIE = seal("01234567:gggggggy", write_rules(NUMBERMIND) + "two-player")


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("moves", b"junk"),
        ("moves", None),
        ("moves", 7),
        ("rules", "{"),
        ("rules", "[]"),
        ("seat", "solo"),
    ],
)
def test_one_bad_row_hides_no_other(table, data, column, value):
    bad = sit(table, "11111111"), sit(table, "22222222", "22222222")
    good = sit(table, "33333333"), sit(table, "44444444", "44444444")
    for sitting in bad:
        sql(data, f"UPDATE games SET {column} = ? WHERE id = ?", value, sitting.record.id)
    assert table.saves.unfinished() == [good[0].record]
    assert [result.id for result in table.saves.results()] == [good[1].record.id]


def test_a_save_is_checked_by_replaying_it(table, data):
    sit(table, "68456231")
    sql(data, "UPDATE games SET moves = ?", LIE)
    assert table.saves.unfinished() == []


def test_damaged_notes_and_settings_cost_only_themselves(table, data):
    sitting = sit(table, "68456231")
    table.saves.remember(light=True)
    sql(data, "UPDATE games SET notes = 'x'")
    sql(data, "REPLACE INTO settings VALUES ('last_seat', '\"sofa\"'), ('later', '1')")
    assert reopen(data).game == sitting.game
    settings = open_table(data).saves.settings
    assert (settings.light, settings.last_rules, settings.last_seat) == (True, NUMBERMIND, None)


@pytest.mark.parametrize("later_steps", [(), (("ALTER TABLE games ADD COLUMN later",),)])
def test_version_1_opens_whole(data, monkeypatch, later_steps):
    """The fixture is a promise: never rebuild it."""
    monkeypatch.setattr(database, "MIGRATIONS", database.MIGRATIONS + later_steps)
    data.mkdir(parents=True)
    shutil.copy(VERSION_1, data / database.FILE_NAME)
    saves = open_table(data).saves
    match, answering, logic = saves.unfinished()
    assert wording.standing(match.match) == "Score: Åsa has 0, 花子 has 2 (fewer wins)"
    assert (answering.game.secret, str(answering.game.clues[0].feedback)) == (None, "y-g-y--y")
    assert (logic.game.secret, logic.game.hints_left) == (LOGIC.parse("WSORG"), 0)
    assert (logic.game.rules.hard, logic.notes) == (True, ({(2, 3)}, {(0, 1)}))
    finished = [saves.load(result.id) for result in saves.results()]
    assert [(r.seat, r.game.outcome, r.day) for r in finished] == [
        (Seat.MATCH, Outcome.WON, None),
        (Seat.DAILY, Outcome.GAVE_UP, date(2026, 12, 25)),
        (Seat.TWO_PLAYER, Outcome.WON, None),
    ]
    assert (saves.settings.light, saves.settings.show_count, saves.notices()) == (True, False, [])
    assert sql(data, "PRAGMA user_version") == [(len(database.MIGRATIONS),)]
