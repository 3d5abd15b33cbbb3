"""Working out the rules of a puzzle from its clues."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..alphabet import COLOUR_SPELLINGS, KNOWN, STANDARD
from ..presets import DEFAULT, PRESETS
from ..rules import LENGTHS, SYMBOLS, Rules
from ..text import listed
from .clue_line import marks_shown
from .line_parts import Cut

RuleChanges = Mapping[str, Any]
"""These are fields of `Rules` that the player has chosen, such as `{"repeats": "never"}`."""

_FEWEST_COLOURS = 6
_TRIES = 10


def likely_lengths(lines: Sequence[Sequence[Cut]]) -> list[int]:
    """List the lengths that the guesses could have, the one that most lines suit first."""
    votes: Counter[int] = Counter()
    for cuts in lines:
        for cut in cuts:
            votes[len(cut.symbols)] += 1
            if marks := marks_shown(cut):
                votes[marks] += 1
    lengths = [length for length in votes if length in LENGTHS]
    # On a tie, a Numbermind clue with a slip in it is the likeliest thing.
    return sorted(lengths, key=lambda length: (-votes[length], length != DEFAULT.rules.length))


def rules_for(length: int, lines: Sequence[Sequence[Cut]], changes: RuleChanges) -> Rules:
    """Assume the loosest usual rules for guesses of this length. Raises `RulesError`."""
    cuts = [_closest_cut(line, length) for line in lines if line]
    fields: dict[str, Any] = {"length": length, "tries": _TRIES, "feedback": "pegs"}
    if any(marks_shown(cut) for cut in cuts):
        fields["feedback"] = "marks"
    fields |= _alphabet_fields(cuts)
    if "symbols" in changes:
        fields["symbol_names"] = ()
    rules = Rules(**(fields | dict(changes)))
    if "tries" not in changes:
        # Rules that are a named game's in all but their tries are that game.
        for preset in PRESETS.values():
            if replace(rules, tries=preset.tries) == preset:
                return preset
    return rules


def assumption(rules: Rules) -> str:
    """Say which rules were worked out from the clues."""
    names = rules.in_play.names
    if rules.in_play.coloured:
        symbols = f"{len(names)} colours ({listed(names)})"
    elif rules.symbol_names:
        symbols = f"the digits {listed(names)}"
    else:
        symbols = f"the digits 0 to {names[-1]}"
    repeats = "repeats allowed" if rules.repeats == "anywhere" else "no repeats in the code"
    return f"Assuming {rules.length} places, {symbols}, {repeats}, and {rules.feedback}."


def _closest_cut(cuts: Sequence[Cut], length: int) -> Cut:
    return min(cuts, key=lambda cut: abs(len(cut.symbols) - length))


def _alphabet_fields(cuts: Sequence[Cut]) -> dict[str, Any]:
    symbols = [symbol for cut in cuts for symbol in cut.symbols]
    colours = [COLOUR_SPELLINGS[symbol] for symbol in symbols if not symbol.isdigit()]
    # A stray letter among digits is a slip to refuse, and no reason to read digits as colours.
    if len(colours) * 2 <= len(symbols):
        return {"alphabet": "digits", "symbols": len(STANDARD["digits"])}
    names = _colours_that_include(set(colours))
    return {"alphabet": "colours", "symbols": len(names), "symbol_names": names}


def _colours_that_include(seen: set[str]) -> tuple[str, ...]:
    """Take the standard colours as far as the last one seen, and then pink or brown if seen."""
    standard = STANDARD["colours"]
    needed = max((standard.index(name) + 1 for name in seen if name in standard), default=0)
    in_play = seen.union(standard[: max(needed, _FEWEST_COLOURS)])
    if len(in_play) not in SYMBOLS["colours"]:
        in_play = seen
    return tuple(name for name in KNOWN["colours"] if name in in_play)
