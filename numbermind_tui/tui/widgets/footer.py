"""The lines at the top and the bottom of every screen."""

from collections.abc import Sequence
from typing import NamedTuple

from ..canvas import Action, Canvas, Span, fit, span_width, width_of


class Command(NamedTuple):
    """A key, and what it does now. Without an action it only describes keys."""

    key: str
    label: str
    action: Action | None = None
    usable: bool = True
    """If not, it is offered nowhere, and its key only explains why."""
    in_full: str = ""
    """What the right-click menu calls it."""
    in_footer: bool = True


def enter_commands(label: str, action: Action, ready: bool, wanted: str) -> list[Command]:
    """Until the row is full, what to type stands in Enter's place."""
    return [Command("enter", label, action, ready), Command("type", wanted, usable=not ready)]


_KEY_NAMES = {"escape": "esc", " ": "space", "f2": "F2"}
_ARROWS = {"up": "↑", "down": "↓", "up/down": "↑↓", "left/right": "←→"}


def key_name(canvas: Canvas, key: str) -> str:
    names = _KEY_NAMES | _ARROWS if canvas.look.unicode else _KEY_NAMES
    return names.get(key, key.replace("ctrl+", "^"))


def command_spans(canvas: Canvas, commands: Sequence[Command], gap: int) -> list[Span]:
    spans = []
    for command in commands:
        spans += [
            Span(" " * gap),
            Span(key_name(canvas, command.key), "title", command.action),
            Span(f" {command.label}", "text", command.action),
        ]
    return spans[1:]


def draw_footer(canvas: Canvas, commands: Sequence[Command]) -> None:
    """What does not fit goes, from the right, but never help or the way out."""
    shown = [command for command in commands if command.usable and command.in_footer]
    room = canvas.width - 2
    while len(shown) > 2 and span_width(command_spans(canvas, shown, 2)) > room:
        del shown[-3]
    gap = 3 if span_width(command_spans(canvas, shown, 3)) <= room else 2
    canvas.centre(canvas.height - 1, *command_spans(canvas, shown, gap))


def draw_header(canvas: Canvas, title: str, detail: str = "", status: str = "") -> None:
    """On a wide terminal it keeps near the middle, where the eyes are."""
    margin = max(1, (canvas.width - 124) // 2)
    y, end = 0, canvas.width - margin
    canvas.right(end, y, status, "strong")
    end -= width_of(status) + 2
    x = canvas.text(margin, y, fit(title.upper(), end - margin), "title") + 3
    if end - x >= 8:
        canvas.text(x, y, fit(detail, end - x), "muted")
