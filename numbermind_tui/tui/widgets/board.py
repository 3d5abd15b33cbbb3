"""Laying out a game in progress: the grid, the palette, the sentences and the notes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...core.rules import Rules
from ...core.scoring import Clue
from ..canvas import Canvas, Span, wrap
from .grid import Grid, Line, best_grid
from .legend import PANEL_WIDTH, draw_mark_key, draw_panel, draw_peg_key, strip_size
from .notes import notes_size
from .sentences import sentences
from .tiles import LARGE, Tile, draw_tiles

_GAP = 3
_LONGEST_SENTENCE = 49


class Board(NamedTuple):
    rules: Rules
    lines: list[Line]
    focus: int
    counted: bool
    palette: Sequence[Tile]
    explained: Clue | None
    """The row whose sentences show."""
    prompt: str = ""
    """Shown if there is no such row."""
    answers: Sequence[Tile] = ()
    """Offered under the grid, in place of the palette."""
    notes: Callable[[Canvas, int, int], object] | None = None
    """Draws the notes, if there is room for them beside the board."""
    notes_open: bool = False


class _Columns(NamedTuple):
    x: int
    grid: Grid
    panel: int | None
    notes: int | None


def draw_board(canvas: Canvas, board: Board) -> None:
    rules = board.rules
    x, grid, panel, notes = _columns(canvas, board)
    large = grid.size is LARGE
    strip = board.answers or (() if panel else board.palette)
    size = strip_size(len(strip), canvas.width - 2, large and not board.answers)
    strip_lines = size.height * bool(strip)
    rows, said = len(board.lines) * grid.size.height, _sentence_lines(rules)
    spare = canvas.height - 2 - rows - strip_lines - said
    if spare < 0:
        # Short of room, the sentences are summed up first, and then the rows scroll.
        said = max(2, said + spare)
        rows = min(rows, canvas.height - 2 - strip_lines - said)
    top = 2 + max(0, spare) // 2
    grid.draw(canvas, x, top, board.lines, rows, board.focus)
    if notes and board.notes:
        board.notes(canvas, notes, top - (not large and spare >= 2))

    left, y = x + grid.tiles_at, top + rows + (spare >= 1)
    draw_tiles(canvas, max(0, min(left, canvas.width - size.across(len(strip)))), y, strip, size)
    y += strip_lines
    if panel:
        below = draw_panel(canvas, panel, top + large, rules, board.palette, 1 + large)
        draw_peg_key(canvas, panel, below + 1, rules)
        if large:  # Under the grid, they would be far from the row that they describe.
            left, y, said = panel + 2, below + 4, 4
    left = 1 if grid.brief and not notes else left
    width = (notes if notes and panel else canvas.width) - left - 1
    if board.explained:
        lines = sentences(rules, board.explained, width, said)
    else:
        lines = list(map(Span, wrap(board.prompt, min(width, _LONGEST_SENTENCE - 5))[:said]))
    y += bool(strip) and y + len(lines) < canvas.height
    for offset, line in enumerate(lines):
        canvas.spans(left, y + offset, [line])
    key = x + grid.width - 16
    marked = rules.feedback == "marks" and rules.alphabet == "digits"
    if marked and spare >= 0 and key >= left + _LONGEST_SENTENCE:
        draw_mark_key(canvas, key, y)


def _sentence_lines(rules: Rules) -> int:
    return rules.length if rules.feedback == "marks" else 2


def _columns(canvas: Canvas, board: Board) -> _Columns:
    """The most generous grid that leaves room for the panel, and for the notes if they are open."""
    rules, room = board.rules, canvas.width - 2
    panelled = rules.feedback == "pegs" and canvas.height >= 14
    # The heading, large rows, a blank line, a large palette and the sentences.
    tall = 3 + 3 * rules.tries + (0 if panelled else 4) + _sentence_lines(rules) <= canvas.height
    beside = (_GAP + PANEL_WIDTH) * panelled
    grid = best_grid(rules, board.counted, room - beside, tall)
    if panelled and grid.brief:
        grid, beside = best_grid(rules, board.counted, room, False), 0
    notes = _GAP + notes_size(rules)[0]
    if board.notes_open and grid.width + beside + notes > room:
        # They take the place of the extras, so that the guesses stay in view.
        grid, beside = best_grid(rules, False, room - notes, False), 0
    width = grid.width + beside
    notes *= board.notes is not None and width + notes <= room
    x = max(0, (canvas.width - width - notes) // 2)
    return _Columns(
        x, grid, x + grid.width + _GAP if beside else None, x + width + _GAP if notes else None
    )
