"""A filter that replaces each non-ASCII character on the screen with an ASCII look-alike.

Textual has no ASCII mode, and would write escapes for such characters on an ASCII terminal.
"""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOK_ALIKES = {
    "*": "●•",
    "o": "○",
    ".": "·…",
    ">": "▸›→▶",
    "<": "‹←",
    "^": "▲↑",
    "v": "▼↓",
    "x": "×✗",
    "y": "✓",
    "=": "━═╸╺",
    "-": "─–—▔",
    "|": "│║▏▕▎▊▌▐▮┃▍▋▉",
    "#": "█▇▆▅",
    "_": "▁▂▃▄▀",
    "+": "┗┛┌┐└┘╭╮╰╯╔╗╚╝├┤┬┴┼",
}
_TABLE = {ord(fancy): plain for plain, group in _LOOK_ALIKES.items() for fancy in group}


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=_plain(segment.text)) for segment in segments]


def _plain(text: str) -> str:
    return "".join(c if c.isascii() else "?" * cell_len(c) for c in text.translate(_TABLE))
