from itertools import product

import pytest
from rich.color import ColorSystem
from rich.terminal_theme import TerminalTheme
from textual.style import Style

from numbermind_tui.core.alphabet import KNOWN
from numbermind_tui.tui.themes import Look, contrast, theme_for

# xterm's defaults: on 16 colours the shades are the terminal's, and so cannot be promised.
XTERM = TerminalTheme(
    (0, 0, 0),
    (229, 229, 229),
    [(205 * r, 205 * g, 205 * b) for b, g, r in product((0, 1), repeat=3)],
    [(255 * r, 255 * g, 255 * b) for b, g, r in product((0, 1), repeat=3)],
)
DEPTHS = [
    ("full", ColorSystem.TRUECOLOR),
    ("full", ColorSystem.EIGHT_BIT),
    ("16", ColorSystem.STANDARD),
]
THEMES = list(product((False, True), repeat=2))


def shades(look, system):
    """The letter and the fill of each style whose two colours are ours to choose."""
    theme, found = theme_for(look), {}
    for name, definition in theme.variables.items():
        if name.startswith(("ink-", "tile-")):
            page = f"on {theme.background} " * (look.depth == "full" and " on " not in definition)
            style = Style.parse(f"{definition} {page}").rich_style
            if style.color and style.bgcolor:
                colours = style.color, style.bgcolor
                found[name] = tuple(c.downgrade(system).get_truecolor(XTERM).hex for c in colours)
    return found


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize(("depth", "system"), DEPTHS)
@pytest.mark.parametrize(("light", "colour_blind"), THEMES)
def test_all_text_has_a_contrast_of_4_5(depth, system, light, colour_blind):
    known = shades(Look(depth, True, light, colour_blind), system)
    # What is ruled out is faint on purpose, and so is the sign on a peg that fills its tile.
    faint = ("ink-faint", "tile-out", "tile-black-disc", "tile-white-disc")
    faint += ("ink-dimmed", "tile-dimmed")
    ratios = {k: contrast(*pair) for k, pair in known.items() if k not in faint}
    assert len(ratios) >= 18
    assert {name: ratio for name, ratio in ratios.items() if ratio < 4.5} == {}


@pytest.mark.parametrize(("depth", "system"), DEPTHS)
@pytest.mark.parametrize(("light", "colour_blind"), THEMES)
def test_no_two_pegs_look_alike(depth, system, light, colour_blind):
    known = shades(Look(depth, True, light, colour_blind), system)
    assert len({known[f"tile-{colour}"] for colour in KNOWN["colours"]}) == len(KNOWN["colours"])
