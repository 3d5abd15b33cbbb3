import re
import signal
import sys

import pytest

from tests.terminal.terminal import ESCAPES, Terminal, paste

SECRET = "97531864"


def leaked(data):
    """Are any four digits of the secret in a row, whatever is drawn between them?"""
    digits = re.sub(rb"\D", b"", ESCAPES.sub(b"", data)).decode()
    return any(SECRET[start : start + 4] in digits for start in range(5))


def test_a_peek_is_noticed():
    with Terminal("--two-player") as terminal:
        terminal.shows("0 of 8").send(SECRET).shows("8 of 8")
        assert not leaked(terminal.raw)
        terminal.send("\t").shows("9 7 5 3 1 8 6 4")
        assert leaked(terminal.raw)


def test_typed_pasted_refused_selected_and_gone_back_from(tmp_path, data):
    logs = {"TEXTUAL_DEBUG": "1", "TEXTUAL_LOG": str(tmp_path / "log"), "TEXTUAL": "debug,devtools"}
    with Terminal(env=logs, cwd=tmp_path) as terminal:
        terminal.shows("Custom rules").send(f"\r{SECRET}9\r").shows("Too many digits")
        terminal.send(paste(SECRET + "x")).shows("A character is not a digit")
        terminal.send(paste(SECRET[1:])).shows("7 digits, need 8")
        drag = "\x1b[<0;2;4M\x1b[<32;79;12M\x1b[<0;79;12m"
        terminal.send(paste(SECRET) + drag + "\r").shows("You have 8 tries")
        terminal.send("\x1b").shows("Continue").send("\r\t").shows("0 of 8")
        assert terminal.send("\x11").status() == 0
        assert not leaked(terminal.raw)
        assert b"\x1b]52" not in terminal.raw
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert [file.name for file in files] == ["numbermind.sqlite3"]
    assert SECRET.encode() not in files[0].read_bytes()


@pytest.mark.parametrize("mode", ["--two-player", "--plain"])
def test_typed_before_the_first_frame(mode):
    with Terminal(mode) as terminal:
        terminal.until(lambda: not terminal.echoes).send(f"{SECRET}\r").shows("You have 8 tries")
        assert not leaked(terminal.raw)
        terminal.send(f"{SECRET}\r").shows("Well done, you won")


def test_echo_is_off_before_the_heavy_imports():
    script = """
import sys, termios
def audit(event, arguments):
    if event == "import" and arguments[0] in ("argparse", "dataclasses", "textual"):
        print(arguments[0], "echo" if termios.tcgetattr(0)[3] & termios.ECHO else "quiet")
        sys.stdout.flush()
for name in ("argparse", "dataclasses"):
    sys.modules.pop(name, None)
sys.addaudithook(audit)
from numbermind_tui.cli import main
main([])
"""
    with Terminal("-c", script, command=sys.executable) as terminal:
        terminal.shows("Custom rules")
        assert b"argparse quiet" in terminal.raw
        assert (b"textual quiet" in terminal.raw, b" echo" in terminal.raw) == (True, False)


def test_what_was_echoed_before_the_program_began_is_erased():
    script = (
        "import select; select.select([0], [], []); from numbermind_tui.cli import main; main([])"
    )
    with Terminal("-c", script, command=sys.executable) as terminal:
        terminal.send(f"\r{SECRET}\r").until(lambda: b"\x1b[?1049h" in terminal.raw)
        whole, terminal.raw = terminal.raw, terminal.raw.partition(b"\x1b[?1049h")[0]
        assert (leaked(whole), terminal.text) == (True, "")


def test_line_mode_hides_the_secret_and_echoes_guesses():
    with Terminal("--plain") as terminal:
        terminal.shows("Enter a suggested").send(f"{SECRET}9\r").shows("9 digits, need 8")
        terminal.send(f"{SECRET}\r").shows("Propose").send("00000000\r").shows(
            "00000000", "7 tries"
        )
        assert "suggested" not in terminal.text
        assert not leaked(terminal.raw)


@pytest.mark.parametrize("arguments", ["--plain", "challenge"])
def test_a_half_typed_secret_is_not_left_for_the_shell(arguments):
    with Terminal(arguments) as terminal:
        terminal.shows("Enter").send(SECRET).child.kill(signal.SIGTERM)
        assert (terminal.status(), terminal.echoes, leaked(terminal.raw)) == (130, True, False)


def test_a_crash_is_short_and_keeps_the_secret():
    script = """
import sys
from numbermind_tui.cli import main
from numbermind_tui.play.session.active_game import ActiveGame
def guess(self, *_, **__):
    raise KeyError(self.game.secret)
ActiveGame.guess = guess
sys.exit(main(["--two-player"]))
"""
    with Terminal("-c", script, command=sys.executable) as terminal:
        terminal.shows("0 of 8").send(f"{SECRET}\r00000000\r")
        assert (terminal.status(), terminal.restored, leaked(terminal.raw)) == (1, True, False)
        report = terminal.raw.rpartition(b"\x1b[?1049l")[2]
        assert (b"crashed with KeyError" in report, report.count(b"\n") < 10) == (True, True)


def test_line_mode_erases_its_prompts_and_nothing_above_them():
    script = "print('history'); from numbermind_tui.cli import main; main(sys.argv[1:])"
    arguments = ("--plain", "--game", "classic", "--two-player")
    with Terminal("-c", f"import sys; {script}", *arguments, command=sys.executable) as terminal:
        terminal.shows("Enter a secret").send("RGBY\r").shows("Refused")
        terminal.send("RGBB\r").shows("You have 10 tries", "history", "silver")
        assert ("Enter a secret" in terminal.text, "Refused" in terminal.text) == (False, False)
        assert not re.search(rb"\x1b\[[23]J", terminal.raw)


def test_line_mode_erases_a_secret_echoed_before_it_began():
    script = "import select; select.select([0], [], []); from numbermind_tui.cli import main"
    with Terminal("-c", f"{script}; main(['--plain'])", command=sys.executable) as terminal:
        terminal.send(f"{SECRET}\r").shows("You have 8 tries")
        assert (leaked(terminal.raw), SECRET in terminal.text) == (True, False)
