"""The board: a row for each try, with its tiles, its feedback and its count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.rules import Rules
from ...core.scoring import Clue, Marks
from ...play import wording
from ..canvas import Action, Canvas, Span, scroll_mark, window
from .tiles import LARGE, SMALL, TIGHT, Size, Tile, draw_tiles

_NUMBER = 4
_HEADING = "possible"


class Line(NamedTuple):
    tiles: Sequence[Tile]
    clue: Clue | None = None
    possible: str = ""
    beside: Sequence[Span] = ()
    """Drawn in place of the feedback."""
    marker: Span | None = None
    action: Action | None = None


class Grid(NamedTuple):
    """One way to lay the board out."""

    rules: Rules
    size: Size
    brief: bool
    """Feedback without its decoration."""
    counted: bool

    @property
    def gap(self) -> int:
        return 1 if self.brief else 3

    @property
    def feedback_width(self) -> int:
        length = self.rules.length
        if self.rules.feedback == "marks":
            return length if self.brief else length + 12
        return 5 if self.brief else max(2 * length + 1, 9)

    @property
    def count_width(self) -> int:
        widest = max(len(f"{self.rules.secret_count - 1:,}"), len(_HEADING))
        return (widest + self.gap) * self.counted

    @property
    def width(self) -> int:
        tiles = self.size.across(self.rules.length)
        return self.tiles_at + tiles + self.gap + self.feedback_width + self.count_width

    @property
    def tiles_at(self) -> int:
        # Ten places must fit 40 columns, with their feedback after them.
        return 0 if self.brief and self.rules.length > 8 else _NUMBER

    def draw(
        self, canvas: Canvas, x: int, y: int, lines: Sequence[Line], room: int, focus: int
    ) -> None:
        """Draw as many rows as fit in `room` lines from `y`. The heading goes just above."""
        shown = window(len(lines), room // self.size.height, focus)
        if self.counted and any(line.possible for line in lines):
            canvas.right(x + self.width, y - 1, _HEADING, "muted")
        for index in shown:
            top = y + (index - shown.start) * self.size.height
            more = scroll_mark(index, shown, len(lines))
            self._draw_line(canvas, x, top, index + 1, lines[index], more)

    def _draw_line(
        self, canvas: Canvas, x: int, y: int, number: int, line: Line, more: str
    ) -> None:
        middle = y + self.size.height // 2
        canvas.spot(x, y, self.width, self.size.height, line.action)
        if self.tiles_at:
            marker = line.marker or Span(more, "muted")
            canvas.text(x + 1, middle, f"{number:>2}", marker.role if marker.text else "muted")
            canvas.text(x, middle, marker.text, marker.role)
        after = draw_tiles(canvas, x + self.tiles_at, y, line.tiles, self.size) + self.gap
        canvas.spans(
            after - (self.width > canvas.width), middle, line.beside or self._feedback(line)
        )
        if self.counted:
            canvas.right(x + self.width, middle, line.possible, "muted")

    def _feedback(self, line: Line) -> list[Span]:
        if not line.clue:
            return []
        guess, feedback = line.clue
        if isinstance(feedback, Marks):
            dashes = Span(wording.dashes(self.rules, guess, feedback), "strong")
            colons = "" if self.brief else "::::: "
            return [Span(colons, "faint"), dashes, Span(colons[::-1], "faint")]
        if self.brief:
            return [Span(str(feedback), "strong")]
        unanswered = self.rules.length - feedback.placed - feedback.misplaced
        return [
            Span(" ●" * feedback.placed, "plate"),
            Span(" ○" * feedback.misplaced, "plate-white"),
            Span(" ·" * unanswered + " ", "plate"),
        ]


def grids(rules: Rules, counted: bool) -> Iterator[Grid]:
    """The layouts, from the most generous to the most frugal."""
    for size in (LARGE, SMALL, TIGHT):
        yield Grid(rules, size, False, counted)
    for size in (SMALL, TIGHT):
        yield Grid(rules, size, True, counted)
    yield Grid(rules, TIGHT, True, False)


def best_grid(rules: Rules, counted: bool, width: int, large: bool) -> Grid:
    usable = [grid for grid in grids(rules, counted) if large or grid.size is not LARGE]
    return next((grid for grid in usable if grid.width <= width), usable[-1])
