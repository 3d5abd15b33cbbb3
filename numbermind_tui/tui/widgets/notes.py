"""The notes grid: a column for each position and a line for each symbol."""

from collections.abc import Callable
from functools import partial

from ...core.notes import Cell, Notes
from ...core.rules import Rules
from ..canvas import Canvas, Span, window
from ..palette import peg


def notes_size(rules: Rules) -> tuple[int, int]:
    """With the frame."""
    return 3 * rules.length + 6, rules.symbols + 3


def draw_notes(
    canvas: Canvas,
    x: int,
    y: int,
    rules: Rules,
    notes: Notes,
    cursor: Cell | None,
    click: Callable[[Cell], object],
) -> None:
    width, height = notes_size(rules)
    height = min(height, canvas.height - y)
    canvas.box(x, y, width, height, "Notes", "accent" if cursor else "faint")
    for position in range(rules.length):
        canvas.text(x + 4 + 3 * position, y + 1, f"{position + 1:>2}", "accent")
    shown = window(rules.symbols, height - 3, cursor[1] if cursor else 0)
    for line, symbol in enumerate(shown, y + 2):
        cells = [(position, symbol) for position in range(rules.length)]
        spans = [_cell(rules, notes, cell, cell == cursor, partial(click, cell)) for cell in cells]
        canvas.spans(x + 2, line, [Span(f"{rules.letter(symbol)} ", "accent"), *spans])


def _cell(rules: Rules, notes: Notes, cell: Cell, here: bool, click: Callable[[], object]) -> Span:
    text, role = f" {rules.letter(cell[1])} ", "text"
    if cell in notes.pinned:
        text, role = f"[{text[1]}]", peg(cell[1]) if rules.alphabet == "colours" else "placed"
    elif cell in notes.crossed:
        text, role = " × ", "faint"
    return Span(text, "cursor" if here else role, click)
