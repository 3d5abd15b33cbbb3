"""Input, as the screens see it."""

from typing import NamedTuple


class Key(NamedTuple):
    """`name` is the character itself for a key that types one, else Textual's name."""

    name: str

    @property
    def types(self) -> bool:
        return len(self.name) == 1


class Paste(NamedTuple):
    text: str


class Click(NamedTuple):
    x: int
    y: int
    right: bool = False


Input = Key | Paste | Click

_ALIASES = {
    "ctrl+j": "enter",
    "ctrl+m": "enter",
    "ctrl+h": "backspace",
    "shift+backspace": "backspace",
    "shift+enter": "enter",
    "f1": "?",
    "space": " ",
    "decimal": ".",
    "separator": ",",
    "subtract": "-",
    "add": "+",
}
_TOP_ROW = dict(zip("&é\"'(-è_çà", "1234567890", strict=True))
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


def key_for(name: str, character: str | None) -> Key | None:
    """None for Shift and its kind, which some terminals report on their own."""
    if name.endswith(_MODIFIERS):
        return None
    if character and character >= " " and character != "\x7f" and "ctrl+" not in name:
        return Key(character)
    return Key(_ALIASES.get(name, name))


class Keyboard:
    """The unshifted French top row, which types digits only once it has shown itself."""

    NOTICE = "French keyboard: the top row types 1 to 0, - and _ included."

    def __init__(self) -> None:
        self.french = False

    def meaning(self, character: str) -> str:
        # `-` is a separator on every other keyboard, and `_` a mistake.
        self.french |= character in _TOP_ROW and character not in "-_"
        return _TOP_ROW.get(character, character) if self.french else character
