"""Steps of reasoning, in the game's words."""

from collections.abc import Sequence

from ....core.knowledge.facts import Fact
from ....core.rules import Rules
from ....core.scoring import Clue
from ....solver.reasoning import Step
from .direct import reason
from .phrases import Phrases, either, paragraph
from .suppositions import supposition
from .titles import technique_title

__all__ = ["fact_text", "step_json", "step_text", "technique_title"]

_ROOM = 250
"""The characters that a panel shows with ease. Details that would pass it are left out."""


def step_text(rules: Rules, clues: Sequence[Clue], step: Step) -> str:
    say = Phrases(rules, clues)
    # Only a row's pegs can turn a symbol's absence into anything more.
    tried = {symbol for clue in clues for symbol in clue.guess if rules.feedback == "pegs"}
    gone = [say.one(symbol) for symbol in step.shut_out if symbol in tried]
    ending = [f"that leaves no position for {either(gone)}"] if gone else []
    if not step.supposed:
        return paragraph(reason(say, step.links[0]) + ending)
    full, brief = (paragraph(supposition(say, step, brief=b) + ending) for b in (False, True))
    return full if len(full) <= _ROOM else brief


def fact_text(rules: Rules, fact: Fact) -> str:
    """A clause: 'position 2 is not red', 'the secret has at least two 8s'."""
    return Phrases(rules, ()).facts([fact])


def step_json(rules: Rules, clues: Sequence[Clue], step: Step) -> dict[str, object]:
    facts = [
        {"symbol": rules.letter(symbol), "copies": copies, "holds": holds}
        if position is None
        else {"position": position + 1, "symbol": rules.letter(symbol), "holds": holds}
        for symbol, holds, position, copies in step.facts
    ]
    text = step_text(rules, clues, step)
    return {
        "level": step.level,
        "technique": step.technique.value,
        "clues": list(step.rows),
        "text": text,
        "facts": facts,
    }
