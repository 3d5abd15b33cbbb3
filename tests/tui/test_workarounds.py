"""Each workaround in `tui/terminal`, beside the stock behaviour that calls for it.

When a test's stock half fails, Textual has mended the fault and the workaround can go.
"""

import ast
import asyncio
import os
import signal
import subprocess
import sys
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import ClassVar

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numbermind_tui.tui.terminal.footer import SteadyFooter
from numbermind_tui.tui.terminal.imports import TypesStandIn
from numbermind_tui.tui.terminal.lists import ShortList
from numbermind_tui.tui.terminal.ordered import OrderedApp, OrderedScreen
from numbermind_tui.tui.terminal.palette import OrderedPalette
from numbermind_tui.tui.terminal.styling import StyledOnce
from numbermind_tui.tui.terminal.tokens import Paste, Tokens
from numbermind_tui.tui.terminal.unchanged import DrawnOnce
from textual import events
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.binding import Binding
from textual.command import CommandPalette, DiscoveryHit, Hit, Provider
from textual.css.stylesheet import Stylesheet
from textual.filter import Monochrome, NoColor
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Input, OptionList, Static

from numbermind_tui import tui
from numbermind_tui.tui.terminal.app import TerminalApp
from numbermind_tui.tui.terminal.keys import key_for
from numbermind_tui.tui.terminal.private import QuietApp, SequenceParser, bindings_for, replaceable
from tests.tui.player import board

SECRET = "97531864"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def both(stock, ours):
    """Run a test for Textual as it comes, and for the workaround."""
    return pytest.mark.parametrize(
        ("kind", "mended"), [(stock, False), (ours, True)], ids=["stock", "ours"]
    )


# Private names.


def test_the_private_names_still_exist():
    assert {"_handle_exception", "_print_error_renderables"} <= set(vars(App))
    assert App()._exit_renderables == []


@both(lambda screen: screen, replaceable)
async def test_the_default_screen_can_be_switched(kind, mended):
    class Direct(App):
        def get_default_screen(self):
            return kind(Screen())

    async with Direct().run_test() as pilot:
        with nullcontext() if mended else pytest.raises(IndexError):
            await pilot.app.switch_screen(second := Screen())
        if mended:
            assert pilot.app.screen_stack == [second]
        else:
            pilot.app._screen_stack.append(second)  # Textual lost its only screen.


async def test_one_binding_is_found_as_textual_finds_them_all(services):
    async with board(services, "56426179") as player:
        for keys in ("", "n", "n <f2>"):
            await player.press(keys)
            stock = Screen.active_bindings.fget(player.screen)
            assert len(stock) > 10
            for key in [*stock, "up", "down", "h", "7"]:
                assert next(iter(bindings_for(player.screen, key)), None) == stock.get(key)


