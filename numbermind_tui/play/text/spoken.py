"""The board in words, for a screen reader. Symbols stand apart, or 1234 is read as a thousand."""

from collections.abc import Iterable, Sequence

from ...core.knowledge.notes import Notes
from ...core.knowledge.reasons import surplus
from ...core.rules import Rules
from ...core.scoring import MISPLACED, PLACED, Clue, Marks, matched_copies
from ...core.text import counted, listed


def row(rules: Rules, clue: Clue) -> str:
    names = map(rules.name, clue.guess)
    return f"{(', ' if rules.in_play.coloured else ' ').join(names)}. {answer(rules, clue)}"


def answer(rules: Rules, clue: Clue) -> str:
    guess, feedback = clue
    if not isinstance(feedback, Marks):
        absent = rules.length - feedback.placed - feedback.misplaced
        return f"{feedback.placed} placed, {feedback.misplaced} misplaced, {absent} absent."
    marked = list(enumerate(zip(guess, feedback.marks, strict=True), 1))
    placed, misplaced = (
        [f"{rules.name(symbol)} at {place}" for place, (symbol, mark) in marked if mark == wanted]
        for wanted in (PLACED, MISPLACED)
    )
    matched = matched_copies(guess, feedback)
    missing = [rules.name(symbol) for symbol in dict.fromkeys(guess) if not matched[symbol]]
    groups = _groups(Placed=placed, Misplaced=misplaced, Absent=missing)
    return " ".join([*groups, *(f"{line}." for line in surplus(rules, guess, feedback))])


def summary(rules: Rules, notes: Notes, clues: Sequence[Clue]) -> list[str]:
    """Places settled, symbols still to place, symbols out, and those not yet tried."""
    pins, places = dict(sorted(notes.pinned)), range(rules.length)
    tried = {symbol for clue in clues for symbol in clue.guess}
    to_place, barred, out, untried = [], [], [], []
    for symbol in range(rules.symbols):
        name, (least, most) = rules.name(symbol), notes.copies(symbol)
        settled = list(pins.values()).count(symbol)
        free = [p + 1 for p in places if p not in pins and (p, symbol) not in notes.crossed]
        shut = [p + 1 for p in places if p not in pins and p + 1 not in free]
        where = f" at {_either(free)}" if 0 < len(free) <= len(shut) else ""
        where = where or (f" not at {_either(shut)}" if shut else "")
        if least > settled:
            copies = least - settled
            to_place.append(name + f" {counted(copies, 'time')}" * (copies > 1) + where)
        elif not settled and (most == 0 or (shut and not free)):
            out.append(name)
        elif shut and not settled:
            barred.append(name + where)
        elif symbol not in tried:
            untried.append(name)
    lines = _groups(Settled=(f"{rules.name(s)} at {p + 1}" for p, s in pins.items()))
    lines += [f"To place: {'; '.join(to_place)}."] * bool(to_place)
    lines += [f"Perhaps: {'; '.join(barred)}."] * bool(barred)
    lines += _groups(Out=out, Untried=untried if clues else ())
    return lines or ["Nothing is settled yet."]


def _groups(**groups: Iterable[str]) -> list[str]:
    joined = {name: ", ".join(items) for name, items in groups.items()}
    return [f"{name}: {text}." for name, text in joined.items() if text]


def _either(places: Sequence[int]) -> str:
    return listed(places).replace(" and ", " or ")
