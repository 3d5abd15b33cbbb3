"""The one Textual widget. A widget for each tile took five times as long to show a key."""

from itertools import groupby

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from .canvas import Canvas
from .palette import styles


class Stage(Widget):
    ALLOW_SELECT = False

    canvas: Canvas | None = None

    def show(self, canvas: Canvas) -> None:
        """Repaint only the lines that changed."""
        old, self.canvas = self.canvas, canvas
        if not old or (old.width, old.height, old.look) != (
            canvas.width,
            canvas.height,
            canvas.look,
        ):
            self.refresh()
            return
        changed = [
            Region(0, y, canvas.width, 1)
            for y in range(canvas.height)
            if (old.characters[y], old.roles[y]) != (canvas.characters[y], canvas.roles[y])
        ]
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        canvas, width = self.canvas, self.size.width
        if not canvas or y >= canvas.height:
            return Strip.blank(width)
        known = styles(canvas.look)
        segments, x = [], 0
        for role, run in groupby(canvas.roles[y]):
            start, x = x, x + len(list(run))
            text = "".join(canvas.characters[y][start:x])
            segments.append(Segment(text, known.get(role, known["text"])))
        return Strip(segments, canvas.width).adjust_cell_length(width, known["text"])
