"""The settings, as they stand for this window."""

from functools import cached_property, partial
from typing import Any

from ...storage.settings import Settings, load_settings, save_settings
from .write_queue import WriteQueue


class Preferences:
    def __init__(self, disk: WriteQueue) -> None:
        self._write_queue = disk

    @cached_property
    def settings(self) -> Settings:
        return self._write_queue.peek(load_settings) or Settings()

    def remember(self, **changes: Any) -> None:
        changed = {k: value for k, value in changes.items() if getattr(self.settings, k) != value}
        if changed:
            self.settings = self.settings._replace(**changed)
            self._write_queue.keep(frozenset(changed), partial(save_settings, changes=changed))
