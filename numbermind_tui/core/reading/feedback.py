"""The one parser for answers as people write them. Labels decide, never order."""

import re
from collections import Counter

from ..errors import CodeError
from ..knowledge.reasons import peg_words
from ..rules import Rules
from ..scoring import ABSENT, MISPLACED, PLACED, Clue, Feedback, Marks, Pegs, check_feedback, tidied
from ..text import quoted, tidy

MARK_SIGNS = {
    sign: mark
    for mark, signs in {PLACED: "g🟩🟧●", MISPLACED: "y🟨🟦○", ABSENT: "-._xb⬜⬛·"}.items()
    for sign in signs
}
_SHAPES = {"[": PLACED, "(": MISPLACED, "": ABSENT}

_NOTHING = ("0", "none", "nothing")
_LABELS = {
    label: role
    for role, labels in {
        PLACED: "black red r bull a strike s placed + ● ⚫ * g",
        MISPLACED: "white w cow c ball misplaced - ○ ⚪ o y",
    }.items()
    for label in labels.split()
}
_HOLES = "·.➖"
_NOTATIONS = ("brw", "bc", "+-", "●○", "⚫⚪", "*o", "gy-")
_SIGNS = "".join(_NOTATIONS) + _HOLES
_WORDS = "|".join(
    sorted({w for w in (*_LABELS, "b") if w.isalpha()} - set("gyo"), key=len, reverse=True)
)
_TOKEN = re.compile(rf"(?:and|pegs?|[ ,/;:=&])|(\d+)|({_WORDS})(?:(?<=[a-z]{{3}})s)?|([+-])")


def parse_feedback(rules: Rules, text: str) -> Feedback:
    """Raises `CodeError`, which names both readings of what is ambiguous."""
    text = tidy(text).lower().replace("\ufe0f", "")  # Chats add this to their squares.
    feedback = _marks(rules, text) if rules.feedback == "marks" else _pegs(rules, text)
    check_feedback(rules, feedback)
    return feedback


def parse_clue(rules: Rules, text: str) -> Clue:
    """Read `GUESS:FEEDBACK`."""
    guess, colon, feedback = tidy(text).partition(":")
    if not colon:
        raise CodeError("a clue is written GUESS:FEEDBACK")
    return tidied(Clue(rules.parse(guess), parse_feedback(rules, feedback)))


def parse_mark(sign: str) -> str:
    if sign.lower() not in MARK_SIGNS:
        raise CodeError(f"{quoted(sign)} is not a mark: g placed, y misplaced, - absent")
    return MARK_SIGNS[sign.lower()]


def _marks(rules: Rules, text: str) -> Marks:
    if text in _NOTHING:
        return Marks(ABSENT * rules.length)
    symbol = f"[{rules.in_play.letters.lower()}]"
    if re.fullmatch(rf"(?: *(?:\[{symbol}\]|\({symbol}\)|{symbol}\b))+", text) and (
        "[" in text or "(" in text
    ):
        # A row as the board draws it without colour.
        return Marks("".join(_SHAPES[bracket] for bracket in re.findall(r"([\[(]?)\w", text)))
    if text.startswith(":::") or (re.fullmatch(r"[\d -]+", text) and "-" in text.strip("- ")):
        raise CodeError("the dashed line leaves out what is badly placed: write g, y or - for each")
    return Marks("".join(parse_mark(sign) for sign in text if sign not in " ,"))


def _pegs(rules: Rules, text: str) -> Pegs:
    if spoken := re.fullmatch(r"(.+?),? *(\d+) absent\.?", text):
        pegs = _pegs(rules, spoken[1])
        if (places := pegs.placed + pegs.misplaced + int(spoken[2])) != rules.length:
            raise CodeError(f"that answers for {places} places, and there are {rules.length}")
        return pegs
    signs = text.replace(" ", "").replace(",", "")
    if text in _NOTHING:
        return Pegs(0, 0)
    if signs and all(sign in _SIGNS for sign in signs) and signs not in ("cow", "cows"):
        return _drawn(rules, text, signs)
    if text == "10" and rules.length == 10:
        raise _ambiguous(rules, text, Pegs(1, 0), Pegs(10, 0))
    if bare := re.fullmatch(r"(\d)(\d)|(\d+) *[ ,/-] *(\d+)", text):
        return Pegs(*(int(number) for number in bare.groups() if number))
    if re.fullmatch(r"\d", text):
        raise _ambiguous(rules, text, Pegs(int(text), 0), Pegs(0, int(text)))
    return _labelled(rules, text, _pairs(rules, text))


