"""What every screen and dialog has: a footer that tells the truth, a message, and the solver."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from rich.cells import cell_len
from textual.binding import ActiveBinding, Binding, BindingType

from ..core.errors import RefusalError
from ..core.text import sentence
from ..play.session.background import Job
from ..play.tasks import SolverTask
from .host import Host
from .routes import Route
from .terminal.keys import Key, Keyboard
from .terminal.ordered import OrderedScreen
from .terminal.styling import StyledOnce
from .widgets.lines import Lines, Span

T = TypeVar("T")
R = TypeVar("R")

_A_MOMENT, _FOOTER_SECONDS = 0.25, 0.012
_ALWAYS_SHOWN = ("help", "back", "close_notes", "app.leave(0)")
_KEY_NAMES = {"escape": "esc", "question_mark": "?", "backspace": "bksp", "plus": "+"}
_KEY_NAMES |= {"pageup": "pgup", "pagedown": "pgdn"}
_KEY_NAMES |= {"up": "↑", "down": "↓", "left": "←", "right": "→"}


def bind(keys: str, action: str, label: str = "", full: str = "", shown: bool = True) -> Binding:
    """Only a binding with a label is listed anywhere. `full` names it in the lists."""
    first = keys.split(",")[0]
    return Binding(
        keys,
        action,
        label,
        show=shown and bool(label),
        key_display=_KEY_NAMES.get(first, first.replace("ctrl+", "^")),
        priority=True,
        tooltip=full,
    )


def _actions(node: type) -> list[str]:
    """A class's own before those that it inherits. Textual lists them the other way round."""
    bindings = (binding for base in node.__mro__ for binding in vars(base).get("BINDINGS", ()))
    return [binding.action for binding in bindings if isinstance(binding, Binding)]


class Command(NamedTuple):
    label: str
    key: str
    action: str
    run: Callable[[], object]


