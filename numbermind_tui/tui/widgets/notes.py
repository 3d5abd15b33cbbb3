"""Notes: pencil marks under the column that they belong to."""

from functools import lru_cache
from typing import NamedTuple

from ...core.knowledge.facts import Fact
from ...core.knowledge.notes import Cell, Notes
from ...core.rules import Rules
from ..themes import Look
from .lines import Line, Span
from .tiles import TileSize


class NotesView(NamedTuple):
    notes: Notes
    cursor: Cell | None = None
    lit: tuple[Fact, ...] = ()


def notes_height(rules: Rules, size: TileSize) -> int:
    return -(-rules.symbols // _across(size))


@lru_cache(maxsize=4)
def notes_lines(look: Look, rules: Rules, view: NotesView, size: TileSize) -> list[Line]:
    across, pitch = _across(size), size.width + size.gap
    lines: list[Line] = []
    for first in range(0, rules.symbols, across):
        symbols = range(first, min(first + across, rules.symbols))
        line = []
        for position in range(rules.length):
            line += [_mark(look, rules, view, (position, symbol)) for symbol in symbols]
            line.append(Span(" " * (pitch - len(symbols))))
        lines.append(line)
    return lines


@lru_cache(maxsize=4)
def copies_line(rules: Rules, view: NotesView) -> Line:
    """Three cells for each symbol: an exact number, a least one, or a range."""
    line, unknown = [], "·" if view.cursor else ""
    for symbol in range(rules.symbols):
        least, noted = view.notes.copies(symbol)
        most = rules.most_copies if noted is None else noted
        text = f"{least}-{most}" if most < rules.most_copies else f"{least}+" if least else unknown
        text = f"×{least}" if least == most else text
        style = "ink-text" if least else "ink-faint" if text == unknown else "ink-muted"
        if any(fact.symbol == symbol and fact.copies for fact in view.lit):
            style = "ink-title"
        line.append(Span(f"{text:^3}", style, f"copies({symbol})"))
    return line


def _across(size: TileSize) -> int:
    """A blank column keeps the positions apart."""
    return size.width + size.gap - 1


def _mark(look: Look, rules: Rules, view: NotesView, cell: Cell) -> Span:
    position, symbol = cell
    pins = dict(view.notes.pinned)
    letter, action = rules.letter(symbol), f"note({position},{symbol})"
    gone = cell in view.notes.crossed or pins.get(position, symbol) != symbol
    if cell == view.cursor:
        return Span("·" if gone else letter, "tile-cursor", action)
    if any((fact.position, fact.symbol) == cell for fact in view.lit):
        return Span("×" if gone and look.shapes else letter, _lit(gone), action)
    if gone:
        return Span("·", "ink-faint", action)
    if rules.in_play.coloured:
        return Span(letter, f"{'tile' if position in pins else 'ink'}-{rules.name(symbol)}", action)
    return Span(letter, "ink-good" if position in pins else "ink-muted", action)


def _lit(gone: bool) -> str:
    return "tile-surplus" if gone else "tile-cursor"
