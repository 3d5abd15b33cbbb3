"""What each role looks like, in every theme and on every kind of terminal."""

from functools import cache
from typing import Literal, NamedTuple

from rich.style import Style

Depth = Literal["full", "16", "none"]


class Look(NamedTuple):
    depth: Depth = "full"
    unicode: bool = True
    light: bool = False
    colour_blind: bool = False

    @property
    def shapes(self) -> bool:
        """Must brackets say what colour alone would?"""
        return self.depth != "full" or self.colour_blind

    @property
    def solid(self) -> bool:
        """Can large tiles be filled, rather than outlined?"""
        return self.depth == "full" and self.unicode


# Role: on dark, on light.
_PAGE = "#1c1d21", "#f1f0ee"
_INKS = {
    "text": ("#e4e4e4", "#202124"),
    "muted": ("#a0a3ab", "#585a60"),
    "faint": ("#65676e", "#94959a"),
    "accent": ("#6cc4ff", "#005faf"),
    "error": ("#ff8f87", "#af1f1f"),
    "good": ("#6fd68c", "#0a5f2c"),
}
_TILES = {
    "placed": ("#4fc26e", "#56c274"),
    "misplaced": ("#eccb4f", "#f2cb45"),
    "absent": ("#3a3b41", "#cfcfd2"),
    "entry": ("#53555d", "#ffffff"),
    "empty": ("#26272c", "#e4e3e1"),
    "cursor": ("#6cc4ff", "#005faf"),
    "surplus": ("#ff8f87", "#af1f1f"),
    "plate": ("#767676", "#767676"),
}
_PEGS = "ffffff b4b6bc ff922b d62828 37b24d 1c5fd6 ffe14d 000000 7b3fc4 3bd6e0 f25fd0 c9a274"

# Okabe and Ito's Color Universal Design palette, with lighter and darker shades to make 12.
_SAFE_TILES = {"placed": "#0072b2", "misplaced": "#e69f00"}
_SAFE_PEGS = "ffffff b4b6bc e69f00 a83c00 009e73 0060a0 f0e442 000000 4b2a85 8fd0f7 cc79a7 e8cfa8"

# Sixteen colours are the terminal's own, so the page is too.
_NAMED = {
    "accent": "cyan",
    "error": "bold bright_red",
    "good": "bold green",
    "placed": "black on green",
    "misplaced": "black on bright_yellow",
    "cursor": "black on cyan",
    "surplus": "bright_white on red",
    "plate": "black on white",
    "plate-white": "black on white",
}
_NAMED_LIGHT = {"accent": "blue", "error": "bold red"}
_NAMED_SAFE = {"placed": "bright_white on blue"}
_NAMED_PEGS = (
    "black on bright_white, black on white, black on yellow, bright_white on red, "
    "black on green, bright_white on blue, black on bright_yellow, bright_white on black, "
    "bright_white on magenta, black on cyan, black on bright_magenta, yellow on black"
)
_PLAIN = {
    "strong": "bold",
    "title": "bold",
    "accent": "bold",
    "error": "bold",
    "good": "bold",
    "faint": "dim",
    "empty": "dim",
    "placed": "bold",
    "entry": "bold",
    "cursor": "reverse",
    "socket": "reverse",
    "surplus": "reverse",
}


def peg(colour: int) -> str:
    return f"peg{colour}"


def rim(role: str, *, lower: bool = False) -> str:
    """The role that draws a tile's colour on the page, for its half-height edges."""
    return f"{'lower' if lower else 'upper'}-{role}"


def contrast(one: str, other: str) -> float:
    """The ratio that WCAG 2 defines, for two `#rrggbb` colours."""

    def luminance(colour: str) -> float:
        channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def melts(look: Look, role: str) -> bool:
    """Is this the black peg on a dark page, or the white one on a light page?"""
    return look.depth == "full" and role == peg(0 if look.light else 7)


@cache
def styles(look: Look) -> dict[str, Style]:
    """A role that is missing is drawn as plain text."""
    if look.depth == "full":
        return _full_colour(look)
    named = dict(_PLAIN)
    if look.depth == "16":
        named |= _NAMED | (_NAMED_LIGHT if look.light else {})
        named |= _NAMED_SAFE if look.colour_blind else {}
        named |= {peg(colour): style for colour, style in enumerate(_NAMED_PEGS.split(", "))}
        named["title"] = named["socket"] = f"bold {named['accent']}"
    return {"text": Style()} | {role: Style.parse(style) for role, style in named.items()}


def _full_colour(look: Look) -> dict[str, Style]:
    page = _PAGE[look.light]
    found = {role: Style(color=ink[look.light], bgcolor=page) for role, ink in _INKS.items()}
    bold = Style(bold=True)
    found |= {"strong": found["text"] + bold, "title": found["accent"] + bold}
    found["good"] += bold
    tiles = {role: fill[look.light] for role, fill in _TILES.items()}
    pegs = _SAFE_PEGS if look.colour_blind else _PEGS
    tiles |= {peg(colour): f"#{fill}" for colour, fill in enumerate(pegs.split())}
    tiles["socket"] = tiles["empty"]
    tiles["bar"] = _INKS["accent"][look.light]
    if look.colour_blind:  # Blue now means placed, so the cursor gives it up.
        tiles |= _SAFE_TILES | {"cursor": _INKS["text"][look.light]}
    for role, fill in tiles.items():
        ink = max("#000000", "#ffffff", key=lambda ink: contrast(ink, fill))
        found[role] = Style(color=ink, bgcolor=fill, bold=True)
        found[rim(role)] = Style(color=fill, bgcolor=page)
        found[rim(role, lower=True)] = Style(color=page, bgcolor=fill)
    found["empty"] = Style(color=_INKS["muted"][look.light], bgcolor=tiles["empty"])
    found["socket"] += Style(color=_INKS["accent"][look.light])
    found["plate"] = Style(color="#000000", bgcolor=tiles["plate"])
    found["plate-white"] = Style(color="#ffffff", bgcolor=tiles["plate"], bold=True)
    return found
