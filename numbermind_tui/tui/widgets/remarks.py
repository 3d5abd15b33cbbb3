"""A short thing that a screen says to the player, such as why a key was refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from ...core.errors import RefusalError
from ...core.text import sentence
from .drawing import ink


class Remark(NamedTuple):
    text: str
    role: str = "muted"
    """This names the theme's ink in which the text is drawn."""

    @property
    def content(self) -> Content:
        return ink(self.text, self.role)


@dataclass
class Remarked(Message):
    """A widget has something for its screen to say. None takes the last remark away."""

    remark: Remark | None


def refusal_remark(refusal: RefusalError | str) -> Remark:
    return Remark(sentence(str(refusal)), "error")


@contextmanager
def showing_refusals(widget: Widget) -> Iterator[None]:
    """Have the widget's screen show a `RefusalError` that the block raises."""
    try:
        yield
    except RefusalError as refusal:
        widget.post_message(Remarked(refusal_remark(refusal)))
