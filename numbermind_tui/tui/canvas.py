"""A frame being drawn: cells with a role each, and the places that answer a click."""

import textwrap
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.cells import cell_len

from ..core.text import printable
from .palette import Look

Action = Callable[[], object]


class Span(NamedTuple):
    text: str
    role: str = "text"
    action: Action | None = None


_ASCII = str.maketrans(
    "●○·•×›‹▸◂▲▼…█▇░▄─━│┃┌┐└┘╭╮╰╯╔╗╚╝═║▏▕→←↑↓",
    "*o.*x><><^v~##: --||++++++++++++=|||><^v",
)
# Terminals disagree on the width of what these join, which would break the columns.
_UNJOINED = str.maketrans("", "", "\u200d\ufe0f")


def width_of(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text.translate(_UNJOINED))


def span_width(spans: Iterable[Span]) -> int:
    return sum(width_of(span.text) for span in spans)


def fit(text: str, width: int) -> str:
    """Text cut to a width, with a mark if anything went."""
    if width_of(text) <= width:
        return text
    while text and width_of(text) >= width:
        text = text[:-1]
    return text + "…" * (width > 0)


def wrap(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(width, 1), break_on_hyphens=False)


def window(count: int, room: int, focus: int) -> range:
    """Which of `count` lines to show in `room` lines, with the focus in the middle if possible."""
    first = max(0, min(focus - room // 2, count - room))
    return range(first, min(count, first + max(room, 1)))


def scroll_mark(line: int, shown: range, count: int) -> str:
    """An arrow for a line at the edge of a `window`, if there is more beyond it."""
    return "▲" * (line == shown.start > 0) or "▼" * (line == shown[-1] < count - 1)


class Canvas:
    """Whatever falls outside is dropped. Text is only ever text: there is no markup."""

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, 0, look
        self.characters: list[list[str]] = []
        self.roles: list[list[str]] = []
        self._spots: list[tuple[range, range, Action]] = []
        self.grow(height)

    def grow(self, height: int) -> None:
        for _ in range(self.height, height):
            self.characters.append([" "] * self.width)
            self.roles.append(["text"] * self.width)
        self.height = height

    def text(self, x: int, y: int, text: str, role: str = "text") -> int:
        """Returns the column after the text."""
        cells = self._cells(text)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            line = self.characters[y]
            # Half of a wide character cannot be shown.
            if start and not line[start]:
                line[start - 1] = " "
            if end < self.width and not line[end]:
                line[end] = " "
            line[start:end] = cells[start - x : end - x]
            line[start] = line[start] or " "
            if end - x < len(cells) and not cells[end - x]:
                line[end - 1] = " "
            self.roles[y][start:end] = [role] * (end - start)
        return x + len(cells)

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, role, action in spans:
            start, x = x, self.text(x, y, text, role)
            self.spot(start, y, x - start, 1, action)
        return x

    def centre(self, y: int, *spans: Span) -> None:
        self.spans(max(0, (self.width - span_width(spans)) // 2), y, spans)

    def right(self, x: int, y: int, text: str, role: str = "text") -> None:
        """Text that ends just before column `x`."""
        self.text(x - width_of(text), y, text, role)

    def box(
        self, x: int, y: int, width: int, height: int, title: str, role: str = "accent"
    ) -> None:
        """An empty frame that hides what is under it, and takes the clicks."""
        inside = width - 2
        for line in range(y + 1, y + height - 1):
            self.text(x, line, f"│{' ' * inside}│", role)
        self.text(x, y, f"╭{'─' * inside}╮", role)
        self.text(x, y + height - 1, f"╰{'─' * inside}╯", role)
        self.text(x + 2, y, f" {fit(title, inside - 4)} ", "title")
        self.spot(x, y, width, height, lambda: None)

    def fade(self) -> None:
        self.roles = [["faint"] * self.width for _ in self.roles]
        for line in self.characters:
            line[:] = [" " if character == "▄" else character for character in line]

    def spot(self, x: int, y: int, width: int, height: int, action: Action | None) -> None:
        if action:
            self._spots.append(
                (range(x, x + width), range(y, min(y + height, self.height)), action)
            )

    def action_at(self, x: int, y: int) -> Action | None:
        return next((act for xs, ys, act in reversed(self._spots) if x in xs and y in ys), None)

    def _cells(self, text: str) -> list[str]:
        """A wide character takes its cell and an empty one; an accent joins its letter."""
        if text.isascii() and text.isprintable():
            return list(text)
        text = printable(text).translate(_UNJOINED)
        if not self.look.unicode:
            return list(
                "".join(c if c.isascii() else "?" * cell_len(c) for c in text.translate(_ASCII))
            )
        cells: list[str] = []
        letter = 0
        for character in text:
            if width := cell_len(character):
                letter = len(cells)
                cells += [character, ""][:width]
            elif cells:
                cells[letter] += character
        return cells
