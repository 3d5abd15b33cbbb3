"""A dialog of fields: choices to step through, and text to type."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from ...core.errors import CodeError
from ...core.text import LONGEST_TEXT, printable
from ..canvas import Canvas, Span, width_of, window, wrap
from ..keys import Key
from ..widgets.footer import Command
from .dialog import Dialog
from .screen import stepped

if TYPE_CHECKING:
    from ..flow import Flow

_LABEL, _WIDTH = 16, 50


@dataclass
class Choice:
    label: str
    options: Mapping[Any, str]
    value: Any
    about: str = ""

    def step(self, by: int) -> None:
        values = list(self.options)
        self.value = values[(values.index(self.value) + by) % len(values)]


@dataclass
class Text:
    label: str
    placeholder: str
    about: str = ""
    value: str = ""
    stepper: Callable[[str, int], str] | None = None

    def step(self, by: int) -> None:
        if self.stepper:
            self.value = self.stepper(self.value, by)


def numbers(label: str, allowed: range, value: int, about: str = "") -> Choice:
    return Choice(label, {number: str(number) for number in allowed}, value, about)


class Form(Dialog):
    """`submit` gets the values in order. With `live`, it gets them after every change."""

    places_message = True

    def __init__(
        self,
        flow: Flow,
        title: str,
        fields: Sequence[Choice | Text],
        submit: Callable[..., object],
        *,
        live: bool = False,
    ) -> None:
        super().__init__(flow, title)
        self._fields, self._submit, self._live = fields, submit, live
        self._focus, self._digits = 0, ""

    @property
    def _field(self) -> Choice | Text:
        return self._fields[self._focus]

    def commands(self) -> list[Command]:
        done = Command("enter", "Done", self.director.pop)
        commands = [done if self._live else Command("enter", "Play", self._apply)]
        commands += [Command("up/down", "Move")] * (len(self._fields) > 1)
        return commands + [Command("left/right", "Change")] * _steps(self._field)

    def other_key(self, key: Key) -> None:
        field, digits, self._digits = self._field, self._digits, ""
        if key.name in ("left", "right") or (key.name == " " and isinstance(field, Choice)):
            self._step(self._focus, -1 if key.name == "left" else 1)
        elif key.name in ("tab", "shift+tab"):
            self._focus = (self._focus + (1 if key.name == "tab" else -1)) % len(self._fields)
        elif isinstance(field, Text) and key.types:
            self._write(field, field.value + key.name)
        elif isinstance(field, Text) and key.name in ("backspace", "ctrl+u"):
            field.value = field.value[:-1] if key.name == "backspace" else ""
        elif isinstance(field, Choice) and key.name.isdecimal():
            # "1" then "2" is twelve, if twelve is allowed.
            typed = [
                n for n in (digits + key.name, key.name) if str(int(n)) in field.options.values()
            ]
            field.value = int(typed[0]) if typed else field.value
            self._digits = key.name
        else:
            self._focus = stepped(self._focus, key, len(self._fields))

    def paste(self, text: str) -> None:
        if isinstance(self._field, Text):
            self._write(self._field, text.strip())
        else:
            super().paste(text)

    def draw(self, canvas: Canvas) -> None:
        spacing = 2 if 2 * len(self._fields) + 9 <= canvas.height else 1
        x, y, width, room = self.frame(canvas, _WIDTH, spacing * (len(self._fields) - 1) + 5)
        room -= 4
        message = self.message or Span(self._field.about, "muted")
        lines = wrap(message.text, width - 2)[:3]
        for line, text in enumerate(lines, y + room + (len(lines) < 3)):
            canvas.text(x + 2, line, text, message.role)
        button = self.commands()[0]
        canvas.spans(
            x + width - 6, y + room + 3, [Span(f" {button.label} ", "cursor", button.action)]
        )
        label = min(_LABEL, 3 + max(len(field.label) for field in self._fields))
        shown = window(len(self._fields), room, self._focus)
        for index in shown:
            line, here = y + (index - shown.start) * spacing, index == self._focus
            canvas.spot(x, line, width, 1, partial(self._step, index, 0))
            name = f"{'▸' if here else ' '} {self._fields[index].label}"
            canvas.text(x, line, name, "title" if here else "text")
            canvas.spans(x + label + 1, line, self._value(index, width - label - 5))

    def _value(self, index: int, width: int) -> list[Span]:
        field, here = self._fields[index], index == self._focus
        back, on = partial(self._step, index, -1), partial(self._step, index, 1)
        if isinstance(field, Choice):
            spans = [Span(field.options[field.value], "strong", on)]
        else:
            text = field.value[-width:]
            while width_of(text) >= width:
                text = text[1:]
            spans = [Span(text, "strong"), Span("_" * here, "cursor")]
            spans.append(Span("" if text else field.placeholder[: width - 1], "muted"))
        if not _steps(field):
            return [Span("  "), *spans]
        return [Span("‹ ", "accent", back), *spans, Span(" ›", "accent", on)]

    def _write(self, field: Text, text: str) -> None:
        if len(text) > LONGEST_TEXT:
            raise CodeError(f"over {LONGEST_TEXT:,} characters")
        field.value = printable(text.replace("\ufeff", ""))

    def _step(self, index: int, by: int) -> None:
        self._focus = index
        if by:
            self._field.step(by)
            if self._live:
                self._apply()

    def _apply(self) -> None:
        self._submit(*(field.value for field in self._fields))


def _steps(field: Choice | Text) -> bool:
    return isinstance(field, Choice) or field.stepper is not None
