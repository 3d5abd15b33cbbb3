"""A frame as SVG. Textual's own export leaves seams, since it sets block characters in a font."""

import re
from html import escape
from itertools import groupby

from rich.segment import Segment
from rich.style import Style

WIDTH, HEIGHT, MARGIN = 9, 19, 10
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace"
BLOCKS = {block: eighths / 8 for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)}


def as_svg(frame: list[list[Segment]], page: str) -> str:
    fills, texts = [], []
    for y, line in enumerate(frame):
        cells = list(enumerate((c, segment.style) for segment in line for c in segment.text))
        for (style, block), run in groupby(cells, _kind):
            characters = {x: character for x, (character, _) in run}
            ink, fill = (c.get_truecolor().hex if c else page for c in (style.color, style.bgcolor))
            if fill != page:
                fills.append(_rectangle(list(characters), y, 1, fill))
            if block:
                fills.append(_rectangle(list(characters), y, BLOCKS[block], ink))
            else:
                weight = ' font-weight="bold"' if style.bold else ""
                # Some viewers obey only the first of a list of places, so each word has its own.
                for word in re.finditer(r"\S+", "".join(characters.values())):
                    columns = list(characters)[word.start() : word.end()]
                    places = " ".join(str(x * WIDTH) for x in columns)
                    texts.append(
                        f'<text x="{places}" y="{y * HEIGHT + 15}" fill="{ink}"{weight}>'
                        f"{escape(word[0])}</text>"
                    )
    width, height = len(cells) * WIDTH + 2 * MARGIN, len(frame) * HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="15">',
            f'<rect width="{width}" height="{height}" rx="8" fill="{page}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges">',
            *fills,
            *texts,
            "</g></svg>\n",
        ]
    )


def _kind(cell: tuple[int, tuple[str, Style]]) -> tuple[Style, str]:
    _, (character, style) = cell
    return style.clear_meta_and_links(), character if character in BLOCKS else ""


def _rectangle(columns: list[int], y: int, share: float, fill: str) -> str:
    """The lower `share` of some cells."""
    height = round(HEIGHT * share)
    return (
        f'<rect x="{columns[0] * WIDTH}" y="{(y + 1) * HEIGHT - height}" '
        f'width="{len(columns) * WIDTH}" height="{height}" fill="{fill}"/>'
    )
