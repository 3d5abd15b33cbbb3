"""Manual pages as lines of spans."""

import io
from functools import lru_cache
from importlib.resources import files
from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown
from rich.padding import Padding
from rich.text import Text
from rich.theme import Theme

from ..canvas import Span

# Rich styles the text; each style is a stand-in colour that names a role of the palette.
_ROLES = {
    "title": ("h1", "h2", "h3"),
    "strong": ("strong", "em", "table.header"),
    "accent": ("code", "code_block", "item.bullet", "item.number"),
    "faint": ("table.border", "hr"),
    "text": ("link", "link_url"),
}
_THEME = Theme(
    {
        f"markdown.{element}": f"color({number})"
        for number, elements in enumerate(_ROLES.values())
        for element in elements
    }
)


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(self.text.plain, "markdown.h1")


class _CodeBlock(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Padding(Text(self.text.plain.rstrip(), "markdown.code"), (0, 0, 0, 2))


class _Page(Markdown):
    elements: ClassVar = Markdown.elements | {"heading_open": _Heading, "fence": _CodeBlock}


@lru_cache(maxsize=16)
def page_lines(name: str, width: int) -> list[list[Span]]:
    source = (files("numbermind_tui") / "manual" / f"{name}.md").read_text(encoding="utf-8")
    console = Console(file=io.StringIO(), width=width, theme=_THEME, legacy_windows=False)
    roles = list(_ROLES)
    lines: list[list[Span]] = []
    for segments in console.render_lines(_Page(source), pad=False):
        colours = [segment.style.color if segment.style else None for segment in segments]
        spans = [
            Span(segment.text, roles[colour.number or 0] if colour else "text")
            for segment, colour in zip(segments, colours, strict=True)
        ]
        blank = not any(span.text.strip() for span in spans)
        if not blank or (lines and lines[-1]):
            lines.append([] if blank else spans)
    return lines
