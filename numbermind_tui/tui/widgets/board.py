"""Laying out a game in progress: the grid, the palette, the sentences and the notes."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.reasons import peg_words, surplus
from ...core.rules import Rules
from ...core.scoring import MISPLACED, PLACED, Clue, Marks
from ...play import wording
from ..canvas import Canvas, Span, wrap
from .grid import Grid, Line, best_grid
from .legend import PANEL_WIDTH, draw_panel, draw_peg_key, strip_size
from .notes import notes_size
from .tiles import LARGE, SMALL, Tile, draw_tiles, mark_tile

_GAP = 3


class Board(NamedTuple):
    rules: Rules
    lines: list[Line]
    focus: int
    counted: bool
    palette: list[Tile]
    explained: Clue | None
    """The row whose sentences show."""
    symbols: bool = True
    """Does the palette hold the game's symbols, rather than answers?"""
    prompt: str = ""
    """Shown in place of the sentences."""
    notes: Callable[[Canvas, int, int], object] | None = None
    """Draws the notes, if there is room for them beside the board."""
    notes_open: bool = False


def draw_board(canvas: Canvas, board: Board) -> None:
    rules = board.rules
    pegs = rules.feedback == "pegs"
    sentences = 2 if pegs else rules.length
    beside = pegs and board.symbols and canvas.height >= 14
    # Heading, rows, a blank line, a palette that is not beside them, and the sentences.
    tall = 2 + 3 * rules.tries + 1 + (0 if beside else 4) + sentences <= canvas.height
    grid = best_grid(rules, board.counted, canvas.width - 2, tall)
    if beside:
        narrower = best_grid(rules, board.counted, canvas.width - 2 - _GAP - PANEL_WIDTH, tall)
        beside = not narrower.brief
        grid = narrower if beside else best_grid(rules, board.counted, canvas.width - 2, False)
    width = grid.width + (_GAP + PANEL_WIDTH) * beside
    notes_width = _GAP + notes_size(rules)[0]
    if board.notes_open and width + notes_width + 2 > canvas.width:
        # They take the place of the extras, so that the guesses stay in view.
        grid = best_grid(rules, board.counted, canvas.width - 2 - notes_width, False)
        beside, width = False, grid.width
    noted = board.notes is not None and width + notes_width + 2 <= canvas.width
    x = max(0, (canvas.width - width - notes_width * noted) // 2)

    size = strip_size(len(board.palette), canvas.width - 2, grid.size is LARGE)
    strip = size.height * bool(board.palette and not beside)
    rows = len(board.lines) * grid.size.height
    spare = canvas.height - 2 - rows - strip - sentences
    gap = int(spare >= 1)
    y = 2 + max(0, spare - 2) // 2
    if spare < 0:
        # Short of room, the sentences are summed up first, and then the rows scroll.
        sentences = min(sentences, max(2, sentences + spare))
        rows = min(rows, canvas.height - 2 - strip - sentences)
    grid.draw(canvas, x, y, board.lines, rows, board.focus)

    if noted and board.notes:
        board.notes(canvas, x + width + _GAP, y)
    if beside:
        left, large = x + grid.width + _GAP, grid.size is LARGE
        below = draw_panel(canvas, left, y + large, rules, board.palette, 1 + large)
        draw_peg_key(canvas, left, below + bool(board.palette), rules)
    y += rows + gap
    left = x + grid.tiles_at
    if strip:
        across = size.across(len(board.palette))
        draw_tiles(canvas, max(0, min(left, canvas.width - across)), y, board.palette, size)
        y += strip + (spare >= 2)
    _draw_sentences(canvas, left if not grid.brief else 1, y, board, sentences)
    if not (pegs or grid.brief or board.notes_open) and spare >= 0 and rules.alphabet == "digits":
        _draw_mark_key(canvas, x, y, grid)


def _draw_sentences(canvas: Canvas, x: int, y: int, board: Board, room: int) -> None:
    if not board.explained:
        for offset, part in enumerate(wrap(board.prompt, min(44, canvas.width - x - 1))[:room]):
            canvas.text(x, y + offset, part)
        return
    rules, (guess, feedback) = board.rules, board.explained
    width = canvas.width - x - 1
    if isinstance(feedback, Marks):
        lines = [Span(line) for line in wording.badly_placed(rules, guess, feedback)]
        lines += [Span(line, "muted") for line in surplus(rules, guess, feedback)]
        if len(lines) > room or any(len(line.text) > width for line in lines):
            places = enumerate(zip(guess, feedback.marks, strict=True), 1)
            badly = [f"{rules.letter(s)} at {at}" for at, (s, mark) in places if mark == MISPLACED]
            summary = f"Badly placed: {', '.join(badly) or 'none'}"
            extra = lines[len(badly) :]
            lines = [Span(line) for line in wrap(summary, width)]
            lines += [Span(part, "muted") for line in extra for part in wrap(line.text, width)]
    else:
        note = wording.repeats_note(rules, board.explained) or ""
        lines = [Span(peg_words(rules, feedback), "strong")]
        lines += [Span(note, "muted")] * (len(note) <= width)
    for offset, line in enumerate(lines[:room]):
        canvas.spans(x, y + offset, [line])


def _draw_mark_key(canvas: Canvas, x: int, y: int, grid: Grid) -> None:
    left = x + grid.width - 16
    if left < x + grid.tiles_at + 46:  # The longest sentence comes first.
        return
    for offset, (mark, words) in enumerate(((PLACED, "well placed"), (MISPLACED, "badly placed"))):
        after = draw_tiles(canvas, left, y + offset, [mark_tile(canvas.look, " ", mark)], SMALL)
        canvas.text(after + 1, y + offset, words, "muted")
