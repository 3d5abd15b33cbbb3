"""The one gate that keeps input in the order in which it was typed.

Textual hands a key to the focused widget's own queue, and looks up its binding only when it has
bubbled back. A burst of keys is then handled out of order, and by the wrong screen. The gate
lets one event through at a time, once the last one has had its whole effect. Nothing behind
the gate needs to know about it.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any
from weakref import WeakKeyDictionary

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.worker import Worker

from .terminal.private import event_loop_is_busy

BACKGROUND = "background"
"""The gate never waits for a worker in this group."""

PATIENCE_SECONDS = 0.5
"""A key waits this long for a worker at most, so a slow solver does not hold up typing."""

_PAINTING_SECONDS = 0.01
"""With no key waiting, the gate stands aside this long, so that the last one is painted first."""

_POLL_SECONDS = 0.002
_LONGEST_HANDLER_SECONDS = 5
_WAYS_OUT = ("escape", "ctrl+q", "ctrl+c", "ctrl+z")
_PAGING_KEYS = ("pageup", "pagedown", "end")


class InputGate:
    def __init__(self, app: App[None], deliver: Callable[[events.Event], object]) -> None:
        self._app, self._deliver = app, deliver
        self._queue: deque[events.Event] = deque()
        self._has_input = asyncio.Event()
        self._deadlines: WeakKeyDictionary[Worker[Any], float] = WeakKeyDictionary()

    @property
    def is_empty(self) -> bool:
        return not self._queue

    def put(self, event: events.Event) -> None:
        self._queue.append(event)
        self._has_input.set()

    def put_first(self, event: events.Event) -> None:
        self._queue.appendleft(event)
        self._has_input.set()

    async def run(self) -> None:
        while self._app.return_code is None:
            # This is done before the next key comes, so that a key typed at leisure need not wait.
            await self._wait_for_effects()
            await self._has_input.wait()
            await self._wait_for_tasks()
            if _depends_on_layout(self._queue[0]):
                await self._wait_for_layout()
            self._app.call_later(self._deliver, self._queue.popleft())
            if not self._queue:
                self._has_input.clear()
                await asyncio.sleep(_PAINTING_SECONDS)

    async def _wait_for_effects(self) -> None:
        await self._wait_for_tasks()
        # The loop is also idle while a widget waits for a thread, as the help does for a page.
        # The last key may be stuck behind that, so follow its way up from the focus to the app.
        if not self._app.screen_stack:
            return  # The app is closing.
        screen = self._app.screen
        for node in (screen.focused or screen).ancestors_with_self:
            await _wait_until_free(node)
        await self._wait_for_tasks()

    async def _wait_for_tasks(self) -> None:
        while True:
            if event_loop_is_busy():
                await asyncio.sleep(0)
            elif any(self._must_wait_for(worker) for worker in self._app.workers):
                await asyncio.sleep(_POLL_SECONDS)
            else:
                return

    def _must_wait_for(self, worker: Worker[Any]) -> bool:
        if worker.group == BACKGROUND or worker.is_finished:
            return False
        if monotonic() < self._deadlines.setdefault(worker, monotonic() + PATIENCE_SECONDS):
            return True
        # Enter plays what the worker is about to put in the row, so it waits to the end,
        # unless the player has since asked to leave.
        leaving = any(_is_key(event, *_WAYS_OUT) for event in self._queue)
        return bool(self._queue) and _is_key(self._queue[0], "enter") and not leaving

    async def _wait_for_layout(self) -> None:
        # The footer is built after a screen's first drawing, so it takes two to place everything.
        for _ in range(2):
            with suppress(TimeoutError):  # A screen that has crashed is never drawn.
                await asyncio.wait_for(self._app.screen.wait_for_refresh(), PATIENCE_SECONDS)
            await self._wait_for_effects()


async def _wait_until_free(node: DOMNode) -> None:
    """Wait until a widget has handled every message that it has now."""
    is_free = asyncio.Event()
    if node.call_later(is_free.set):
        with suppress(TimeoutError):  # A widget that is removed meanwhile may never answer.
            async with asyncio.timeout(_LONGEST_HANDLER_SECONDS):
                await is_free.wait()


def _depends_on_layout(event: events.Event) -> bool:
    return isinstance(event, events.MouseDown) or _is_key(event, *_PAGING_KEYS)


def _is_key(event: events.Event, *names: str) -> bool:
    return isinstance(event, events.Key) and event.key in names
