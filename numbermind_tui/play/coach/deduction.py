"""The next thing that a player could work out, starting from their own notes."""

from collections.abc import Sequence
from typing import NamedTuple

from ... import solver
from ...core.errors import IllegalMoveError
from ...core.knowledge.facts import Fact
from ...core.knowledge.notes import Notes
from ...core.knowledge.techniques import Technique
from ...core.rules import Rules
from ...core.scoring import Clue
from ...core.text import counted, listed
from ...solver.reasoning import Step, Topic, solution, steps
from ..text.steps import fact_text, step_text, technique_title


class Page(NamedTuple):
    """What one key press shows of a deduction."""

    text: str
    rows: tuple[int, ...] = ()
    tiles: frozenset[tuple[int, int]] = frozenset()
    facts: tuple[Fact, ...] = ()
    supposed: tuple[Fact, ...] = ()


class Deduction(NamedTuple):
    rows: tuple[int, ...]
    nudge: str
    text: str
    facts: tuple[Fact, ...] = ()
    wrong: tuple[Fact, ...] = ()
    marked: tuple[Fact, ...] = ()
    technique: Technique | None = None
    title: str = "Check your notes"
    pages: tuple[Page, ...] = ()
    spoken: str = ""

    def entered(self, notes: Notes) -> Notes:
        return notes.without(self.wrong).with_facts((*self.marked, *self.facts))


def next_deduction(rules: Rules, clues: Sequence[Clue], notes: Notes) -> Deduction:
    """Raises `IllegalMoveError` if there is none."""
    proof = solver.proof(rules, clues)
    # A pin that may be right is a hunch. A cross that may be wrong hides the secret.
    wrong = [fact for fact in notes.facts if proof.disproves(fact)] or [
        fact for fact in notes.facts if not (fact.holds or proof.proves(fact))
    ]
    if wrong:
        return _wrong_notes(rules, wrong, disproved=proof.disproves(wrong[0]))
    known = [fact for fact in notes.facts if proof.proves(fact)]
    marked: list[Fact] = []
    for step in steps(rules, clues, known):
        if not step.restates:
            return told(rules, clues, step)._replace(marked=tuple(marked))
        marked += step.facts
    if solution(rules, known + marked):
        raise IllegalMoveError("every position is settled, so no hint is spent: play that code")
    raise IllegalMoveError("there is no step left to take, so no hint is spent: time to guess")


def walk_through(rules: Rules, clues: Sequence[Clue]) -> list[Deduction]:
    """Every step, from empty notes."""
    found: list[Deduction] = []
    marked: list[Fact] = []
    for step in steps(rules, clues):
        if step.restates:
            marked += step.facts
            continue
        if marked:
            found.append(_from_marks(clues, marked))
            marked = []
        found.append(told(rules, clues, step))
    return found + [_from_marks(clues, marked)] * bool(marked)


def ending(rules: Rules, clues: Sequence[Clue], taken: Sequence[Deduction]) -> str:
    """Where a walk through the steps has led."""
    if code := solution(rules, (fact for step in taken for fact in step.facts)):
        return f"The code is {rules.format(code)}."
    left = counted(solver.count(rules, clues), "code")
    return f"No step is left, with {left} possible: the next thing to do is guess."


def told(rules: Rules, clues: Sequence[Clue], step: Step) -> Deduction:
    text, title = step_text(rules, clues, step), technique_title(rules, step.technique)
    tiles = frozenset((row, position) for row in step.rows for position in range(rules.length))
    pages = [Page(text, step.rows, tiles, step.facts)]
    if step.supposed:
        supposed = step.supposed[:1]
        pages.insert(0, Page(f"Suppose {fact_text(rules, supposed[0])}.", supposed=supposed))
    return Deduction(
        step.rows,
        _nudge(rules, step),
        text,
        step.facts,
        technique=step.technique,
        title=title,
        pages=tuple(pages),
        spoken=f"{title}: {text}",
    )


def _from_marks(clues: Sequence[Clue], facts: Sequence[Fact]) -> Deduction:
    rows = tuple(range(1, len(clues) + 1))
    text = "Note down what the marks show outright."
    pages = (Page(text, rows, facts=tuple(facts)),)
    return Deduction(
        rows, "", text, tuple(facts), (), (), Technique.MARKS, "Read the marks", pages, text
    )


def _nudge(rules: Rules, step: Step) -> str:
    rows = f"row{'s' * (len(step.rows) > 1)} {listed(step.rows)}" if step.rows else "the notes"
    if step.supposed:
        return f"Suppose that {fact_text(rules, step.supposed[0])}, and look at {rows}."
    if step.rows:
        return f"{'Compare' if len(step.rows) > 1 else 'Look at'} {rows}."
    first = step.facts[0]
    if step.links[0].topic is Topic.POSITION and first.position is not None:
        return f"Look at position {first.position + 1} in the notes."
    if step.links[0].topic is Topic.LENGTH:
        return f"Count the {rules.noun}s that are known to be in the secret."
    return f"Look at {rules.name(first.symbol)} in the notes."


def _wrong_notes(rules: Rules, wrong: Sequence[Fact], *, disproved: bool) -> Deduction:
    first, *more = wrong
    where = f"on {rules.name(first.symbol)}"
    where = where if first.position is None else f"in position {first.position + 1}"
    verdict = "show otherwise" if disproved else "do not prove it"
    text = f"Your notes say that {fact_text(rules, first)}, but the clues {verdict}."
    text += f" It is rubbed out, with {counted(len(more), 'other')} like it." * bool(more)
    nudge = f"Check your notes {where}: one is {'wrong' if disproved else 'not proved'}."
    if not more:
        text += " It is rubbed out."
    pages = (Page(text, facts=tuple(wrong)),)
    return Deduction((), nudge, text, wrong=tuple(wrong), pages=pages, spoken=text)
