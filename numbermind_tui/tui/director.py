"""One handler sees all input in order, across changes of screen too.

Textual's own screens change a moment after they are asked to, and lose the keys in between.
So the screens here are plain objects on a stack, and changing one takes no time.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NoReturn, Protocol, TypeVar

from ..core.errors import RefusalError
from .canvas import Action, Canvas, Span
from .keys import Click, Input, Key, Keyboard, Paste
from .worker import Worker

if TYPE_CHECKING:
    from .screens.screen import Screen

T = TypeVar("T")


class Host(Protocol):
    """What the screens need of the application."""

    @property
    def animated(self) -> bool: ...
    def soon(self, action: Action) -> None: ...
    def after(self, seconds: float, action: Action) -> None: ...
    def copy_to_clipboard(self, text: str) -> None: ...
    def leave(self, status: int = 0) -> None: ...


class Director:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.stack: list[Screen] = []
        self.keyboard = Keyboard()
        self.worker = Worker()
        self.jobs = 0
        self._blocking = 0
        self._held: deque[Input] = deque()

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def show(self, screen: Screen, under: Sequence[Screen] = ()) -> None:
        """Replace everything, so that there is no way back to a secret."""
        self.stack = list(under)
        self.push(screen)

    def push(self, screen: Screen) -> None:
        if self.stack:
            self.top.covered()
        self.stack.append(screen)
        screen.opened()

    def pop(self) -> None:
        self.stack.pop()

    def receive(self, event: Input, frame: Callable[[], Canvas]) -> None:
        """While an answer is awaited, typing goes ahead and all else waits its turn."""
        if self._blocking and not self._held and isinstance(event, Key) and self.top.typing(event):
            self._handle(event, frame)
        else:
            self._held.append(event)
            self.catch_up(frame)

    def catch_up(self, frame: Callable[[], Canvas]) -> None:
        while self._held and not self._blocking:
            self._handle(self._held.popleft(), frame)

    def think(
        self, screen: Screen, job: Callable[[], T], then: Callable[[T], object], *, wait: bool
    ) -> None:
        """Run a job off this thread. With `wait`, the position cannot change until it is done."""

        def finish(outcome: Callable[[], T] | None) -> None:
            self.jobs -= 1
            self._blocking -= wait
            if outcome and screen in self.stack:
                self._attempt(lambda: then(outcome()))

        def work() -> None:
            outcome = _outcome(job) if screen in self.stack else None
            self.host.soon(partial(finish, outcome))

        self.jobs += 1
        self._blocking += wait
        self.worker.add(work)

    def _handle(self, event: Input, frame: Callable[[], Canvas]) -> None:
        screen, french = self.top, self.keyboard.french
        action: Action | None
        match event:
            case Key():
                action = partial(screen.press, event)
            case Paste():
                action = partial(screen.paste, event.text)
            case Click(right=True):
                action = screen.context_menu
            case Click():
                action = frame().action_at(event.x, event.y)
        if action:
            screen.message = None
            self._attempt(action)
            screen.last_input = event
        if self.keyboard.french and not french:
            screen.message = Span(Keyboard.NOTICE, "accent")

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except RefusalError as refusal:
            self.top.refuse(str(refusal))


def _outcome(job: Callable[[], T]) -> Callable[[], T]:
    """The job's result or its error, to be collected on the main thread."""
    try:
        result = job()
    except Exception as error:
        return partial(_raise, error)
    return lambda: result


def _raise(error: Exception) -> NoReturn:
    raise error
