"""The lines of the menu."""

from collections.abc import Sequence

from ...core.modes import Mode
from ...core.presets import Preset
from ...core.scoring import Clue, score
from ...play.text import game_text
from ..themes import Look
from .lines import Line, Span, padded, width_of
from .tiles import SMALL, TIGHT, Tile, clue_tiles, mark_tile, tile_lines

_NAMES, _SAMPLES, _SAMPLE_PLACES = 23, 21, 5


def logo(look: Look) -> list[Tile]:
    pairs = zip("NUMBERMIND", "g-y--ygggg", strict=True)
    return [mark_tile(look, letter, mark)._replace(edges="  ") for letter, mark in pairs]


def game_line(look: Look, preset: Preset | None, width: int, *, closed: bool) -> Line:
    """A name, a sample row and the rules, as far as they fit. None is the custom game."""
    line = padded([Span(f" {preset.title if preset else 'Custom rules'}", "ink-strong")], _NAMES)
    if not preset:
        return [*line, Span("Your own board, or one from a box", "ink-muted")][: 2 + (width > 60)]
    rules = preset.rules
    guess = tuple((rules.symbols - 1 - n) % rules.symbols for n in range(rules.length))
    secret = (guess[0], guess[2], guess[0], *guess[3:])
    tiles = clue_tiles(look, rules, Clue(guess, score(rules, secret, guess)))[:_SAMPLE_PLACES]
    if width < _NAMES + _SAMPLES:
        return [*line, *tile_lines(look, tiles, TIGHT, closed=closed)[0]]
    line += padded(tile_lines(look, tiles, SMALL, closed=closed)[0], _SAMPLES)
    about = Span(game_text.shape(rules) + game_text.limits(rules), "ink-muted")
    return [*line, about] if width_of([*line, about]) <= width else line


def modes_line(modes: Sequence[Mode], chosen: Mode | None, width: int) -> Line:
    """All of them in a line of words, or just the chosen one between arrows."""
    line = [
        Span(
            f" {mode.facts.title} ",
            "tile-cursor" if mode is chosen else "ink-text" if chosen else "ink-faint",
            f"mode('{mode}')" if chosen else "",
        )
        for mode in modes
    ]
    if width_of(line) + 4 > width:
        line = [span for span in line if span.style == "tile-cursor"]
    return [Span("‹ ", "ink-muted", "step(-1)"), *line, Span(" ›", "ink-muted", "step(1)")]
