"""Turning keys, pastes and clicks into a code, or into an answer."""

from ..core.alphabet import Code
from ..core.errors import CodeError
from ..core.reading.feedback import parse_feedback, parse_mark
from ..core.rules import Rules
from ..core.scoring import ABSENT, MISPLACED, PLACED, Feedback, Marks
from ..core.text import SEPARATORS, counted, printable, tidy
from .row import Row
from .terminal.keys import Keyboard

MARKS = PLACED + MISPLACED + ABSENT
EDITING_KEYS = ("left", "right", "home", "end", "backspace", "delete", "ctrl+u")
_LONGEST_ANSWER = 30


class RowEntry:
    """A refusal is raised, and leaves the row as it was."""

    def __init__(self, length: int, symbols: int, noun: str) -> None:
        self.row = Row.empty(length)
        self._symbols, self._noun = symbols, noun

    def edit(self, key: str) -> None:
        self.row = self.row.edit(key)

    def place(self, symbol: int) -> None:
        self.row = self.row.type(symbol)

    def cycle(self, place: int) -> None:
        self.row = self.row.cycle(place, self._symbols)

    @property
    def warning(self) -> str | None:
        if not self.row.surplus:
            return None
        return f"too many {self._noun}s, need {len(self.row.cells)}: edit the row before Enter"

    def whole(self) -> Code:
        if not self.row.ready:
            short = f"{counted(len(self.row.filled), self._noun)}, need {len(self.row.cells)}"
            raise CodeError(self.warning or short)
        return self.row.filled


class CodeEntry(RowEntry):
    def __init__(self, rules: Rules, keyboard: Keyboard, *, secret: bool = False) -> None:
        super().__init__(rules.length, rules.symbols, rules.noun)
        self._rules, self._keyboard, self._secret = rules, keyboard, secret

    def type(self, character: str) -> None:
        character = tidy(self._keyboard.meaning(character))
        if character not in SEPARATORS:  # White space tidies to "", which is in any text.
            self.place(self._rules.in_play.symbol(character, secret=self._secret))

    def paste(self, text: str) -> None:
        self.row = Row(self._rules.parse(text, secret=self._secret), self._rules.length)

    def code(self) -> Code:
        code = self.whole()
        self._rules.check(code, secret=self._secret)
        return code


class MarksEntry(RowEntry):
    """A mark for each place."""

    def __init__(self, rules: Rules, shown: Feedback | None = None) -> None:
        super().__init__(rules.length, len(MARKS), "mark")
        self._rules = rules
        if shown:
            self.row = Row(tuple(map(MARKS.index, str(shown))))

    @property
    def begun(self) -> bool:
        return bool(self.row.filled)

    def type(self, character: str) -> None:
        if (character := tidy(character)) not in ",\ufe0f":
            self.place(MARKS.index(parse_mark(character)))

    def paste(self, text: str) -> None:
        self.row = MarksEntry(self._rules, parse_feedback(self._rules, text)).row

    def feedback(self) -> Feedback:
        return Marks("".join(MARKS[cell] for cell in self.whole()))


class PegsEntry:
    """Free text, so that its labels can decide what it means."""

    warning = None

    def __init__(self, rules: Rules, shown: Feedback | None = None) -> None:
        self._rules = rules
        self.text = str(shown or "")
        self._replace = bool(shown)
        """An answer that was not typed here gives way to the first key."""

    @property
    def begun(self) -> bool:
        return bool(self.text)

    def type(self, character: str) -> None:
        text = ("" if self._replace else self.text) + printable(character)
        if len(text) > _LONGEST_ANSWER:
            raise CodeError(f"an answer has at most {_LONGEST_ANSWER} characters")
        self.text, self._replace = text, False

    def place(self, sign: int) -> None:
        """A click adds a black peg or a white one, or says that there are none."""
        self._replace |= sign == 2 or bool(self.text.strip("●○"))
        self.type("●○0"[sign])

    def edit(self, key: str) -> None:
        if key in ("backspace", "delete", "ctrl+u"):
            self.text, self._replace = self.text[:-1] * (key != "ctrl+u"), False

    def paste(self, text: str) -> None:
        self.text, self._replace = str(parse_feedback(self._rules, text)), True

    def feedback(self) -> Feedback:
        if not self.text.strip():
            raise CodeError("type the answer first: 0 if there are no pegs")
        return parse_feedback(self._rules, self.text)


def answer_entry(rules: Rules, shown: Feedback | None = None) -> MarksEntry | PegsEntry:
    return (MarksEntry if rules.feedback == "marks" else PegsEntry)(rules, shown)
