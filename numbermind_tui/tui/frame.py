"""Putting a frame together: the screens, then the message, any notice and the footer."""

from collections.abc import Sequence

from .canvas import Canvas, Span, wrap
from .palette import Look
from .screens.screen import Screen
from .widgets.footer import draw_footer

SMALLEST = 40, 12


def draw_frame(stack: Sequence[Screen], notice: str, width: int, height: int, look: Look) -> Canvas:
    if width < SMALLEST[0] or height < SMALLEST[1]:
        canvas = Canvas(width, height, look)
        lines = wrap("Too small: please make more room, at least {}x{}.".format(*SMALLEST), width)
        _centred(canvas, max(0, (height - len(lines)) // 2), lines, "text")
        return canvas
    top = stack[-1]
    base = max(index for index, screen in enumerate(stack) if not screen.floating)
    notices = wrap(notice, width - 2)[:3]
    floor = height - 1 - len(notices)
    canvas = Canvas(width, floor - min(stack[base].message_lines, height // 8), look)
    stack[base].draw(canvas)
    canvas.grow(floor)
    for screen in stack[base + 1 :]:
        screen.draw(canvas)
    if not top.places_message and (message := top.message or top.status()):
        lines = _balanced(message.text, width - 2)[:4]
        _centred(canvas, floor - max(len(lines), 2 * (height >= 24)), lines, message.role)
    canvas.grow(height)
    _centred(canvas, floor, notices, "error")
    draw_footer(canvas, top.all_commands())
    return canvas


def _balanced(text: str, width: int) -> list[str]:
    """Lines of much the same length, rather than a full one and a stray word."""
    lines = wrap(text, width)
    narrower = wrap(text, min(width, len(text) // max(1, len(lines)) + 8))
    return narrower if len(narrower) == len(lines) else lines


def _centred(canvas: Canvas, top: int, lines: Sequence[str], role: str) -> None:
    for y, line in enumerate(lines, top):
        canvas.text(0, y, " " * canvas.width)
        canvas.centre(y, Span(line, role))
