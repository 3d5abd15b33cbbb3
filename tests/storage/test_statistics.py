from dataclasses import replace

from numbermind_tui.core.seats import Seat
from numbermind_tui.play import standings
from numbermind_tui.play.table import Setup
from numbermind_tui.storage.statistics import tallies
from tests.helpers import LOGIC, NUMBERMIND, open_table, sit


def test_streaks_mean_and_chart(table):
    for guesses in (1, 2, 2, 0, 3):
        sitting = sit(
            table, "68456231", *["11111111"] * (guesses - 1), *["68456231"] * bool(guesses)
        )
        if not guesses:
            sitting.give_up()
    (tally,) = tallies(table.saves.results())
    assert (tally.played, tally.won, tally.streak, tally.best_streak, tally.mean) == (5, 4, 1, 3, 2)
    assert standings.bars(tally, 10) == [
        ("won in 1", 1, 5),
        ("won in 2", 2, 10),
        ("won in 3", 1, 5),
        ("lost", 1, 5),
    ]


def test_a_loss_on_the_last_try_ends_the_streak(table):
    sit(table, "WSORG", "WSORG", rules=LOGIC)
    sit(table, "WSORG", *["WSORB"] * 11, rules=LOGIC)
    (tally,) = tallies(table.saves.results())
    assert (tally.played, tally.won, tally.streak) == (2, 1, 0)


def test_hints_hard_and_devious_are_apart_and_practice_is_ignored(table):
    plain = sit(table, "68456231", "68456231")
    table.retry(plain.game, 0).guess(plain.game.secret)
    hinted = sit(table, "68456231")
    hinted.take_hint()
    hinted.give_up()
    sit(table, "68456231", "68456231", rules=replace(NUMBERMIND, hard=True))
    table.start(Setup(NUMBERMIND, Seat.DEVIOUS)).give_up()
    assert [(standings.kind_title(t.kind), t.played) for t in tallies(table.saves.results())] == [
        ("Numbermind, devious", 1),
        ("Numbermind, two players, hard", 1),
        ("Numbermind, two players, hinted", 1),
        ("Numbermind, two players", 1),
    ]


def test_a_daily_resumes_and_counts_once(table, data):
    daily = Setup(LOGIC, Seat.DAILY)
    table.start(daily).guess(LOGIC.parse("BBBBB"))
    for rules in (LOGIC, replace(LOGIC, hard=True)):
        open_table(data).start(replace(daily, rules=rules)).guess(LOGIC.parse("WRKSY"))
    (tally,) = tallies(table.saves.results())
    assert (tally.played, tally.mean, len(table.saves.results())) == (1, 2, 2)


def test_a_challenge_counts_once(table):
    secret = LOGIC.parse("WSORG")
    for _ in range(2):
        table.start(Setup(LOGIC, Seat.CHALLENGE, secret)).guess(secret)
    assert [tally.played for tally in tallies(table.saves.results())] == [1]


def test_reset_spares_what_is_unfinished(table):
    sit(table, "68456231", "68456231")
    match = table.new_match(Setup(LOGIC, Seat.MATCH))
    table.start_turn(match, LOGIC.parse("WSORG")).guess(LOGIC.parse("WSORG"))
    sit(table, "11111111")
    before = table.saves.unfinished()
    assert table.saves.reset_statistics()
    assert tallies(table.saves.results()) == []
    assert table.saves.unfinished() == before
    assert before[1].match.totals == (0, 1)
