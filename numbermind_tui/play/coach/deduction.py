"""The next thing that a player could work out, starting from their own notes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ... import solver
from ...core.errors import IllegalMoveError
from ...core.knowledge.facts import Fact
from ...core.knowledge.notes import Notes
from ...core.knowledge.techniques import Technique
from ...core.rules import Rules
from ...core.scoring import Clue
from ...core.text import counted
from ...solver.reasoning import Step, explanation, solution, steps
from ..text.steps import (
    Tile,
    fact_text,
    nudge_text,
    page_texts,
    spoken_text,
    technique_title,
    tiles_used,
)


class Page(NamedTuple):
    """What one key press shows of a deduction."""

    text: str
    """Each short paragraph is on a line of its own."""
    rows: tuple[int, ...] = ()
    """The page uses these rows, counted from 1."""
    tiles: frozenset[Tile] = frozenset()
    """The page uses these tiles, each a row from 1 and a position from 0."""
    facts: tuple[Fact, ...] = ()
    """These are the notes to light."""
    supposed: tuple[Fact, ...] = ()
    """These are all the facts so far that hold only under a supposition."""


class Deduction(NamedTuple):
    """One step of reasoning, or a correction of the notes, ready to be shown or spoken."""

    rows: tuple[int, ...]
    """These are the rows to look at, counted from 1."""
    nudge: str
    text: str
    """This is the text of all the pages, on one line."""
    facts: tuple[Fact, ...] = ()
    wrong: tuple[Fact, ...] = ()
    """These notes are to be rubbed out."""
    marked: tuple[Fact, ...] = ()
    """The step takes these for granted, since marks show them."""
    technique: Technique | None = None
    """A correction of the notes has no technique."""
    title: str = ""
    pages: tuple[Page, ...] = ()
    spoken: str = ""
    """This names the technique, and states the premises that a listener cannot see."""

    def entered(self, notes: Notes) -> Notes:
        return notes.without(self.wrong).with_facts((*self.marked, *self.facts))


def next_deduction(rules: Rules, clues: Sequence[Clue], notes: Notes) -> Deduction:
    """Correct the notes, or else take one step from them. Raises `IllegalMoveError` if neither."""
    proof = solver.proof(rules, clues)
    if disproved := [fact for fact in notes.facts if proof.disproves(fact)]:
        return _correction(rules, disproved, disproved=True)
    # A pin that may be right is a hunch. A cross that may be wrong hides the secret.
    if unproved := [fact for fact in notes.facts if not (fact.holds or proof.proves(fact))]:
        return _correction(rules, unproved, disproved=False)

    known = [fact for fact in notes.facts if proof.proves(fact)]
    upcoming: Iterable[Step] = steps(rules, clues, known)
    if rules.feedback == "pegs" and all(len(symbols) == 1 for symbols in proof.symbols):
        # One code fits, so no hint is spent on a step that the way to it never uses.
        upcoming = explanation(rules, clues, known)
    marked: list[Fact] = []
    for step in upcoming:
        if not step.restates:
            return told(rules, clues, step, with_free_notes=True)._replace(marked=tuple(marked))
        marked += step.facts
    if solution(rules, known + marked):
        raise IllegalMoveError("every position is settled, so no hint is spent: play that code")
    raise IllegalMoveError("there is no step left to take, so no hint is spent: time to guess")


def walk_through(rules: Rules, clues: Sequence[Clue]) -> list[Deduction]:
    """Give the steps from empty notes. What marks show outright is gathered into one."""
    found: list[Deduction] = []
    has_marks = rules.feedback == "marks"
    for restates, run in groupby(explanation(rules, clues), key=lambda step: step.restates):
        if restates:
            found.append(_from_marks(rules, clues, list(run)))
        else:
            found += [told(rules, clues, step, with_free_notes=has_marks) for step in run]
    return found


def ending(rules: Rules, clues: Sequence[Clue], taken: Sequence[Deduction]) -> str:
    """Say where a walk through the steps has led."""
    if code := solution(rules, (fact for step in taken for fact in step.facts)):
        return f"The code is {rules.format(code)}."
    left = counted(solver.count(rules, clues), "code")
    return f"No step is left, with {left} possible: the next thing to do is guess."


def told(
    rules: Rules, clues: Sequence[Clue], step: Step, *, with_free_notes: bool = False
) -> Deduction:
    """Put a step into words. With `with_free_notes`, it also speaks the free notes that it uses."""
    pages = tuple(_pages(rules, clues, step))
    return Deduction(
        rows=step.rows,
        nudge=nudge_text(rules, clues, step),
        text=" ".join(page.text for page in pages).replace("\n", " "),
        facts=step.facts,
        technique=step.technique,
        title=technique_title(rules, step.technique),
        pages=pages,
        spoken=spoken_text(rules, clues, step, with_free_notes=with_free_notes),
    )


def _pages(rules: Rules, clues: Sequence[Clue], step: Step) -> Iterator[Page]:
    first_text, *later_texts = page_texts(rules, clues, step)
    if not step.supposed:
        yield Page(first_text, step.rows, tiles_used(clues, step.links[0]), step.facts)
        return
    supposed = step.supposed + step.displaced
    yield Page(first_text, facts=supposed, supposed=supposed)
    for text, link in zip(later_texts, step.links, strict=True):
        supposed += link.facts + link.displaced
        lit = step.facts if link is step.links[-1] else link.facts + link.displaced
        yield Page(text, link.rows, tiles_used(clues, link), lit, supposed)


def _from_marks(rules: Rules, clues: Sequence[Clue], shown: Sequence[Step]) -> Deduction:
    rows = tuple(row for step in shown for row in step.rows)
    facts = tuple(fact for step in shown for fact in step.facts)
    tiles = frozenset(tile for step in shown for tile in tiles_used(clues, step.links[0]))
    title = technique_title(rules, Technique.MARKS)
    text = "Note down what the marks show outright."
    return Deduction(
        rows=rows,
        nudge="Look at the marks.",
        text=text,
        facts=facts,
        technique=Technique.MARKS,
        title=title,
        pages=(Page(text, rows, tiles, facts),),
        spoken=f"{title}: {text}",
    )


def _correction(rules: Rules, wrong: Sequence[Fact], *, disproved: bool) -> Deduction:
    first, *others = wrong
    where = f"on {rules.name(first.symbol)}"
    if first.position is not None:
        where = f"in position {first.position + 1}"
    verdict = "show otherwise" if disproved else "do not prove it"
    text = f"Your notes say that {fact_text(rules, first)}, but the clues {verdict}."
    if others:
        text += f" It is rubbed out, with {counted(len(others), 'other')} like it."
    else:
        text += " It is rubbed out."
    return Deduction(
        rows=(),
        nudge=f"Check your notes {where}: one is {'wrong' if disproved else 'not proved'}.",
        text=text,
        wrong=tuple(wrong),
        title="Check your notes",
        pages=(Page(text, facts=tuple(wrong)),),
        spoken=text,
    )
