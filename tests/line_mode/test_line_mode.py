import pytest

from numbermind_tui.core import PRESETS
from numbermind_tui.core.modes import Mode
from numbermind_tui.play.session.factory import GameFactory
from numbermind_tui.play.session.setup import Setup
from tests.helpers import CLASSIC, different_codes, sit

TRANSCRIPT = """\
Enter a suggested Phone Number
You have 8 tries
Propose a Phone Number
Propose a Phone Number
::::: --4-6--- :::::
5 at position 1 is correct but badly placed
6 at position 2 is correct but badly placed
2 at position 4 is correct but badly placed
1 at position 6 is correct but badly placed
You have 7 tries
Propose a Phone Number
::::: 68456231 :::::
Well done, you won
"""
TYPED = "68456231\n384\n56426179\n68456231\n"


def test_the_transcript_is_exact_and_nothing_is_stored(run, data):
    assert run(raw=TYPED.encode()) == (0, TRANSCRIPT, "Refused: 3 digits, need 8\n")
    assert not data.exists()


@pytest.mark.parametrize(
    "raw",
    [
        TYPED.replace("\n", "\r\n").encode("utf-8-sig"),
        TYPED.replace("\n", "\r").encode(),
        TYPED.encode("utf-16"),
        TYPED.strip().encode(),
        TYPED.encode().replace(b"384", b"\xff\xfe\x80"),
        TYPED.replace("384", "5" * 300_000).encode(),
        TYPED.replace("384", "5" * 1001).encode(),
    ],
    ids=["windows", "cr", "utf-16", "no last newline", "invalid", "long", "just too long"],
)
def test_input_as_other_tools_write_it(run, raw):
    assert run(raw=raw)[:2] == (0, TRANSCRIPT)


def test_a_loss_with_a_repeated_guess(run):
    status, out, err = run("", "68456231", *["99999999"] * 8)
    ending = "You have 1 tries\nPropose a Phone Number\n::::: -------- :::::\nSorry, you lost\n"
    assert (status, err) == (0, "The secret was 68456231\n")
    assert out.endswith(ending)


@pytest.mark.parametrize("game", PRESETS)
@pytest.mark.parametrize("ending", ["Well done, you won", "Sorry, you lost"])
def test_every_game_to_its_last_try(run, game, ending):
    secret, *guesses = different_codes(PRESETS[game], PRESETS[game].tries + 1)
    guesses[-1] = secret if "won" in ending else guesses[-1]
    status, out, _ = run(f"--game {game} --two-player", secret, *guesses)
    assert (status, out.splitlines()[-1]) == (0, ending)


def test_a_refused_secret_is_not_shown(run):
    status, out, err = run("", "9753186Z", "975318642", "quit")
    assert (status, out) == (0, "Enter a suggested Phone Number\n" * 3)
    assert err == "Refused: a character is not a digit\nRefused: 9 digits, need 8\n"


def test_input_that_ends_mid_game(run):
    assert run("", "68456231")[::2] == (1, "numbermind-tui: input ended before the game did\n")


def test_a_seed_repeats_the_secret_and_no_seed_does_not(run):
    seeded, free = (
        {run(f"--solo {seed}", "give up").err for _ in "abc"} for seed in ("--seed 5", "")
    )
    assert (len(seeded), len(free)) == (1, 3)


def test_one_hint_in_logic(run):
    _, out, err = run(
        "--game logic --two-player", "BYKWS", "help", "hint", "hint", "WWSOR", "BYKWS"
    )
    assert "WWSOR: 0 black, 2 white" in out
    assert "Colours: W white, S silver" in out
    assert err.count("Hint: WSORG. Tries 5 new colours") == err.count("only 1 hint") == 1
    assert "2 of 11 tries, 1 hint" in err


def test_hard_mode_and_explained_repeats(run):
    _, out, err = run("--hard", "12341000", "15167000", "18392000", "quit")
    assert "a second 1" in err
    assert "You have 6 tries" not in out
    assert "there is only one 4" in run("", "12345000", "64274000", "quit").err


def test_the_devious_secret_fits_its_answers(run):
    guesses = "01234567", "89898989"
    _, out, err = run("--devious", *guesses, "give up")
    assert run("", err.split()[-1], *guesses, "give up").out.endswith(out)


