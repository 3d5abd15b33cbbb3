"""Random keys, clicks, pastes and resizes: `python -m tests.tui.monkey EVENTS SEED`."""

import asyncio
import gc
import os
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from numbermind_tui.tui.screens.answering import AnsweringScreen
from numbermind_tui.tui.screens.playing import PlayingScreen
from numbermind_tui.tui.screens.secret import SecretScreen
from numbermind_tui.tui.screens.watching import WatchingScreen
from rich.cells import cell_len
from textual import events

from numbermind_tui import solver
from numbermind_tui.core.modes import Mode
from numbermind_tui.core.secrets.numbering import random_secret
from numbermind_tui.play.session.setup import Setup
from numbermind_tui.tui.screens.base import FullScreen
from tests.helpers import CLASSIC, open_services, sit
from tests.tui.player import playing
from tests.tui.scenes import SCENES

NAMED = "enter enter enter up down down left right right home end tab backspace delete space"
NAMED += " pageup pagedown ctrl+u ctrl+j shift+tab alt+b"
RARE = ["?", "f1", "f2", "ctrl+p", "ctrl+g", "ctrl+g", "ctrl+g", "ctrl+n"]
CHARACTERS = "0123456789wsorgbykpcmthnaxvefuliljdz-+&é[/\\٣花\ufffd"
PASTES = [
    *("", "68456231", "rgbyk", "1b2w", "yygygy--", "[/x]", "\x1b[2J", "9" * 2000, "花\u0301\n"),
    *("2026-01-02", "1JEQ-ZJ58-4FPC-QHZR", "red,pink,brown,blue"),
]
SIZES = [
    *((80, 24), (80, 24), (120, 35), (140, 45), (40, 12), (39, 11)),
    *((60, 18), (100, 30), (200, 13), (41, 60), (80, 14)),
]
# Luck alone would take long to reach them all.
WAYS_IN = {
    "MenuScreen": "<down>",
    "SecretScreen": SCENES["secret"],
    "GuessingScreen": SCENES["step"],
    "WatchingScreen": SCENES["watching"],
    "AnsweringScreen": SCENES["answering"],
    "ResultsScreen": SCENES["results"],
    "ReviewScreen": SCENES["review"],
    "StepsScreen": SCENES["solution"],
    "GradeScreen": SCENES["practice"],
    "ScoreboardScreen": "",
    "GamesScreen": "i",
    "DailyScreen": SCENES["calendar"],
    "PlayersScreen": SCENES["players"],
    "HistoryScreen": SCENES["history"],
    "HelpScreen": "?",
    "MakingScreen": SCENES["no_puzzle"],
    "CustomRulesDialog": SCENES["custom"],
    "OptionsDialog": SCENES["options"],
    "MatchDialog": SCENES["match"],
    "DailyDialog": SCENES["daily"],
    "ChallengeDialog": SCENES["challenge"],
    "NamesDialog": SCENES["names"],
    "ChoiceDialog": SCENES["level"],
    "ConfirmDialog": SCENES["confirm"],
    "CopiedDialog": SCENES["copied"],
    "CommandsDialog": SCENES["palette"],
}


