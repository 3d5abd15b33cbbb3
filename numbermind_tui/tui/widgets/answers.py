"""An answer as it is drawn beside its row, and the sentences that spell it out."""

from functools import lru_cache

from ...core.knowledge.reasons import peg_words, surplus
from ...core.rules import Rules
from ...core.scoring import MISPLACED, Clue, Feedback, Marks
from ...play.text import game_text
from ..themes import Look
from .lines import Line, Span, width_of


def answer_lines(look: Look, rules: Rules, clue: Clue, room: int, large: bool) -> list[Line]:
    """One line, or three beside large tiles."""
    guess, feedback = clue
    if not isinstance(feedback, Marks):
        return peg_lines(look, rules, feedback, room, large)
    dashes = game_text.dashes(rules, guess, feedback)
    line = [Span(c, "ink-muted" if c == "-" else "ink-good") for c in dashes]
    if room >= len(dashes) + 12:
        line = [Span("::::: ", "ink-faint"), *line, Span(" :::::", "ink-faint")]
    line = line if room >= len(dashes) else []
    return [[], line, []] if large else [line]


def peg_lines(look: Look, rules: Rules, pegs: Feedback, room: int, large: bool) -> list[Line]:
    """On a grey plate, where black and white are both clear in any theme."""
    holes = rules.length - pegs.placed - pegs.misplaced
    signs = "●" * pegs.placed + "○" * pegs.misplaced + "·" * holes
    styles = {"●": "tile-black-peg", "○": "tile-white-peg", "·": "tile-black-peg"}
    if large and look.solid and room > 4 * rules.length:
        styles |= {"●": "tile-black-disc", "○": "tile-white-disc"}
        space = Span(" ", "tile-plate")
        line = [space, *(x for sign in signs for x in (Span(f" {sign} ", styles[sign]), space))]
        edge = "▄" * width_of(line)
        return [[Span(edge, "upper:tile-plate")], line, [Span(edge, "lower:tile-plate")]]
    gap = " " * (room > 2 * rules.length)
    line = [Span(gap, "tile-plate"), *(Span(sign + gap, styles[sign]) for sign in signs)]
    return [[], line, []] if large else [line]


@lru_cache(maxsize=64)
def sentences(rules: Rules, clue: Clue) -> list[Line]:
    guess, feedback = clue
    if not isinstance(feedback, Marks):
        note = game_text.repeats_note(rules, clue)
        placed, misplaced = peg_words(rules, feedback).split(", ")
        return [
            [
                Span(" ● ", "tile-black-peg"),
                Span(f" {placed}: "),
                Span(f"right {rules.noun}, right place", "ink-muted"),
            ],
            [
                Span(" ○ ", "tile-white-peg"),
                Span(f" {misplaced}: "),
                Span(f"right {rules.noun}, wrong place", "ink-muted"),
            ],
            *([[Span(note, "ink-muted")]] if note else []),
        ]
    lines: list[Line] = []
    for text in game_text.badly_placed(rules, guess, feedback):
        name, space, rest = text.partition(" ")
        lines.append([Span(name, "ink-misplaced"), Span(space + rest)])
    return lines + [
        [Span(text, "ink-muted")] for text in surplus(rules, guess, feedback, brief=True)
    ]


def brief_sentence(rules: Rules, clue: Clue) -> list[Line]:
    """For when the sentences do not fit."""
    guess, feedback = clue
    if not isinstance(feedback, Marks):
        return [[Span(peg_words(rules, feedback), "ink-muted")]]
    marked = enumerate(zip(guess, feedback.marks, strict=True), 1)
    found = [f"{rules.letter(s)} at {place}" for place, (s, mark) in marked if mark == MISPLACED]
    return [[Span(f"Badly placed: {', '.join(found)}", "ink-muted")]] if found else []
