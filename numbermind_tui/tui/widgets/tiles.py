"""Tiles: one symbol each, small or large."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...core.rules import Rules
from ...core.scoring import ABSENT, MISPLACED, PLACED, Clue, Marks
from ..canvas import Action, Canvas
from ..palette import Look, melts, peg, rim
from ..row import Row


class Tile(NamedTuple):
    text: str
    role: str
    edges: str = "  "
    """Brackets, where shape must carry the meaning."""
    action: Action | None = None


class Size(NamedTuple):
    width: int
    height: int
    gap: int

    def across(self, tiles: int) -> int:
        return tiles * (self.width + self.gap) - self.gap


LARGE, SMALL, TIGHT = Size(5, 3, 1), Size(3, 1, 1), Size(3, 1, 0)
EMPTY = Tile("·", "empty")

_ROLES = {PLACED: "placed", MISPLACED: "misplaced", ABSENT: "absent"}
_BRACKETS = {PLACED: "[]", MISPLACED: "()", ABSENT: "  "}
_OUTLINES = {"[]": "╔═╗║╚╝", "()": "╭─╮│╰╯"}


def symbol_tile(look: Look, rules: Rules, symbol: int, mark: str | None = None) -> Tile:
    letter = rules.letter(symbol)
    if rules.alphabet == "colours":
        return Tile(letter, peg(symbol), _BRACKETS[mark or ABSENT])
    return mark_tile(look, letter, mark) if mark else Tile(letter, "entry")


def mark_tile(look: Look, text: str, mark: str) -> Tile:
    return Tile(text, _ROLES[mark], _BRACKETS[mark if look.shapes else ABSENT])


def clue_tiles(look: Look, rules: Rules, clue: Clue, revealed: int | None = None) -> list[Tile]:
    """`revealed` limits how many tiles show their mark yet."""
    marks = clue.feedback.marks[:revealed] if isinstance(clue.feedback, Marks) else ""
    return [
        symbol_tile(look, rules, symbol, marks[place : place + 1])
        for place, symbol in enumerate(clue.guess)
    ]


def entry_tiles(
    look: Look, rules: Rules, row: Row, cycle: Callable[[int], object], *, masked: bool = False
) -> list[Tile]:
    blank, cursor = Tile("·", "entry"), Tile("_", "cursor")
    if rules.alphabet == "colours":  # A filled tile would pass for a peg.
        blank, cursor = EMPTY, Tile("_", "socket", "›‹")
    tiles = []
    for place, symbol in enumerate(row.cells):
        tile = blank
        if symbol is not None:
            tile = Tile("●", "entry") if masked else symbol_tile(look, rules, symbol)
        if place in row.pinned:
            tile = tile._replace(edges="[]")
        if row.surplus:
            tile = Tile(tile.text, "surplus")
        elif place == row.cursor and symbol is None:
            tile = cursor
        elif place == row.cursor:
            tile = Tile(tile.text, "cursor" if tile.role == "entry" else tile.role, "›‹")
        tiles.append(tile._replace(action=partial(cycle, place)))
    return tiles


def draw_tiles(canvas: Canvas, x: int, y: int, tiles: Sequence[Tile], size: Size) -> int:
    """Returns the column after the last tile."""
    for place, tile in enumerate(tiles):
        left = x + place * (size.width + size.gap)
        (_draw_large if size is LARGE else _draw_small)(canvas, left, y, tile)
        canvas.spot(left, y, size.width, size.height, tile.action)
    return x + size.across(len(tiles))


def centre_tiles(canvas: Canvas, y: int, tiles: Sequence[Tile], size: Size) -> None:
    draw_tiles(canvas, (canvas.width - size.across(len(tiles))) // 2, y, tiles, size)


def _draw_small(canvas: Canvas, x: int, y: int, tile: Tile) -> None:
    left, right = tuple(tile.edges)
    if left == " " and melts(canvas.look, tile.role):
        left, right = "▏", "▕"
    canvas.text(x, y, f"{left}{tile.text}{right}"[:3], tile.role)


def _draw_large(canvas: Canvas, x: int, y: int, tile: Tile) -> None:
    if canvas.look.solid and not melts(canvas.look, tile.role):
        canvas.text(x, y, "▄" * 5, rim(tile.role))
        canvas.text(x, y + 1, " " * 5, tile.role)
        # Not an upper half block: many fonts leave a seam above it.
        canvas.text(x, y + 2, "▄" * 5, rim(tile.role, lower=True))
    elif tile.role != "empty":
        top_left, across, top_right, down, *bottom = tuple(_OUTLINES.get(tile.edges, "┌─┐│└┘"))
        role = "faint" if tile.role == "absent" else "muted"
        canvas.text(x, y, top_left + across * 3 + top_right, role)
        canvas.text(x, y + 1, f"{down}   {down}", role)
        canvas.text(x, y + 2, (across * 3).join(bottom), role)
    canvas.text(x + 1, y + 1, f"{tile.edges[0]}{tile.text}{tile.edges[1]}"[:3], tile.role)