class Monkey:
    def __init__(self, player, seed):
        self.player, self.random, self.seen = player, Random(seed), Counter()
        self._lines = []
        player.app.action_leave = lambda status: None

    async def step(self):
        """A few events at once, and then a look at the screen."""
        player, top = self.player, self._showing()[-1]
        active = top.active if isinstance(top, PlayingScreen) else None
        clues = active and active.game.clues
        count = self.random.choice([1, 1, 4, 8, 16])
        self.seen[type(player.screen).__name__] += count
        if self.random.random() < 0.02:
            await player.resize(*self.random.choice(SIZES))
            count -= 1
        guesses = sum(self._post() for _ in range(count))
        await player.settle()
        if active:
            now = active.game.clues
            assert now == clues or guesses, "tries changed without a guess"
            assert len(now) <= len(clues) + guesses, "one event spent two tries"
            refused = count == 1 and top.message and "error" in top.message.style
            assert not (refused and len(now) > len(clues)), "a refusal cost a try"
        frame = player.frame
        self._lines = lines = ["".join(segment.text for segment in line) for line in frame]
        assert {cell_len(line) for line in lines} == {player.app.size.width}, "\n".join(lines)
        assert all(line.isprintable() for line in lines)
        self._check_secret(frame)

    def _showing(self):
        return [screen for screen in self.player.app.screen_stack if isinstance(screen, FullScreen)]

    def _post(self):
        """Returns whether the event was one that can play a guess."""
        player, random, roll = self.player, self.random, self.random.random()
        if roll < 0.01:
            player.post_mouse(random.choice([events.MouseScrollUp, events.MouseScrollDown]), 9, 5)
        elif roll < 0.2:
            text = random.choice(PASTES) if roll < 0.04 else self._something_useful()
            player.app.post_message(events.Paste(text))
        elif roll < 0.25:
            player.post_click(*self._target(), button=random.choice([1] * 19 + [3]))
            return True
        else:
            key = self._key()
            player.post(f"<{key}>" if len(key) > 1 else key)
            return key in ("enter", "ctrl+j", "space")
        return False

    def _key(self):
        """The keys that lead away from the games are rare, or little else would be tried."""
        random, screen = self.random, self.player.screen
        aside = len(self.player.app.screen_stack) > 1 and not isinstance(screen, PlayingScreen)
        if random.random() < 0.004:
            return random.choice(RARE)
        if random.random() < (0.05 if aside else 0.008):
            return "escape"
        own = [key for key, active in screen.active_bindings.items() if active.binding.description]
        own = [key for key in own if not re.search(r"\+|_|f\d|escape", key)]
        return random.choice(random.choice([NAMED.split(), CHARACTERS, own or ["escape"]]))

    def _something_useful(self):
        """Blind luck would never finish a game."""
        screen = self.player.screen
        if not hasattr(screen, "runner"):
            return self.random.choice(PASTES)
        rules = screen.runner.rules
        if isinstance(screen, AnsweringScreen) and self.random.random() < 0.8:
            marks = "".join(self.random.choices("gy--", k=rules.length))
            return marks if rules.feedback == "marks" else f"{marks.count('g')}b{marks.count('y')}w"
        secret = isinstance(screen, PlayingScreen) and screen.active.game.secret
        lucky = secret and self.random.random() < 0.3
        return rules.format(secret if lucky else random_secret(rules, self.random))

    def _target(self):
        width, height = self.player.app.size
        for _ in range(self.random.choice([1, 40])):
            x, y = self.random.randrange(width), self.random.randrange(height)
            if y < len(self._lines) and self._lines[y][x : x + 1].strip():
                break
        return x, y

    def _check_secret(self, frame):
        """The secret is unseen if the screen draws the same without it."""
        screen = self._showing()[-1]
        if isinstance(screen, SecretScreen) and not screen.peeking:
            holder, name, row = screen.entry, "row", screen.entry.row
            other = replace(row, cells=tuple(cell if cell is None else 0 for cell in row.cells))
        elif isinstance(screen, PlayingScreen):
            holder, name, record = screen.active, "record", screen.active.record
            # With no secret at all, a watched game would be one that the player answers.
            watched = isinstance(screen, WatchingScreen)
            secret = solver.example(screen.rules, record.game.clues) if watched else None
            other = record._replace(game=replace(record.game, secret=secret))
        else:
            return
        real = getattr(holder, name)
        setattr(holder, name, other)
        screen.update()
        without = self.player.frame
        setattr(holder, name, real)
        screen.update()
        assert frame == without


async def let_loose(services, count, seed, keys=""):
    """Returns how many events each screen got. It starts where luck seldom leads."""
    sit(services, "WSOR", "BBBB", "BBBB", "WSRO", "WSOR", rules=CLASSIC)
    services.progress.next_to_grade().now()
    match = services.new_match(Setup(CLASSIC, Mode.MATCH, rounds=1, names=("[/x]", "花子")))
    for _ in range(2):
        services.start_turn(match, CLASSIC.parse("WSOR")).give_up()
        match = services.end_turn(match)
    async with playing(services, None if keys else match) as player:
        await player.press(keys)
        monkey = Monkey(player, seed)
        while monkey.seen.total() < count:
            await monkey.step()
        return monkey.seen


if __name__ == "__main__":
    os.environ.update(COLORTERM="truecolor", TERM="xterm-256color", TEXTUAL_ANIMATIONS="none")
    gc.set_threshold(50_000)
    count, seed = map(int, sys.argv[1:])
    seen = Counter()
    for screen, keys in WAYS_IN.items():
        with TemporaryDirectory() as folder:
            share, services = -(-count // len(WAYS_IN)), open_services(Path(folder))
            seen += asyncio.run(let_loose(services, share, f"{screen}{seed}", keys))
        print(f"{seen.total():,} events", flush=True)
    print(dict(seen))
