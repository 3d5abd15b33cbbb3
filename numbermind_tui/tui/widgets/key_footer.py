"""The bottom line of a screen or a dialog."""

from textual.widgets import Footer


class KeyFooter(Footer):
    """`Footer` is rebuilt whenever its keys may have changed. This is rebuilt only if they have."""

    def __init__(self) -> None:
        super().__init__(show_command_palette=False, compact=True)
        self._shown_keys: object = None

    async def recompose(self) -> None:
        if not self.is_attached or not self.screen.is_active:
            return  # Textual asks again when a covered screen comes back to the top.
        bindings = self.screen.active_bindings.values()
        keys = [(active.binding, active.enabled) for active in bindings if active.binding.show]
        if keys != self._shown_keys:
            self._shown_keys = keys
            await super().recompose()
