"""A dialog of labelled fields. Up and Down choose one, and Left and Right change it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Input, Label, Select, Switch

from ...core.errors import CodeError
from ...core.reading.challenge_message import LONGEST_MESSAGE
from ...core.text import printable, quoted, tidy
from ..page import bind
from ..widgets.lines import Span, Words
from .base import Dialog

T = TypeVar("T")

_AROUND_FIELDS = 10


class Field(HorizontalGroup):
    STEPS: ClassVar[bool] = True
    """If not, Left and Right move through its text."""

    def __init__(self, label: str, control: Input | Select[Any] | Switch, about: str = "") -> None:
        super().__init__(Label(label, classes="name", markup=False), control)
        self.label, self.control, self.about = label, control, about

    def on_click(self) -> None:
        if not self.has_focus_within:
            self.control.focus()

    def step(self, by: int) -> None:
        """Left is -1 and Right is 1."""


class TextField(Field):
    STEPS = False
    control: Input

    def __init__(self, label: str, value: str = "", hint: str = "", about: str = "") -> None:
        control = Input(value, placeholder=hint, compact=True, select_on_focus=False)
        control.cursor_blink = False
        super().__init__(label, control, about)

    @property
    def value(self) -> str:
        return self.control.value

    def insert(self, text: str) -> None:
        if len(self.value) + len(text) > LONGEST_MESSAGE:
            raise CodeError(f"over {LONGEST_MESSAGE:,} characters")
        self.control.replace(printable(text), *self.control.selection)

    def set(self, text: str) -> None:
        self.control.value = text
        self.control.select_all()


class NumberField(TextField):
    STEPS = True

    def __init__(self, label: str, value: int, allowed: range, about: str = "") -> None:
        super().__init__(label, str(value), about=about or f"{allowed[0]} to {allowed[-1]}.")
        self._allowed = allowed

    @property
    def number(self) -> int:
        if not (text := tidy(self.value)).isdecimal():
            raise CodeError(f"{self.label.lower()}: {quoted(text)} is not a whole number")
        return int(text)

    def step(self, by: int) -> None:
        self.set(str(max(self._allowed[0], min(self.number + by, self._allowed[-1]))))


class ChoiceField(Field):
    control: Select[Any]

    def __init__(self, label: str, choices: Mapping[Any, str], value: Any, about: str = "") -> None:
        options = [(name, choice) for choice, name in choices.items()]
        super().__init__(
            label, Select(options, value=value, allow_blank=False, compact=True), about
        )
        self._choices = list(choices)

    @property
    def value(self) -> Any:
        return self.control.value

    def step(self, by: int) -> None:
        choices = self._choices
        self.control.value = choices[(choices.index(self.value) + by) % len(choices)]


class SwitchField(Field):
    control: Switch

    def __init__(self, label: str, value: bool, about: str = "") -> None:
        super().__init__(label, Switch(value, animate=False), about)

    def compose(self) -> ComposeResult:
        yield Words()  # In a word too, since a switch says little without colour.

    @property
    def value(self) -> bool:
        return self.control.value

    def step(self, by: int) -> None:
        self.control.toggle()


class Form(Dialog[T]):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "submit", "Play"),
        bind("up,shift+tab", "move(-1)"),
        bind("down,tab", "move(1)", "Next field"),
        bind("left", "step(-1)"),
        bind("right,space", "step(1)", "Change"),
    ]

    def __init__(self, title: str, fields: Sequence[Field]) -> None:
        super().__init__(title)
        self.fields = fields

    @abstractmethod
    def result(self) -> T:
        """Raises a `RefusalError` if the fields do not make one."""

    @property
    def field(self) -> Field:
        within = self.focused.ancestors if self.focused else []
        return next((field for field in self.fields if field in within), self.fields[0])

    def body(self) -> ComposeResult:
        self._space()
        yield from self.fields

    def _space(self) -> None:
        """Filled fields that touch melt into one."""
        self.set_class(self.app.size.height >= 2 * len(self.fields) + _AROUND_FIELDS, "-spaced")

    def on_mount(self) -> None:
        self.action_move(0)

    def update(self) -> None:
        self._space()
        for field in self.fields:
            if isinstance(field, SwitchField):
                field.query_one(Words).set(Span(" on" if field.value else " off"))
        message = self.query_one("#message", Words)
        message.set(self.message or Span(self.field.about, "ink-muted"))
        # A short terminal cannot show the whole form.
        self.call_after_refresh((message if self.message else self.field).scroll_visible, False)

    def offers(self, action: str) -> bool:
        """An open list takes the keys itself."""
        control = self.field.control
        if action == "move" and len(self.fields) == 1:
            return False
        if action == "step" and not self.field.STEPS:
            return False
        return not (isinstance(control, Select) and control.expanded)

    def type(self, character: str) -> None:
        if isinstance(self.field, TextField):
            self.field.insert(character)

    def paste(self, text: str) -> None:
        if not isinstance(self.field, TextField):
            super().paste(text)
        self.type(text.strip())

    def on_switch_changed(self) -> None:
        self.host.in_turn(self.show)

    on_select_changed = on_descendant_focus = on_switch_changed

    def action_move(self, by: int) -> None:
        field = self.fields[(self.fields.index(self.field) + by) % len(self.fields)]
        self.set_focus(field.control)
        if isinstance(field, TextField):
            field.control.select_all()

    def action_step(self, by: int) -> None:
        self.field.step(by)

    def action_submit(self) -> None:
        self.dismiss(self.result())