def _drawn(rules: Rules, text: str, signs: str) -> Pegs:
    """One sign for each peg."""
    if signs == "-" * rules.length:  # A shared grid writes an empty row like this.
        raise _ambiguous(rules, text, Pegs(0, rules.length), Pegs(0, 0))
    if not any(set(signs) <= set(notation + _HOLES) for notation in _NOTATIONS):
        dashes, others = signs.count("-"), signs.replace("-", "")
        if dashes and set(others) <= set("br●⚫*"):
            raise _ambiguous(rules, text, Pegs(len(others), 0), Pegs(len(others), dashes))
        raise CodeError(f"{quoted(text)} mixes two notations: write 1b2w, or bww, or +--")
    holes = _HOLES + "-" * bool({"g", "y"} & set(signs))
    pegs = Counter(sign for sign in signs if sign not in holes)
    return _labelled(rules, text, [(label, number) for label, number in pegs.items()])


def _pairs(rules: Rules, text: str) -> list[tuple[str, int]]:
    """Each number with its label, which is "" if it has none."""
    tokens: list[str] = []
    at = 0
    while at < len(text) and (found := _TOKEN.match(text, at)):
        tokens += filter(None, found.groups())
        at = found.end()
    shape = "".join("n" if token.isdigit() else "l" for token in tokens)
    if at < len(text) or shape not in ("nl", "ln", "nlnl", "lnln", "nln", "nnl"):
        example = peg_words(rules, Pegs(1, 2))
        raise CodeError(f"{quoted(text)} is not an answer: write 1b2w or 1 2 for {example}")
    labels = [token for token in tokens if not token.isdigit()]
    if shape[0] == "n" and {"+", "-"} & set(labels) and len(shape) == 3:
        raise CodeError(f"{quoted(text)} is not an answer: give both numbers a sign, as in +1 -2")
    labels = {"nln": [*labels, ""], "nnl": ["", *labels]}.get(shape, labels)
    return list(zip(labels, (int(token) for token in tokens if token.isdigit()), strict=True))


def _labelled(rules: Rules, text: str, pairs: list[tuple[str, int]]) -> Pegs:
    labels = {label for label, _ in pairs}
    if labels == {"b"} and len(pairs) == 1 and pairs[0][1] and not rules.in_play.coloured:
        # Bulls, or the B of 1A2B?
        raise _ambiguous(rules, text, Pegs(pairs[0][1], 0), Pegs(0, pairs[0][1]))
    roles = _LABELS | {"b": MISPLACED if labels & {"a", "s", "strike"} else PLACED}
    if pairs and pairs[0][0] == "" and roles[pairs[1][0]] == PLACED:
        first, second = (number for _, number in pairs)
        raise _ambiguous(rules, text, Pegs(first, second), Pegs(second, first))
    totals: dict[str, int] = {}
    for label, number in sorted(pairs, reverse=True):
        role = roles[label] if label else MISPLACED if PLACED in totals else PLACED
        if role in totals:
            both = "placed" if role == PLACED else "misplaced"
            raise CodeError(f"{quoted(text)} counts the {both} pegs twice")
        totals[role] = number
    return Pegs(totals.get(PLACED, 0), totals.get(MISPLACED, 0))


def _ambiguous(rules: Rules, text: str, one: Pegs, other: Pegs) -> CodeError:
    readings = (f"{peg_words(rules, pegs)} ({pegs})" for pegs in (one, other))
    return CodeError(f"{quoted(text)} could mean {' or '.join(readings)}: write one of those")
