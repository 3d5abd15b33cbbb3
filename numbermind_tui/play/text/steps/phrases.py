"""The pieces of which a step's sentences are made.

Counts are spelt out, so that in a game of digits a figure is a symbol, a row or a position.
"""

from collections.abc import Iterable, Sequence

from ....core.knowledge.facts import Fact
from ....core.rules import Rules
from ....core.scoring import Clue
from ....core.text import listed, sentence
from ....solver.reasoning import Link, Topic

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LATER = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def paragraph(sentences: Iterable[str]) -> str:
    return " ".join(f"{sentence(words)}." for words in sentences)


def spelt(number: int, noun: str) -> str:
    """'no cow', 'two cows'."""
    return f"{NUMBERS[number]} {noun}{'s' * (number > 1)}"


def either(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} or {last}" if rest else last


def a(words: str) -> str:
    return f"{'an' if words[0] in '8eo' else 'a'} {words}"


def times(number: int) -> str:
    return "twice" if number == 2 else spelt(number, "time")


def positions(facts: Iterable[Fact]) -> str:
    numbers = sorted({fact.position + 1 for fact in facts if fact.position is not None})
    return f"position{'s' * (len(numbers) > 1)} {listed(numbers)}"


class Phrases:
    """Symbols, facts and scores, as one game names them."""

    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self.rules, self.clues = rules, clues
        self._rules, self.noun, self.coloured = rules, rules.noun, rules.in_play.coloured
        self.black, self.white = ("black peg", "white peg") if self.coloured else ("bull", "cow")
        self.length = NUMBERS[rules.length]

    def name(self, symbol: int) -> str:
        """Black and white are the pegs too, so as colours they carry their letter."""
        rules = self._rules
        twice = rules.feedback == "pegs" and rules.name(symbol) in rules.in_play.peg_names
        return rules.name(symbol) + f" ({rules.letter(symbol)})" * twice

    def one(self, symbol: int) -> str:
        """'red', but 'an 8': a bare digit beside a position's number is hard to read."""
        return self.name(symbol) if self.coloured else a(self.name(symbol))

    def the(self, symbol: int) -> str:
        """'red', but 'the 8'."""
        return self.name(symbol) if self.coloured else f"the {self.name(symbol)}"

    def copy(self, fact: Fact) -> str:
        """'red', 'second red'."""
        name, copies = self.name(fact.symbol), fact.copies or 1
        return f"{_LATER[copies - 2]} {name}" if copies > 1 else name

    def amount(self, fact: Fact) -> str:
        """'a red', 'two reds'."""
        name, copies = self.name(fact.symbol), fact.copies or 1
        return spelt(copies, name) if copies > 1 else a(name)

    def things(self, facts: Sequence[Fact], *, the: bool = False) -> list[str]:
        """What may score: 'red in position 1', 'two blues', 'a second blue', 'the 8'."""
        things = []
        for symbol in dict.fromkeys(fact.symbol for fact in facts):
            own, name = [fact for fact in facts if fact.symbol == symbol], self.name(symbol)
            one = self.the(symbol) if the else self.one(symbol)
            if own[0].copies is None:
                several = f"{name}s" if own[1:] and not self.coloured else one
                things.append(f"{several} in {positions(own)}")
            elif own[0].copies > 1:
                things.append(a(f"{listed(_LATER[(f.copies or 0) - 2] for f in own)} {name}"))
            elif len(own) == 1:
                things.append(one)
            else:
                # "Two blacks" would be taken for pegs.
                copies = f"{NUMBERS[len(own)]} copies of {name}"
                things.append(copies if name in ("black", "white") else spelt(len(own), name))
        return things

    def facts(self, facts: Sequence[Fact], has: str = "the secret has") -> str:
        """Facts of a kind are gathered: 'the secret has a blue, but no red or green'."""
        taken = {fact.position for fact in facts if fact.holds and fact.copies is None}
        facts = [fact for fact in facts if fact.holds or fact.position not in taken]
        clauses = []
        for symbol, holds in dict.fromkeys(f[:2] for f in facts if f.copies is None):
            own = [f for f in facts if f.copies is None and f[:2] == (symbol, holds)]
            verb = f"{'are' if own[1:] else 'is'}{'' if holds else ' not'}"
            what = f"{self.name(symbol)}s" if own[1:] and not self.coloured else self.one(symbol)
            clauses.append(f"{positions(own)} {verb} {what}")
        counts = sorted((f for f in facts if f.copies), key=lambda fact: fact.copies or 0)
        present = [
            "at least " * (f.copies not in (1, self.rules.length)) + self.amount(f)
            for f in counts
            if f.holds
        ]
        sides = [listed(present)] if present else []
        if limits := [fact for fact in counts if not fact.holds]:
            sides.append(self._limits(limits))
        return listed(clauses + ([f"{has} {', but '.join(sides)}"] if sides else []))

    def _limits(self, facts: Sequence[Fact]) -> str:
        """'no red or second blue', 'no red, and no repeat of blue or green'."""
        single = [fact for fact in facts if fact.copies == 2]
        if len(single) < 2:
            return f"no {either(map(self.copy, facts))}"
        others = [self.copy(fact) for fact in facts if fact not in single]
        repeats = f"no repeat of {either(self.name(fact.symbol) for fact in single)}"
        return f"no {either(others)}, and {repeats}" if others else repeats

    def total(self, link: Link, row: int) -> int:
        """How many of the pegs that a link counts are in a row."""
        answer = self.clues[row - 1].feedback
        return answer.placed + (0 if link.topic is Topic.BLACKS else answer.misplaced)

    def kind(self, link: Link) -> str:
        """What a link counts: 'black pegs', 'bulls and cows'."""
        if link.topic is Topic.BLACKS:
            return f"{self.black}s"
        return "pegs" if self.coloured else "bulls and cows"

    def score(self, link: Link) -> str:
        """'three pegs', 'two black pegs', 'one bull and no cow'."""
        answer = self.clues[link.rows[0] - 1].feedback
        bulls, cows = spelt(answer.placed, self.black), spelt(answer.misplaced, self.white)
        if link.topic is Topic.BLACKS:
            return bulls
        if self.coloured:
            both = " in all" if answer.placed and answer.misplaced else ""
            return spelt(answer.placed + answer.misplaced, "peg") + both
        return f"{bulls} and {cows}" if answer.placed else cows
