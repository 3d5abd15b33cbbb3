"""A frame as SVG. Textual's own export leaves seams, since it sets block characters in a font."""

from html import escape
from itertools import groupby

from numbermind_tui.tui.canvas import Canvas
from numbermind_tui.tui.palette import styles

WIDTH, HEIGHT, MARGIN = 9, 19, 10
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace"
BLOCKS = {block: eighths / 8 for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)} | {"░": 1.0}


def as_svg(canvas: Canvas) -> str:
    known = styles(canvas.look)
    page = known["text"].bgcolor.name
    fills, texts = [], []
    for y, (characters, roles) in enumerate(zip(canvas.characters, canvas.roles, strict=True)):
        cells = enumerate(zip(characters, roles, strict=True))
        for (role, block), run in groupby(cells, _kind):
            columns, style = [x for x, _ in run], known[role]
            if style.bgcolor.name != page:
                fills.append(_rectangle(columns, y, 1, style.bgcolor.name))
            if block:
                ink = style.color.name + "55" * (block == "░")
                fills.append(_rectangle(columns, y, BLOCKS[block], ink))
            elif inked := [x for x in columns if characters[x] != " "]:
                places = " ".join(str(x * WIDTH) for x in inked)
                weight = ' font-weight="bold"' * bool(style.bold)
                texts.append(
                    f'<text x="{places}" y="{y * HEIGHT + 15}" fill="{style.color.name}"{weight}>'
                    f"{escape(''.join(characters[x] for x in inked))}</text>"
                )
    width, height = canvas.width * WIDTH + 2 * MARGIN, canvas.height * HEIGHT + 2 * MARGIN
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


def _kind(cell: tuple[int, tuple[str, str]]) -> tuple[str, str]:
    _, (character, role) = cell
    return role, character if character in BLOCKS else ""


def _rectangle(columns: list[int], y: int, share: float, fill: str) -> str:
    """The lower `share` of some cells."""
    height = round(HEIGHT * share)
    return (
        f'<rect x="{columns[0] * WIDTH}" y="{(y + 1) * HEIGHT - height}" '
        f'width="{len(columns) * WIDTH}" height="{height}" fill="{fill}"/>'
    )
