"""A screen built round a list with one row selected."""

from collections.abc import Callable
from functools import partial

from ..canvas import Canvas, fit, scroll_mark, window
from ..keys import Key
from .screen import Screen, stepped

_WIDEST = 90


class Listing(Screen):
    message_lines = 0
    row = 0
    count = 0

    def other_key(self, key: Key) -> None:
        self.row = stepped(self.row, key, self.count)

    def click(self, row: int) -> None:
        self.row = row

    def column(self, canvas: Canvas) -> tuple[int, int]:
        """The left edge and the width of the list."""
        width = min(_WIDEST, canvas.width - 2)
        return (canvas.width - width) // 2, width

    def draw_rows(
        self, canvas: Canvas, y: int, room: int, cells: Callable[[int], tuple[str, str]]
    ) -> None:
        """`cells` gives a row's left and right text, and is asked only for those in view."""
        x, width = self.column(canvas)
        shown = window(self.count, room, self.row)
        for line, row in enumerate(shown, y):
            left, right = cells(row)
            more = scroll_mark(row, shown, self.count)
            marker, role = ("▸", "title") if row == self.row else (more or " ", "text")
            canvas.text(x, line, fit(f"{marker} {left}", width - len(right)), role)
            canvas.right(x + width, line, right, role)
            canvas.spot(x, line, width, 1, partial(self.click, row))