def test_a_game_too_large_to_list_has_the_solver(run):
    big = "--colours 12 --feedback pegs"
    status, out, err = run(big, "TTTTTTTT", "hint", "review", "TTTTTTTT", "done")
    assert (status, "Hint: " in err, "429,981,696 to 1 possible" in out) == (0, True, True)
    assert "Well done" in out
    assert "WWWWWWWW: 0 black, 0 white" in run(f"{big} --devious", "WWWWWWWW", "quit").out
    assert "of 429,981,696 codes" in run(f"{big} --computer", "quit").out


def test_a_match(run):
    turns = [
        "WWWW",
        "WWWW",
        "SSSS",
        "hint",
        "name Åsa",
        "WWWW",
        "SSSS",
        "OOOO",
        "give up",
        "RRRR",
        "RRRR",
    ]
    status, out, err = run("--game classic --match 2", *turns)
    assert (status, "no hints" in err) == (0, True)
    assert out.splitlines()[-4:] == [
        "Score: Åsa has 3, Player 2 has 12 (fewer wins)",
        "Round 1: Åsa has 2, Player 2 has 1",
        "Round 2: Åsa has 1, Player 2 has 11",
        "Åsa wins the match",
    ]


def test_a_match_resumes_and_can_be_drawn(run, services):
    match = GameFactory(services).new_match(
        Setup(CLASSIC, Mode.MATCH, rounds=1, names=("Åsa", "花子"))
    )
    GameFactory(services).start_turn(match, CLASSIC.parse("WSOR"))
    status, out, _ = run("--resume", "WSOR", "GGGG", "GGGG")
    assert (status, "花子 guesses" in out) == (0, True)
    assert out.splitlines()[-1] == "The match is a draw"


def test_a_daily_shows_its_date(run):
    _, out, _ = run("--daily 2020/01/02 --game bulls", "0123", "quit")
    assert out.startswith("Daily puzzle of 2020-01-02\n")
    assert "bull" in out


def test_a_challenge_from_one_player_to_another(run):
    status, code, _ = run("challenge --game logic --hard", "RRRRR", "RGBYK")
    assert (status, code.count("\n"), "RGBYK" in code) == (0, 1, False)
    _, out, err = run(["--challenge", code.lower()], "WSORG", "WSORG", "RGBYK")
    assert ("hard mode" in err, out.splitlines()[-1]) == (True, "Well done, you won")


def test_review_retry_and_share(run):
    game = "68456231", "review", "56426179", "63456331", "68456231"
    status, out, err = run("", *game, "retry 9", "retry 2", "68456231", "share", "challenge")
    assert (status, out.count("Well done, you won")) == (0, 2)
    assert "5,808 to 11 possible" in out
    assert "Numbermind 3/8\nTwo players\nyygygy--\n" in out
    assert "rows are 1 to 3" in err


def test_resume_in_a_pipe_plays_but_stores_nothing(run, services):
    assert run("--resume")[::2] == (1, "numbermind-tui: there is no unfinished game to resume\n")
    active = sit(services, "68456231", "56426179")
    status, out, _ = run("--resume", "68456231")
    assert (status, "You have 7 tries" in out, "Well done" in out) == (0, True, True)
    assert services.saves.unfinished() == [active.record]


@pytest.mark.parametrize("typed", [["secret", "WSOR"], ["WSOR"]])
def test_watching_the_computer(run, typed):
    status, out, _ = run("--computer --game classic", *typed)
    assert (status, "on average" in out) == (0, True)
    assert "WSOR: 4 black, 0 white\nThe computer broke it in" in out


def test_answering_the_computer(run):
    answers = ["undo", "help", "RRRR:0b0w", "undo", "0b0w", "WWWW:1b0w", "correct 9 1b0w", "0b0w"]
    status, out, err = run("--computer --game classic", *answers, "correct 1 1b0w", "RRSR:4b0w")
    assert "Rows 1 and 2 contradict each other" in out
    assert ("no answer to undo" in err, "a row from 1 to 2" in err) == (True, True)
    assert (status, out.splitlines()[-1]) == (0, "The computer broke it in 3 guesses")


def test_an_answer_is_refused_if_no_code_gives_it_but_not_for_marking_the_other_copy(run):
    _, out, err = run("--computer", "gggggggy", "00123456:-y------", "quit")
    assert err.count("Refused") == err.count("gggggggy cannot be true") == 1
    assert ("Guess 2" in out, "Guess 3" in out, "contradict" in out) == (True, False, False)


def test_a_game_cannot_end_on_a_contradiction(run):
    _, out, err = run("--computer", "--------", "01234567:gggggggg", "give up")
    assert "rows 1 and 2 contradict" in err
    assert out.splitlines()[-1] == "The computer did not break it"
