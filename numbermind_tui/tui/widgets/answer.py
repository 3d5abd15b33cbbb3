"""The row on which a player answers the computer's guess."""

from functools import partial

from ...core.reasons import peg_names
from ...core.rules import Rules
from ..canvas import Span
from ..entry import AnswerEntry
from ..palette import Look
from ..row import Row
from .grid import Line
from .tiles import EMPTY, Tile, mark_tile, symbol_tile


def answer_line(look: Look, rules: Rules, guess: Row, answer: AnswerEntry) -> Line:
    """Marks show on the guess's own tiles as they are typed."""
    row = answer.row
    typed = [None if cell is None else answer.choices[cell] for cell in row.cells]
    tiles = []
    for place, symbol in enumerate(guess.cells):
        mark = typed[place] if answer.marks else None
        tile = EMPTY if symbol is None else symbol_tile(look, rules, symbol, mark)
        tiles.append(tile._replace(action=partial(answer.cycle, place)) if answer.marks else tile)
    beside = []
    for place, text in enumerate(typed):
        here = place == row.cursor
        role = "surplus" if row.surplus else "cursor" if here else "entry"
        text, cycle = text or ("_" if here else "·"), partial(answer.cycle, place)
        if answer.marks:
            beside.append(Span(text, role, cycle))
        else:
            label = f" {peg_names(rules)[place][0]} "
            beside += [Span(f"{text:^3}", role, cycle), Span(label, "muted")]
    return Line(tiles, beside=beside)


def answer_palette(look: Look, answer: AnswerEntry) -> list[Tile]:
    tiles = [
        mark_tile(look, choice, choice) if answer.marks else Tile(choice, "entry")
        for choice in answer.choices
    ]
    return [tile._replace(action=partial(answer.place, cell)) for cell, tile in enumerate(tiles)]
