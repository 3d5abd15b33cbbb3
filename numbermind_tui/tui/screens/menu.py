"""The menu: a game, a mode, and Enter."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ...core.modes import Mode
from ...core.presets import CATALOGUE, DEFAULT, preset_of
from ...core.rules import Rules
from ...core.text import counted, sentence
from ...play.coach.practice import Practice
from ...play.coach.progress import MOST_COUNTED
from ...play.saves.write_queue import UnreadableError
from ...play.session.runner import GameRunner, Start
from ...play.session.services import Setup
from ...play.text import game_text, statistics_text
from ...storage.records import MatchRecord, Record
from ..page import bind
from ..routes import Play, Statistics
from ..terminal.lists import ShortList
from ..widgets.lines import Line, Lines, Span, Words, centred, content, key_spans
from ..widgets.menu_lines import game_line, logo, modes_line
from ..widgets.tiles import TileRow
from .base import FullScreen

MODES = tuple(mode for mode in Mode if mode is not Mode.CHALLENGE)
_CUSTOM = "custom"
_WIDEST = 78


class MenuScreen(FullScreen):
    AUTO_FOCUS = "OptionList"
    ROOMY_FROM = 28
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "play", "Play"),
        bind("left", "step(-1)"),
        bind("right", "step(1)", "Mode"),
        bind("u", "resume", "Continue"),
        bind("a", "again", "Again"),
        bind("l", "unfinished", "Unfinished", "List the unfinished games"),
        bind("f", "friend", "Friend's code", shown=False),
        bind("i", "statistics", "Statistics", shown=False),
        bind("d", "hard", "Hard mode", shown=False),
        bind("ctrl+q", "app.leave(0)", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._chosen_mode: Mode | None = None
        self._listed_lines: object = None
        self._clicked: str | None = DEFAULT.name
        self._unfinished: Sequence[Record | MatchRecord] = ()
        self._abouts: dict[tuple[str, Mode], str] = {}
        self._shortcuts: dict[str, tuple[Line, Callable[[], None]]] = {}

    def body(self) -> ComposeResult:
        yield TileRow()
        yield ShortList()
        yield Lines(id="modes")
        yield Words(id="about")
        yield Lines(id="more")

    def on_mount(self) -> None:
        self.uncovered()

    def uncovered(self) -> None:
        self._shortcuts, self._unfinished = {}, ()
        self._abouts.clear()
        try:
            self._find_shortcuts()
        except UnreadableError as refusal:
            line = [Span(sentence(str(refusal)), "ink-error")]
            self._shortcuts["unread"] = line, self.uncovered

    graded = uncovered

    def _find_shortcuts(self) -> None:
        def offer(name: str, label: str, detail: str, action: Callable[[], None]) -> None:
            self._shortcuts[name] = [Span(f"{label}: ", "ink-strong"), Span(detail)], action

        services, settings = self.host.services, self.host.settings
        self._unfinished = services.saves.unfinished(2)
        if self._unfinished:
            offer("resume", "Continue", game_text.summary(self._unfinished[0]), self.action_resume)
        daily = replace(settings.daily_rules or DEFAULT.rules, hard=settings.hard)
        state = statistics_text.daily_state(services.statistics.dailies(daily))
        play = partial(self._start, Setup(daily, Mode.DAILY))
        offer("daily", "Today's daily", f"{game_text.title(daily)}, {state}", play)
        if mistakes := services.progress.mistakes():
            many = f"over {MOST_COUNTED} positions" * (mistakes > MOST_COUNTED)
            practise = partial(self._start, Practice(services.progress))
            offer(
                "practise", "Practise my mistakes", many or counted(mistakes, "position"), practise
            )

    @property
    def _rules(self) -> Rules:
        """Of the game that is highlighted."""
        if preset := CATALOGUE.get(self._highlighted):
            return preset.rules
        settings = self.host.settings
        last = settings.last_rules
        custom = last if last and preset_of(last).name not in CATALOGUE else None
        return settings.custom_rules or custom or DEFAULT.rules

    def _about(self) -> str:
        key = self._highlighted, self._mode
        if key not in self._abouts:
            statistics, about = self.host.services.statistics, self._mode.facts.about
            if self._mode is Mode.PUZZLE:
                about += f" Next: {statistics.next_level(self._rules)}."
            elif self._mode is Mode.DAILY:
                with suppress(UnreadableError):
                    about += (
                        f" Today: {statistics_text.daily_state(statistics.dailies(self._rules))}."
                    )
            self._abouts[key] = about
        return self._abouts[key]

    @property
    def _highlighted(self) -> str:
        option = self.query_one(OptionList).highlighted_option
        return (option and option.id) or DEFAULT.name

    @property
    def _mode(self) -> Mode:
        preset = CATALOGUE.get(self._highlighted)
        usual = preset.mode if preset else Mode.SOLO
        return self._chosen_mode or usual

    def update(self) -> None:
        (width, height), look = self.room, self.host.look
        width, settings = min(width - 2, _WIDEST), self.host.settings
        self.heading("Numbermind", "Break the code")
        spaced = height >= 2 * len(CATALOGUE) + 7 + len(self._shortcuts)
        self.query_one(TileRow).set(look, logo(look) * self.roomy, width, large=True)
        self._list_games(width, height - 3 - spaced, spaced)
        on_game = self._highlighted not in self._shortcuts
        modes = modes_line(MODES, self._mode if on_game else None, width)
        self.query_one("#modes", Lines).set_lines(centred([[]] * spaced + [modes], width))
        about = Span(self._about() if on_game else " ", "ink-muted")
        self.query_one("#about", Words).set(self.message or about)
        keys = [
            ("f", "Friend's code", "friend"),
            ("i", "Statistics", "statistics"),
            ("d", f"Hard mode {'on' if settings.hard else 'off'}", "hard"),
            ("f2", "Options", "options"),
        ]
        gap = height >= 2 * len(CATALOGUE) + 8 + len(self._shortcuts)
        more = key_spans(*keys[: 4 if width > 64 else 2])
        self.query_one("#more", Lines).set_lines(centred([[]] * gap + [more], width))

    def _list_games(self, width: int, height: int, spaced: bool) -> None:
        lines: list[tuple[str | None, Line]] = [
            (name, [Span(" "), *line]) for name, (line, _) in self._shortcuts.items()
        ]
        for name, preset in [*CATALOGUE.items(), (_CUSTOM, None)]:
            lines += [(None, [])] * (spaced and bool(lines))
            lines.append((name, game_line(self.host.look, preset, width, closed=not spaced)))
        options, chosen = self.query_one(OptionList), self._highlighted
        if (lines, width, height) != self._listed_lines:
            self._listed_lines = lines, width, height
            options.styles.max_height = height
            options.styles.margin = int(spaced), 0, 0, 0
            options.set_options(Option(content(line), name, not name) for name, line in lines)
            names = [name for name, _ in lines]
            options.highlighted = names.index(chosen if chosen in names else DEFAULT.name)

    def label(self, action: str) -> str | None:
        rules, mode = (settings := self.host.settings).last_rules, settings.last_seat
        if action == "again" and rules and mode:
            return f"Again: {game_text.title(rules)}, {mode.facts.title.lower()}"
        return None

    def offers(self, action: str) -> bool:
        settings = self.host.settings
        offered = {
            "resume": "resume" in self._shortcuts,
            "unfinished": "resume" in self._shortcuts and len(self._unfinished) > 1,
            "again": settings.last_rules and settings.last_seat in MODES,
            "back": False,
        }
        return bool(offered.get(action, True))

    def on_option_list_option_highlighted(self) -> None:
        self.show()

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        """A first click chooses a game, so that its mode can be chosen. A second plays it."""
        if selected.option_id in (self._clicked, *self._shortcuts):
            self.act(self.action_play)
        self._clicked = selected.option_id

    def action_step(self, by: int) -> None:
        self._chosen_mode = MODES[(MODES.index(self._mode) + by) % len(MODES)]

    def action_mode(self, mode: str) -> None:
        if self._mode == mode:
            self.action_play()
        self._chosen_mode = Mode(mode)

    def action_play(self) -> None:
        name = self._highlighted
        if name in self._shortcuts:
            self._shortcuts[name][1]()
        elif name in CATALOGUE:
            self._set_up(CATALOGUE[name].rules, self._mode)
        else:
            from ..dialogs.custom_rules import CustomRulesDialog

            self.ask(CustomRulesDialog(self._rules), self._customised)

    def _customised(self, rules: Rules) -> None:
        self.host.preferences.remember(custom_rules=rules)
        self._abouts.clear()
        self._set_up(rules, self._mode)

    def _set_up(self, rules: Rules, mode: Mode) -> None:
        rules = replace(rules, hard=self.host.settings.hard)
        if mode is Mode.MATCH:
            from ..dialogs.match import MatchDialog

            self.ask(MatchDialog(rules, self.host.settings.names), self._start)
        elif mode is Mode.DAILY:
            from ..dialogs.daily import DailyDialog

            self.ask(DailyDialog(rules, self.host.services.today), self._start)
        elif mode is Mode.PUZZLE:
            from ..dialogs.puzzle import puzzle_dialog

            self.ask(
                puzzle_dialog(rules, self.host.services.statistics.next_level(rules)), self._start
            )
        else:
            self._start(Setup(rules, mode))

    def _start(self, start: Start) -> None:
        self.go(Play(GameRunner(self.host.services, start), "alone"))

    def action_resume(self) -> None:
        self._start(self._unfinished[0])

    def action_again(self) -> None:
        settings = self.host.settings
        assert settings.last_rules and settings.last_seat
        self._set_up(settings.last_rules, settings.last_seat)

    def action_unfinished(self) -> None:
        from ..dialogs.choice import Choice, ChoiceDialog

        unfinished = self.host.services.saves.unfinished()
        choices = [Choice(game_text.summary(record), record) for record in unfinished]
        if choices:
            self.ask(ChoiceDialog("Unfinished games", choices), self._start)

    def action_friend(self) -> None:
        from ..dialogs.challenge import ChallengeDialog

        self.ask(ChallengeDialog(), self._start)

    def action_statistics(self) -> None:
        self.go(Statistics())

    def action_hard(self) -> None:
        self.host.preferences.remember(hard=not self.host.settings.hard)
        self.uncovered()
        if self.host.settings.hard:
            self.message = Span("Hard mode: every guess must fit all earlier clues.", "ink-accent")
