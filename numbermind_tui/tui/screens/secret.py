"""Typing the secret. Only mask characters are drawn, unless its owner peeks."""

from functools import cached_property
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center

from ...core.modes import Mode
from ...play.session.runner import GameRunner
from ...play.text import game_text, standings
from ..entry import CodeEntry
from ..page import bind
from ..routes import Play
from ..terminal.keys import Key
from ..widgets.lines import Lines, Span, Words
from ..widgets.palette import palette_lines, palette_tiles
from ..widgets.tiles import TileRow, entry_tiles
from .typing import TypingScreen


class SecretScreen(TypingScreen):
    ROOMY_FROM = 18
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "hide", "Hide it"),
        bind("tab", "peek", "Peek"),
        bind("j", "keep", "Just keep it in my head"),
        bind("n", "names", "Names", "Give your names"),
        bind("f", "challenge", "Challenge a friend"),
    ]

    def __init__(self, runner: GameRunner) -> None:
        super().__init__()
        self.runner = runner
        self._peeked_at: object = None

    @cached_property
    def entry(self) -> CodeEntry:
        return CodeEntry(self.runner.rules, self.host.keyboard, secret=True)

    @property
    def peeking(self) -> bool:
        """A peek is at one state of the row, so any edit ends it."""
        return self._peeked_at is self.entry.row

    def body(self) -> ComposeResult:
        yield Words(id="prompt")
        yield TileRow()
        yield Center(Lines(id="progress"))
        yield Center(Lines(id="symbols"))
        yield Words(id="message")

    def update(self) -> None:
        runner, row, look, room = self.runner, self.entry.row, self.host.look, self.room
        rules, roomy = runner.rules, self.roomy
        self.heading(game_text.title(rules), game_text.stage(runner))
        first, second = self._prompts()
        self.query_one("#prompt", Words).set(
            Span(first, "ink-strong"), Span(f"\n{second}", "ink-muted")
        )
        tiles = entry_tiles(look, rules, row, masked=not self.peeking)
        self.query_one(TileRow).set(look, tiles, room.width, large=roomy)
        progress = f"{len(row.filled)} of {rules.length} {rules.noun}s{game_text.limits(rules)}"
        self.query_one("#progress", Lines).set_lines([[Span(progress, "ink-muted")]])
        names = rules.in_play.names if rules.in_play.coloured and roomy else ()
        palette = palette_lines(look, palette_tiles(look, rules, {}), min(room.width, 72), names)
        self.query_one("#symbols", Lines).set_lines(palette)
        score = Span(standings.so_far(runner), "ink-accent")
        self.query_one("#message", Words).set(self.complaint or score)

    def _prompts(self) -> tuple[str, str]:
        what = "code" if self.runner.rules.in_play.coloured else "number"
        if self.runner.mode.facts.computer_guesses:
            return f"Enter a secret {what}, and watch", "Or press j and answer it yourself"
        setter, guesser = self.runner.players
        return f"{setter}, enter a secret {what}", f"{guesser}, look away"

    def offers(self, action: str) -> bool:
        mode = self.runner.mode
        only = {
            "keep": mode.facts.computer_guesses,
            "names": mode.facts.two_people,
            "challenge": mode is Mode.TWO_PLAYER,
        }
        return only.get(action, True)

    def before_input(self, key: Key | None) -> None:
        super().before_input(key)
        if self._peeked_at and not (key and key.name == "tab"):
            self._peeked_at = None
            self.show()  # Now: another screen may be about to cover this one.

    def action_peek(self) -> None:
        self._peeked_at = None if self.peeking else self.entry.row

    def action_hide(self) -> None:
        self.runner.give_secret(self.entry.code())
        self.go(Play(self.runner))

    def action_keep(self) -> None:
        self.runner.give_secret(None)
        self.go(Play(self.runner))

    def action_names(self) -> None:
        from ..dialogs.names import NamesDialog

        self.ask(NamesDialog(self.runner.names), lambda names: self.runner.rename(*names))

    def action_challenge(self) -> None:
        from ..dialogs.copied import challenge_dialog

        self.ask(challenge_dialog(self.runner.challenge(self.entry.code())))
