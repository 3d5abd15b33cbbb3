"""How the possibilities fell: the player's game beside the solver's, on a log scale."""

from collections.abc import Sequence

from ...core.rules import Rules
from ...play.coaching import height
from ..canvas import Canvas, Span, span_width

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS = 5


def draw_chart(
    canvas: Canvas,
    x: int,
    y: int,
    size: tuple[int, int],
    rules: Rules,
    own: Sequence[int],
    solvers: Sequence[int],
    who: str,
) -> None:
    """Both series begin with the count before any guess."""
    width, lines = size[0], size[1] - 2
    steps = max(len(own), len(solvers))
    step = max(2, min(7, (width - _AXIS) // steps))
    bar = max(1, (step - 1) // 2)
    key = [Span("█", "accent"), Span(f" {who}  ", "muted")]
    key += [Span("░", "text"), Span(" solver  ", "muted")] * bool(solvers)
    key.append(Span("log scale", "muted"))
    canvas.spans(x + width - span_width(key), y, key)
    canvas.right(x + _AXIS - 1, y + 1, _brief(rules.secret_count), "muted")
    canvas.right(x + _AXIS - 1, y + lines, "1", "muted")
    canvas.right(x + _AXIS - 1, y + lines + 1, "try", "muted")
    for guess in range(min(steps, (width - _AXIS) // step)):
        left = x + _AXIS + guess * step
        canvas.text(left, y + lines + 1, f"{guess if step > 2 else guess % 10:^{2 * bar}}", "muted")
        for line in range(lines):
            if guess < len(own):
                eighths = height(rules, own[guess], 8 * lines) - 8 * line
                block, role = _block(canvas, eighths, line)
                canvas.text(left, y + lines - line, block * bar, role)
            if guess < len(solvers):
                eighths = height(rules, solvers[guess], 8 * lines) - 8 * line
                shade = "░" if eighths >= 4 else "_" if not line else " "
                canvas.text(left + bar, y + lines - line, shade * bar)


def _block(canvas: Canvas, eighths: int, line: int) -> tuple[str, str]:
    if eighths >= 8 and canvas.look.solid:
        return " ", "bar"  # Stacked full blocks show seams.
    if canvas.look.unicode:
        return _EIGHTHS[max(0, min(eighths, 8))], "accent"
    return "#" if eighths >= 4 else "_" if not line else " ", "accent"


def _brief(count: int) -> str:
    """'100M'."""
    for unit, letter in ((10**9, "G"), (10**6, "M"), (10**3, "k")):
        if count >= 10 * unit or (count >= unit > 1000):
            return f"{round(count / unit)}{letter}"
    return str(count)
