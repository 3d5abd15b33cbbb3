"""The manual, a page at a time."""

from functools import partial

from ... import __version__
from ..canvas import Canvas, Span, span_width
from ..keys import Key
from ..widgets.footer import Command, draw_header
from ..widgets.markdown import page_lines
from .screen import STEPS, Screen

PAGES = (
    "rules",
    "keys",
    "tips",
    "modes",
    "coach",
    "saves",
    "solver",
    "commands",
    "python",
    "about",
)
_WIDEST = 88


class HelpScreen(Screen):
    message_lines = 0
    has_help = False
    _page = 0
    _top = 0
    _room = 1

    def commands(self) -> list[Command]:
        turn = Command(
            "right", "Next page", partial(self._turn_to, self._page + 1), in_footer=False
        )
        close = Command("?", "Back", self.director.pop, in_footer=False)
        return [Command("left/right", "Page"), Command("up/down", "Scroll"), turn, close]

    def other_key(self, key: Key) -> None:
        if key.name in ("left", "shift+tab", "tab"):
            self._turn_to(self._page + (1 if key.name == "tab" else -1))
        page = self._room - 1
        steps = STEPS | {
            "pageup": -page,
            "pagedown": page,
            " ": page,
            "wheel_up": -3,
            "wheel_down": 3,
        }
        self._top = max(0, self._top + steps.get(key.name, 0))

    def draw(self, canvas: Canvas) -> None:
        width = min(_WIDEST, canvas.width - 4)
        lines = page_lines(PAGES[self._page], width)
        first = 4 if canvas.height >= 18 else 2
        self._room = canvas.height - first - (first > 2)
        self._top = max(0, min(self._top, len(lines) - self._room))
        more = "more ▼" * (self._top + self._room < len(lines))
        draw_header(canvas, "Help", f"numbermind-tui {__version__}", more)
        tabs = [
            Span(f" {name.title()} ", "text", partial(self._turn_to, page))
            for page, name in enumerate(PAGES)
        ]
        here = tabs[self._page]._replace(role="cursor")
        tabs[self._page] = here
        if span_width(tabs) > canvas.width:
            back, on = (partial(self._turn_to, self._page + by) for by in (-1, 1))
            tabs = [Span("‹ ", "accent", back), here, Span(" ›", "accent", on)]
        canvas.centre(first // 2, *tabs)
        for y, line in enumerate(lines[self._top : self._top + self._room], first):
            canvas.spans((canvas.width - width) // 2, y, line)

    def _turn_to(self, page: int) -> None:
        self._page, self._top = page % len(PAGES), 0