def private_names(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        match node:
            case ast.Attribute(value=ast.Name("os")):
                pass
            case ast.Attribute(attr=name) | ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                yield name
            case ast.ImportFrom(module=str(module)) if module.startswith("textual"):
                names = [*module.split("."), *(alias.name for alias in node.names)]
                yield from ("an import" for name in names if name.startswith("_"))


def test_only_one_module_uses_them():
    """Nor may a name of ours be one of Textual's by chance."""
    known = {*dir(App()), *dir(Screen()), *dir(Static())}
    private = {name for name in known if name[0] == "_" and name[1] != "_"} | {"an import"}
    sources = Path(tui.__file__).parent.rglob("*.py")
    used = {file.name: private.intersection(private_names(file)) for file in sources}
    assert used.pop("private.py")
    assert {name: found for name, found in used.items() if found} == {}


# Crashes.


@both(App, QuietApp)
@pytest.mark.parametrize("how", ["error", "panic"])
def test_a_crash_keeps_the_secret(kind, mended, how, capfd):
    class Crashing(kind):
        def on_mount(self):
            secret = SECRET[:]
            if how == "error":
                raise KeyError
            self.panic(secret)

    app = Crashing()
    app.run(headless=True)
    assert (SECRET not in "".join(capfd.readouterr()) + getattr(app, "crash", "")) == mended
    assert not mended or "crashed" in app.crash


# Reading the terminal's bytes.


def tokens_of(*reads):
    tokens = Tokens()
    return [token for data in reads for token in tokens.feed(data)] + list(tokens.silence())


def stock_messages(text):
    parser = XTermParser()
    return [*parser.feed(text), *parser.feed("")]


def our_messages(text):
    parser = SequenceParser()
    return [message for token in tokens_of(text.encode()) for message in parser.parse(token)]


def keys_of(messages):
    return [message for message in messages if isinstance(message, events.Key)]


@both(stock_messages, our_messages)
@pytest.mark.parametrize(
    "sequence",
    [
        "\x1b[12;34X",
        "\x1b[49~",
        "\x1b[?62;22c",
        "\x1b]11;rgb:12/34/56\x07",
        "\x1b[<35;12\x1b[I",
        "\x1b[" + "1;" * 20 + "m",
    ],
)
def test_an_unknown_sequence_types_nothing_and_loses_nothing(kind, mended, sequence):
    assert ([key.key for key in keys_of(kind(sequence + "7"))] == ["7"]) == mended


@both(stock_messages, our_messages)
@pytest.mark.parametrize(("key", "name"), [("x", "alt+x"), ("\x7f", "alt+backspace")])
def test_alt_with_a_key_is_one_key(kind, mended, key, name):
    assert ([key.key for key in keys_of(kind(f"\x1b{key}7\x1b[A"))] == [name, "7", "up"]) == mended


@both(stock_messages, our_messages)
def test_a_size_report_does_not_turn_clicks_into_pixels(kind, mended):
    click = kind("\x1b[48;24;80;480;800t\x1b[<0;41;11M")[-1]
    assert ((click.x, click.y) == (40, 10)) == mended


@pytest.mark.parametrize(
    ("sequence", "stock", "ours"),
    [
        ("\n", "ctrl+j", "enter"),
        ("\x1b[1089;5u", "ctrl+с", "ctrl+c"),
        ("\x1b[57412u", "subtract", "-"),
        ("\x1b[57441;2u", "left_shift", None),
    ],
)
def test_a_key_has_one_name(sequence, stock, ours):
    (key,) = XTermParser().feed(sequence)
    found = key_for(key.key, key.character)
    assert (key.key, found and found.name) == (stock, ours)


@pytest.mark.parametrize("cut", range(45))
def test_tokens_do_not_depend_on_where_a_read_ends(cut):
    data = "1é\x1b[A\x1b2\x1b[200~6\x1b[A٨\x1b[201~\x1bOp".encode() + b"\xff\x1b[M \xc3\xa93\x1b"
    assert tokens_of(data[:cut], data[cut:]) == [
        *["1", "é", "\x1b[A", "\x1b", "2", Paste("6\x1b[A٨"), "\x1bOp"],
        *["\ufffd", "\x1b[<0;163;137M", "3", "\x1b"],
    ]


def test_a_paste_that_never_ends_gives_the_keyboard_back():
    assert list(XTermParser().feed("\x1b[200~123\x11")) == []
    assert tokens_of(b"\x1b[200~123") == [Paste("123")]


@given(
    st.lists(st.binary(max_size=4) | st.sampled_from([b"\x1b[", b"\x1b", b"<9;", b"1", b"u", b"M"]))
)
def test_any_bytes_are_survived_and_the_next_key_is_read(reads):
    parser = SequenceParser()
    for token in tokens_of(*reads):
        if isinstance(token, str) and token != "\x1b":
            list(parser.parse(token))
    assert [key.key for key in parser.parse("7")] == ["7"]


# Keys in order.


class Entry(OrderedScreen):
    """It works under either app."""

    BINDINGS: ClassVar = [Binding("enter", "submit", "Submit", priority=True)]

    def __init__(self, footer=Static):
        super().__init__()
        self.footer, self.done = footer, []

    def compose(self):
        yield Input()
        yield OptionList("one")
        yield self.footer()

    def type(self, character):
        self.query_one(Input).insert_text_at_cursor(character)

    def action_submit(self):
        self.done.append(self.query_one(Input).value)
        self.query_one(Input).clear()

    def on_option_list_option_selected(self):
        self.done.append("chosen")

    def right_click(self):
        self.done.append("menu")


def burst(app, text):
    for key in XTermParser().feed(text):
        app.post_message(key)


async def until(pilot, condition):
    for _ in range(3000):
        await pilot.pause(0.01)
        if condition():
            return
    raise AssertionError("it never happened")


@both(App, OrderedApp)
async def test_a_burst_is_taken_in_order(kind, mended):
    async with kind().run_test() as pilot:
        await pilot.app.push_screen(screen := Entry())
        await pilot.pause()
        burst(pilot.app, "12\r34\r")
        await until(pilot, lambda: len(screen.done) == 2)
        assert (screen.done == ["12", "34"]) == mended


@both(App, OrderedApp)
async def test_a_right_click_is_not_a_left_click(kind, mended):
    async with kind().run_test() as pilot:
        await pilot.app.push_screen(screen := Entry())
        await pilot.pause()
        x, y = screen.query_one(OptionList).content_region.offset
        burst(pilot.app, f"\x1b[<2;{x + 1};{y + 1}M\x1b[<2;{x + 1};{y + 1}m")
        await until(pilot, lambda: screen.done)
        assert screen.done == ["menu" if mended else "chosen"]


@both(Screen, OrderedScreen)
async def test_a_screen_dismissed_twice_closes_only_itself(kind, mended):
    async with App().run_test() as pilot:
        await pilot.app.push_screen(under := Screen())
        await pilot.app.push_screen(over := kind())
        for closing in (over.dismiss(), over.dismiss()):
            await closing
        assert (pilot.app.screen is under) == mended


@both(lambda provider, _: CommandPalette([provider]), OrderedPalette)
async def test_the_palette_waits_for_its_search(kind, mended):
    done, may_answer = [], asyncio.Event()

    class Slow(Provider):
        async def discover(self):
            yield DiscoveryHit("first", partial(done.append, "first"))

        async def search(self, query):
            await may_answer.wait()
            yield Hit(1, query, partial(done.append, query))

    async with OrderedApp().run_test() as pilot:
        await pilot.app.push_screen(palette := kind(Slow, ""))
        await until(pilot, lambda: palette.query_one(OptionList).option_count)
        burst(pilot.app, "zz\r")
        await until(pilot, lambda: done or pilot.app.turns)
        may_answer.set()
        await until(pilot, lambda: done)
        assert done == ["zz" if mended else "first"]


class Echoing(Provider):
    async def search(self, query):
        yield Hit(1, query, print)


@both(lambda provider, _: CommandPalette([provider]), OrderedPalette)
async def test_a_closing_palette_starts_no_search(kind, mended):
    async with OrderedApp().run_test() as pilot:
        await pilot.app.push_screen(palette := kind(Echoing, ""))
        await pilot.pause()
        searches, box = [], palette.query_one(Input)
        palette._gather_commands = searches.append
        palette.post_message(Input.Changed(box, "zz"))
        await palette.dismiss()
        assert searches == ([] if mended else ["zz"])


async def test_a_half_built_palette_is_busy():
    async with OrderedApp().run_test() as pilot:
        mounting = pilot.app.push_screen(palette := OrderedPalette(Echoing, ""))
        assert palette.busy
        await mounting


# Drawing.


@both(Footer, SteadyFooter)
async def test_the_footer_comes_with_its_screen_and_stays(kind, mended):
    class Watched(Entry):
        def on_mount(self):
            self.first = list(self.query("FooterKey"))

    async with App().run_test() as pilot:
        await pilot.app.push_screen(screen := Watched(kind))
        await until(pilot, lambda: screen.query("FooterKey"))
        keys = list(screen.query("FooterKey"))
        screen.refresh_bindings()
        await until(pilot, lambda: mended or list(screen.query("FooterKey")) != keys)
        await pilot.pause()
        assert (bool(screen.first), list(screen.query("FooterKey")) == keys) == (mended, mended)


@both(OptionList, ShortList)
async def test_page_up_in_a_list_that_has_not_been_drawn(kind, mended):
    async with App().run_test() as pilot:
        options = kind("one", "two")
        options.display = False
        await pilot.app.mount(options)
        options.highlighted = 1
        with nullcontext() if mended else pytest.raises(KeyError):
            options.action_page_up()
        assert options.highlighted == (0 if mended else 1)


@both(Widget, DrawnOnce)
async def test_an_unchanged_widget_is_not_drawn_again(kind, mended):
    async with App().run_test() as pilot:
        await pilot.app.mount(widget := kind())
        await pilot.pause()
        first, second = (widget.render_lines(widget.size.region) for _ in range(2))
        assert (first is second) == mended
        assert widget.refresh().render_lines(widget.size.region) is not first


@both(Screen, StyledOnce)
async def test_a_new_screen_is_styled_once_and_only_its_own_sheet_is_parsed(
    kind, mended, monkeypatch, tmp_path
):
    (sheet := tmp_path / "own.tcss").write_text("#styled { height: 7; }")
    styled, again, apply, reparse = [], [], Stylesheet.apply, Stylesheet.reparse
    monkeypatch.setattr(
        Stylesheet, "apply", lambda it, node, **how: styled.append(node) or apply(it, node, **how)
    )

    class Own(kind):
        CSS_PATH = sheet

        def compose(self):
            yield Static(id="styled")

    async with App().run_test() as pilot:
        await pilot.pause()
        monkeypatch.setattr(Stylesheet, "reparse", lambda it: again.append(it) or reparse(it))
        await pilot.app.push_screen(screen := Own())
        await pilot.pause()
        widget = screen.query_one("#styled")
        assert (widget.size.height, styled.count(widget) == 1, not again) == (7, mended, mended)


@both(App, partial(TerminalApp, None))
async def test_a_first_theme_does_not_parse_the_stylesheet_twice(kind, mended, monkeypatch):
    again = []
    monkeypatch.setattr(Stylesheet, "reparse", lambda sheet: again.append(sheet))
    app = kind()
    app.theme = "nord"
    async with app.run_test():
        assert app.screen.styles.background.hex.lower() == "#2e3440" or not mended
        assert (not again) == mended


@both(App, partial(TerminalApp, None))
async def test_the_lines_of_old_screens_are_let_go(kind, mended):
    async with kind().run_test() as pilot:
        await pilot.app.push_screen(Entry())
        await pilot.pause()
        pilot.app.export_screenshot()
        held = StylesCache.get_inner_outer.cache_info().currsize
        closing = pilot.app.pop_screen()
        assert held and (StylesCache.get_inner_outer.cache_info().currsize == 0) == mended
        await closing


@both(App, partial(TerminalApp, None))
def test_no_colour_means_the_terminals_own(kind, mended, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    filters = {type(one) for one in kind().get_line_filters()}
    assert (NoColor in filters, Monochrome not in filters) == (mended, mended)


# The environment, which Textual reads once.

READINGS = """
from textual import constants
from textual.app import App
app = App()
print(app.debug, constants.DEBUG, bool(constants.LOG_FILE), constants.SCREENSHOT_DELAY > 0,
      app.no_color, app.console.size == (31, 7), constants.SMOOTH_SCROLL, constants.MAX_FPS < 240)
"""
PREPARE = "from numbermind_tui.tui.terminal.environment import *; prepare_environment()"


@both("", PREPARE)
def test_the_environment_is_made_safe(kind, mended, tmp_path):
    env = {"TEXTUAL": "debug", "TEXTUAL_DEBUG": "1", "TEXTUAL_LOG": str(tmp_path / "log")}
    env |= {"TEXTUAL_SCREENSHOT": "9", "NO_COLOR": "", "COLUMNS": "31", "LINES": "7"}
    command = [sys.executable, "-c", kind + READINGS]
    readings = subprocess.check_output(command, env=os.environ | env, cwd=tmp_path, text=True)
    assert readings.split() == [str(not mended)] * 8


IMPORT = "from numbermind_tui.tui.terminal.imports import *; import_textual()"
LOADED = """
import sys, textual.app
print("ssl" in sys.modules, "textual.widgets._tree" in sys.modules)
import ssl, textual.types
print(bool(ssl.OPENSSL_VERSION), textual.types.DirEntry.__name__)
"""


@both("", IMPORT)
def test_what_no_screen_uses_is_loaded_only_when_asked_for(kind, mended):
    loaded = subprocess.check_output([sys.executable, "-c", kind + LOADED], text=True)
    assert loaded.split() == [str(not mended), str(not mended), "True", "DirEntry"]


def test_any_other_name_in_textuals_types_is_the_real_one(monkeypatch):
    real = import_module("textual.types")
    monkeypatch.setitem(sys.modules, "textual.types", stand_in := TypesStandIn("textual.types"))
    assert stand_in.DirEntry is real.DirEntry


# Stock Textual in a terminal. What the game does in each case is in `tests/terminal`.

STOCK = """
import os, sys
from textual.app import App
from textual.widgets import Static
class Stock(App):
    BINDINGS = [("ctrl+z", "suspend_process")]
    def compose(self):
        yield Static("Ready ●")
    def on_key(self, event):
        self.query_one(Static).update(f"Got {event.key}")
"""


def stock(before="", **options):
    from tests.terminal.terminal import Terminal

    return Terminal("-c", f"{STOCK}{before}\nStock().run()", command=sys.executable, **options)


@posix
def test_stock_asks_for_pixels_and_the_kitty_protocol_and_leaves_pixels_on():
    with stock() as terminal:
        terminal.shows("Ready").send("\x1b[?2048;2$y7").shows("Got 7").send("\x11").status()
        assert b"\x1b[>25u" in terminal.raw
        assert (b"[?1016h" in terminal.raw, b"[?1016l" in terminal.raw) == (True, False)


@posix
def test_stock_ends_at_a_byte_that_is_not_utf8():
    with stock() as terminal:
        terminal.shows("Ready").send(b"\xff").status()
        assert b"UnicodeDecodeError" in terminal.raw


@posix
def test_stock_stays_for_ctrl_c_and_leaves_the_terminal_broken_on_sigterm():
    with stock() as terminal:
        terminal.shows("Ready").send("\x03").shows("to quit").child.kill(signal.SIGTERM)
        terminal.status()
        assert not terminal.restored


@posix
def test_stock_writes_escapes_to_an_ascii_terminal():
    with stock(env={"PYTHONIOENCODING": "ascii"}) as terminal:
        terminal.shows("Ready \\u25cf")


@posix
def test_stock_suspends_only_itself_and_with_the_echo_that_it_found():
    launcher = """
import tty
tty.setcbreak(0)
if child := os.fork():
    os.waitpid(child, os.WUNTRACED)
    os.kill(child, 9)
    sys.exit("The launcher ran on")
"""
    with stock(launcher) as terminal:
        terminal.shows("Ready").send("\x1a").status()
        assert (b"The launcher ran on" in terminal.raw, terminal.echoes) == (True, False)


@posix
def test_stock_goes_on_reading_a_closed_terminal():
    spy = """
read, ends = os.read, []
def spy(*arguments):
    ends.append(arguments)
    if len(ends) == 100:
        os._exit(77)
    try:
        return read(*arguments)
    except OSError:  # Only in the moment before the hang-up is complete.
        return b""
os.read = spy
"""
    with stock(spy, ignore_sighup=True) as terminal:
        terminal.shows("Ready").child.ptyproc.fileobj.close()
        assert terminal.child.wait() == 77
