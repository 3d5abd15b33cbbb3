"""Guesses set one under another, to be compared."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.alphabet import Code
from ...core.rules import Rules
from ...play.text import review_lessons
from ..themes import Look
from .lines import Line, Span
from .tiles import SMALL, TIGHT, TINY, code_tiles, tile_lines

_LABEL, _SKILL = 7, 11
_INKS = {"best": "ink-good", "good": "ink-good", "fair": "ink-strong"}


class Guess(NamedTuple):
    label: str
    code: Code
    skill: int | None = None


def guess_lines(look: Look, rules: Rules, guesses: Sequence[Guess], width: int) -> list[Line]:
    room = width - _LABEL - _SKILL * any(guess.skill is not None for guess in guesses)
    size = next((size for size in (SMALL, TIGHT) if size.across(rules.length) <= room), TINY)
    lines: list[Line] = []
    for label, code, skill in guesses:
        tiles = tile_lines(look, code_tiles(look, rules, code), size)[0]
        score = [] if skill is None else [Span(f"  skill {skill:>3}", skill_ink(skill))]
        lines += [[Span(label.ljust(_LABEL), "ink-muted"), *tiles, *score], []]
    return lines[:-1]


def skill_ink(skill: int) -> str:
    return _INKS.get(review_lessons.grade_word(skill), "ink-error")
