"""Someone at the keyboard of a headless app."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from rich.segment import Segment
from textual import events

from numbermind_tui.tui.app import NumbermindApp
from numbermind_tui.tui.page import Page
from numbermind_tui.tui.terminal.footer import SteadyFooter
from tests.helpers import NUMBERMIND, sit


def keys_in(text):
    """Words are typed; a word in angle brackets is the name of a key."""
    for word in text.split():
        yield from [word[1:-1]] if word.startswith("<") and len(word) > 2 else word


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.app.animation_level = "none"

    @property
    def screen(self):
        return self.app.screen

    @property
    def frame(self):
        """Each line's segments, as they go to the terminal."""
        # The way of `App.export_screenshot`: Textual has no public one.
        update = self.screen._compositor.render_update(True, self.app._background_screens)
        return [
            list(Segment.simplify(s for strip in line for s in strip)) for line in update.strips
        ]

    @property
    def lines(self):
        return ["".join(segment.text for segment in line) for line in self.frame]

    @property
    def text(self):
        """The whole screen, with each run of white space as one space."""
        return " ".join(" ".join(self.lines).split())

    @property
    def said(self):
        """The words beside the board, which `text` would mix with the rows."""
        return " ".join(str(self.screen.query_one("#words").content).split())

    @property
    def notices(self):
        return " ".join(notice.message for notice in self.app._notifications)

    @property
    def row(self):
        """The guess being typed."""
        screen = self.screen
        return "".join("." if s is None else screen.rules.letter(s) for s in screen.entry.row.cells)

    async def press(self, keys):
        """A whole code goes in at once, since the pilot waits for the screen after each key."""
        for word in keys.split():
            if len(list(keys_in(word))) > 3:
                self.post(word)
            else:
                await self.pilot.press(*keys_in(word))
        await self.settle()

    def post(self, keys):
        for key in keys_in(keys):
            self.app.post_message(events.Key(*self._named(key)))

    @staticmethod
    def _named(key):
        from textual.keys import _character_to_key

        if len(key) == 1:
            return _character_to_key(key), key
        return key, " " if key == "space" else None

    async def burst(self, keys):
        """All at once, as a fast typist or a script sends them. The pilot waits after each."""
        self.post(keys)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, text, line=""):
        """Click the first place that shows some text."""
        lines = self.lines
        y = next(y for y, shown in enumerate(lines) if text in shown and line in shown)
        x = cell_len(lines[y][: lines[y].index(text)]) + len(text) // 2
        await self.pilot.click(offset=(x, y))
        await self.settle()

    def post_mouse(self, kind, x, y, button=0):
        """Through the app, as a terminal's reports come. The pilot goes straight to the screen."""
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))

    def post_click(self, x, y, button=1):
        for kind in (events.MouseDown, events.MouseUp):
            self.post_mouse(kind, x, y, button)

    async def right_click(self):
        self.post_click(0, 0, button=3)
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def drawn(self):
        """Wait until every widget has read what was sent, and the screen is laid out."""
        read = asyncio.Event()
        self.app.call_later(read.set)
        while not (read.is_set() or self.app.crash):
            await asyncio.sleep(0)
        assert not self.app.crash, self.app.crash
        # `pilot.pause` does the same, but also waits for the processor to go quiet.
        await self.pilot._wait_for_screen()
        self.screen._on_timer_update()

    async def settle(self):
        """Wait until the solver has answered too."""
        async with asyncio.timeout(60):
            calm = 0
            while calm < 2:  # An answer that came during one look may start something new.
                await self.drawn()
                calm = 0 if self._unsettled() else calm + 1
                await asyncio.sleep(0.002 * (not calm))

    def _unsettled(self):
        screen = self.screen
        jobs = any(page.jobs for page in self.app.screen_stack if isinstance(page, Page))
        laying_out = (
            screen._layout_required or screen._callbacks or getattr(screen, "footer_due", 0)
        )
        footers = screen.query(SteadyFooter)
        listing = any(footer.lock.is_locked or footer._recompose_required for footer in footers)
        return jobs or listing or laying_out or self.app.turns or getattr(screen, "busy", False)


@asynccontextmanager
async def playing(services, start=None, size=(80, 24)):
    async with NumbermindApp(services, start).run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player


def board(services, *guesses, secret="68456231", rules=NUMBERMIND, size=(80, 24)):
    return playing(services, sit(services, secret, *guesses, rules=rules).record, size)