class Page(OrderedScreen[R], StyledOnce[R]):
    """An action may raise a `RefusalError`, which becomes the message."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("question_mark,f1", "help", "Help"),
        bind("escape", "back", "Back"),
        bind("tab,shift+tab", "nothing"),  # Textual would move the focus.
    ]
    AUTO_FOCUS: ClassVar[str | None] = ""
    SHOWS_SECRET: ClassVar[tuple[str, ...]] = ("peek", "challenge")
    """Actions that the command palette must not offer."""

    def __init__(self) -> None:
        super().__init__()
        self.message: Span | None = None
        self.jobs: set[Job[Any]] = set()
        self.slow = False
        """Has the solver been waited for long enough to say so?"""
        self._awaited: Job[Any] | None = None
        self._was_french = self._leaving = self.footer_due = False

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def is_open(self) -> bool:
        app = self.app
        return self.is_mounted and app.is_running and self in app.screen_stack and not self._leaving

    def go(self, route: Route) -> None:
        async def leave() -> None:
            await self.host.go(route)
            self._leaving = False

        # The runner may have moved on already, to something that this screen cannot show.
        self._leaving = True
        self.host.before_next_key(leave)

    def ask(self, dialog: "Page[T | None]", then: Callable[[T], object] = lambda _: None) -> None:
        """Open a dialog. Unless it is dismissed, its result is acted on before the next key."""

        def answered(result: T | None) -> None:
            self.host.before_next_key(lambda: None if result is None else then(result))

        self.host.before_next_key(lambda: self.host.push_screen(dialog, answered))

    def action_nothing(self) -> None: ...

    def action_help(self) -> None:
        self.go("help")

    def action_back(self) -> None:
        if self._awaited:
            self._awaited.stopped.set()
            self._awaited, self.slow = None, False
        self.go("back")

    def uncovered(self) -> None:
        """The screen over this one has gone, and may have changed the saves."""

    def graded(self) -> None:
        """An earlier game has been graded in the background."""

    # Showing.

    def show(self) -> None:
        if not self.is_open:
            return
        if self.host.keyboard.french and not self._was_french:
            self._was_french, self.message = True, Span(Keyboard.NOTICE, "ink-accent")
        self.update()
        if not self.footer_due:
            # Asking every binding takes as long as drawing a key, so the key goes first.
            self.footer_due = True
            asyncio.get_running_loop().call_later(_FOOTER_SECONDS, self._update_footer)

    def _update_footer(self) -> None:
        self.footer_due = False
        if self.is_open:
            self.refresh_bindings()

    def update(self) -> None:
        """Hand the widgets their values."""

    def on_mount(self) -> None:
        self._was_french = self.host.keyboard.french
        if self.app.is_running:
            self.update()  # Before the first layout, which would otherwise paint an empty screen.

    def on_resize(self) -> None:
        self.show()

    def before_input(self, key: Key | None) -> None:
        self.message = None

    def refuse(self, reason: str) -> None:
        self.message = Span(sentence(reason), "ink-error")

    def on_lines_clicked(self, clicked: Lines.Clicked) -> None:
        self.act(partial(self.app.run_action, clicked.action, self))

    def act(self, action: Callable[[], object]) -> None:
        """Do what a click asked for, in turn with the keys, unless the screen has gone by then."""

        def turn() -> object:
            if self.app.screen is not self:
                return None
            self.before_input(None)
            return action()

        self.host.in_turn(turn)

    # Bindings.

    def label(self, action: str) -> str | None:
        """A binding's label, where that depends on the game."""

    def offers(self, action: str) -> bool:
        """False hides a binding. `unavailable` dims it instead, and its key says why."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if not self.offers(action):
            return False
        return None if self.unavailable(action) else True

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """`Footer` cuts off whatever does not fit, so help and the way out get their room first."""
        found = super().active_bindings
        room, fitted, seen = self.app.size.width - 1, {}, set()
        order = [*_ALWAYS_SHOWN, *_actions(type(self.focused)), *_actions(type(self))]
        ranks = {action: rank for rank, action in reversed(list(enumerate(order)))}
        for key in sorted(found, key=lambda key: ranks.get(found[key].binding.action, len(order))):
            active = found[key]
            binding = active.binding
            if binding.show and binding.action not in seen:
                label = self.label(binding.action) or binding.description
                room -= cell_len(f"{self.app.get_key_display(binding)} {label}  ")
                binding = replace(binding, description=label, show=room >= 0)
                seen.add(binding.action)
            elif binding.show:
                binding = replace(binding, show=False)
            fitted[key] = active._replace(binding=binding)
        return dict(sorted(fitted.items(), key=lambda item: item[1][1].action in _ALWAYS_SHOWN))

    def commands(self) -> list[Command]:
        """What can be done now, for the command palette and the right-click menu."""
        commands: dict[str, Command] = {}
        for node, binding, enabled, _ in self.active_bindings.values():
            if enabled and binding.priority and binding.description and not binding.system:
                label = binding.tooltip or self.label(binding.action) or binding.description
                run = partial(self.app.run_action, binding.action, node)
                key = self.app.get_key_display(binding)
                commands.setdefault(label, Command(label, key, binding.action, run))
        return list(commands.values())

    # The solver.

    @property
    def busy(self) -> bool:
        return self._awaited is not None

    def think(
        self,
        question: SolverTask[T],
        then: Callable[[T], object] = lambda _: None,
        *,
        wait: bool = False,
        refused: Callable[[], object] = lambda: None,
    ) -> None:
        """Ask off this thread. With `wait`, commands queue until the answer is in."""
        if question.instant:
            then(question.now())
            return
        host, job = self.host, self.host.background.submit(question.ask)

        def deliver() -> None:
            self.jobs.discard(job)
            if self._awaited is job:
                self._awaited, self.slow = None, False
            if job.stopped.is_set():
                return
            try:
                question.apply(answer := job.future.result())
            except RefusalError as refusal:
                self.refuse(str(refusal))
                refused()
            else:
                then(answer)
            self.show()

        def say_so() -> None:
            self.slow |= self._awaited is job
            self.show()

        self.jobs.add(job)
        if wait:
            self._awaited = job
            self.set_timer(_A_MOMENT, say_so)
        job.future.add_done_callback(lambda _: host.from_thread(deliver))

    def on_unmount(self) -> None:
        for job in self.jobs:
            job.stopped.set()
