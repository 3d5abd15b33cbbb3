"""What a graded guess has to teach, in words. Everything said here has been measured."""

from collections.abc import Iterator, Sequence

from ...core.rules import Rules
from ...core.scoring import Clue, wins
from ...core.text import counted, listed, sentence
from ...solver.results import Advice, Fault, GradedGuess

GOOD = 75
"""The skill from which a position counts as played well."""

_FAIR = 45
_WORDS = ((100, "best"), (GOOD, "good"), (_FAIR, "fair"), (1, "weak"), (0, "wasted"))
_LUCKY, _UNLUCKY = 65, 35
_FAIR_ODDS = 50
"""With more codes than this, the chance of winning at once is not worth a mention."""
_MOST_NAMED = 3
"""More faulty symbols or places than this are counted, to keep a lesson short."""

_FAULTS = {
    Fault.ABSENT: (
        "Trying an absent symbol again",
        "Once a symbol is out, give its place to one that you know less about.",
    ),
    Fault.RULED_OUT: (
        "Trying a symbol where it was ruled out",
        "Put each symbol only where the clues still allow it.",
    ),
    Fault.OVERLOOKED: (
        "Overlooking a clue",
        "Before you guess, ask of each row: would this code have given that answer?",
    ),
    Fault.SOLVED: (
        "Leaving solved places idle",
        "While several codes are left, use the places that you have solved to test other symbols.",
    ),
    Fault.PROBE: (
        "Probing when a possible code was as good",
        "Look first for a code that fits every clue: it often teaches as much, and may win.",
    ),
}


def fault_name(fault: Fault) -> str:
    return _FAULTS[fault][0]


def tip(fault: Fault) -> str:
    return _FAULTS[fault][1]


def grade_word(skill: int) -> str:
    return next(word for least, word in _WORDS if skill >= least)


def game_skill(graded: Sequence[GradedGuess]) -> int:
    """The mean over the guesses, or 0 if there were none."""
    return round(sum(turn.skill for turn in graded) / len(graded)) if graded else 0


def game_luck(graded: Sequence[GradedGuess]) -> int:
    """The mean over the guesses whose answer was in doubt, or 50 if none was."""
    lucks = [turn.luck for turn in graded if turn.merits.answers > 1]
    return round(sum(lucks) / len(lucks)) if lucks else 50


def verdict(graded: Sequence[GradedGuess]) -> str:
    """One line on a whole game."""
    if not graded:
        return "There is no guess to review."
    skill, luck = game_skill(graded), game_luck(graded)
    play = "Flawless" if all(t.skill == 100 for t in graded) else grade_word(min(max(skill, 1), 99))
    fortune = "good" if luck >= _LUCKY else "bad" if luck <= _UNLUCKY else "ordinary"
    line = f"{play.capitalize()} play, with {fortune} luck."
    lowest, number = min((turn.skill, number) for number, turn in enumerate(graded, 1))
    return f"{line} Guess {number} has the most to teach." if lowest < GOOD else line


def lesson(rules: Rules, graded: GradedGuess) -> str:
    """One lesson: a fault and its mend, what the solver does better, or what was good."""
    won = wins(graded.clue)
    if graded.before == 1:
        return "The only code left, and you found it." if won else _missed_secret(rules, graded)
    right = f"Right, with {graded.before:,} codes to choose from. " if won else ""
    if graded.fault:
        opening = right or "Good, with one flaw. " * (graded.skill >= GOOD)
        return opening + sentence(_fault(rules, graded))
    if graded.last_try or (graded.before == 2 and graded.skill == 100):
        chance = f"one of the {graded.before:,} codes that could still win"
        return right.strip() or f"Nothing was better than to try {chance}, as you did."
    better = _what_is_better(rules, graded) if graded.skill < 100 else ""
    if not better and graded.skill >= GOOD:
        return right + _praise(rules, graded)
    opening = right or f"A {grade_word(graded.skill)} guess. "
    if graded.merits.answers == 1 and graded.before == graded.after:
        opening = "Its answer was certain, so it taught nothing. "
    return f"{opening}The solver's {rules.format(graded.best)} {better or 'tells you more'}."


def purpose(rules: Rules, clues: Sequence[Clue], advice: Advice) -> str:
    """What a hint's guess is for, in a line. The guess itself is shown elsewhere."""
    if advice.possible == 1:
        return "It is the only code that fits."
    if rules.tries - len(clues) <= 1:
        return f"It is one of the {advice.possible:,} codes that can win this last try."
    if advice.worst == 1 and not advice.estimated:
        role = (
            "It could win, and any other" if advice.could_win else "A probe: it cannot win, but any"
        )
        return f"{role} answer leaves just 1 of the {advice.possible:,} codes."
    from ...solver.grading.player_knowledge import PlayerKnowledge

    new = PlayerKnowledge(rules, clues).novelty(advice.guess)
    aim = (
        f"{counted(new.places, rules.noun)} in {'new places' if new.places > 1 else 'a new place'}"
    )
    aim = (
        counted(new.symbols, f"new {rules.noun}")
        if new.symbols
        else aim
        if new.places
        else "a new mix"
    )
    average = counted(_whole(advice.average, advice.estimated), "code")
    worst = _whole(advice.worst, advice.estimated)
    return (
        f"{'Tries' if advice.could_win else 'A probe, to try'} {aim}: {average} left on average, "
        f"{worst:,} at worst{' (estimates)' * advice.estimated}."
    )


def _missed_secret(rules: Rules, turn: GradedGuess) -> str:
    code = rules.format(turn.best)
    if turn.deducible:
        opening = f"The secret could already be deduced: only {code} fitted the clues."
    else:
        opening = f"It was hard to see, but only {code} fitted the clues."
    why = turn.objection or rules.why_not_secret(turn.clue.guess)
    return f"{opening} Yours could not be right: {why}."


def _fault(rules: Rules, turn: GradedGuess) -> str:
    """Two sentences, the first without its capital."""
    assert turn.mended
    guess, mended = turn.clue.guess, rules.format(turn.mended)
    changed = [p for p, symbol in enumerate(guess) if symbol != turn.mended[p]]
    gain = f"raises the skill from {'about ' * turn.estimated}{turn.skill} to {turn.mended_skill}"
    if turn.fault is Fault.ABSENT:
        names = list(dict.fromkeys(_named(rules, guess[p]) for p in changed))
        they_were, them = ("they were", "them") if names[1:] else ("it was", "it")
        known = f"you tried {_few(rules, names)} again, though {they_were} known to be absent"
        return f"{known}. Replacing {them}, as in {mended}, {gain}."
    if turn.fault is Fault.RULED_OUT:
        places = [f"{_named(rules, guess[p])} in position {p + 1}" for p in changed]
        known = f"you tried {listed(places)} again, which the clues had ruled out"
        if len(places) >= _MOST_NAMED:
            where = listed(p + 1 for p in changed)
            known = f"in positions {where} you tried again what the clues had ruled out there"
        return f"{known}. Changing that, as in {mended}, {gain}."
    if turn.fault is Fault.SOLVED:
        where = listed(p + 1 for p in changed)
        solved = f"positions {where} were" if changed[1:] else f"position {where} was"
        return f"{solved} solved, and free to test other {rules.noun}s. The probe {mended} {gain}."
    if turn.fault is Fault.OVERLOOKED:
        return f"it broke a clue: {turn.objection}. {mended} fits every clue, and {gain}."
    if turn.contradicts:
        why = f"see guess {turn.contradicts[0]}"
    else:
        why = "it starts with 0" if guess[0] == rules.never_first else f"it repeats a {rules.noun}"
    needless = "only a win counted" if turn.last_try else "no probe was needed"
    return f"it could not be the secret ({why}), and {needless}. {mended} could be, and {gain}."


def _named(rules: Rules, symbol: int) -> str:
    """'red', but 'the 8': a bare digit could be taken for a count."""
    return rules.name(symbol) if rules.in_play.coloured else f"the {rules.name(symbol)}"


def _few(rules: Rules, names: Sequence[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} {rules.noun}s"


def _praise(rules: Rules, turn: GradedGuess) -> str:
    own = turn.merits
    if turn.clue.guess == turn.best:
        opening = f"The solver's own {'guess' if own.could_win else 'probe'}"
    elif turn.skill < 100:
        opening = f"Nearly as good as the solver's {rules.format(turn.best)}"
    else:
        opening = f"{'As' if own.could_win else 'A probe as'} good as the solver's guess"
    effect = f"leaves at most {own.worst:,} of the {turn.before:,} codes"
    if turn.estimated:
        effect = f"leaves about {counted(_whole(own.average, True), 'code')} on average"
    elif own.worst == 1:
        effect = f"tells all {turn.before:,} codes apart"
    tried = [counted(own.new.symbols, f"new {rules.noun}")] if own.new.symbols else []
    tried += [_new_places(rules, own.new.places)] if own.new.places else []
    if tried:
        effect = f"tries {listed(tried)}, and {effect}"
    who = "it" if turn.skill == 100 else "yours"
    return f"{opening}: {who} {effect}."


def _what_is_better(rules: Rules, turn: GradedGuess) -> str:
    """The first way in which the solver's guess differs, and the first in which that pays."""
    points = [next(_means(rules, turn), ""), next(_ends(turn), "")]
    return ", and ".join(filter(None, points))


def _means(rules: Rules, turn: GradedGuess) -> Iterator[str]:
    own, best = turn.merits, turn.best_merits
    if best.could_win and not own.could_win and turn.before <= _FAIR_ODDS:
        yield f"has 1 chance in {turn.before} of winning at once {_yours(0)}"
    if best.new.symbols > own.new.symbols:
        yield f"tries {counted(best.new.symbols, f'new {rules.noun}')} {_yours(own.new.symbols)}"
    if best.new.places > own.new.places:
        yield f"tries {_new_places(rules, best.new.places)} {_yours(own.new.places)}"


def _ends(turn: GradedGuess) -> Iterator[str]:
    own, best = turn.merits, turn.best_merits
    if best.worst == 1 < own.worst and not turn.estimated:
        yield f"tells all {turn.before:,} codes apart, where yours could leave {own.worst:,}"
    ours, theirs = _whole(own.average, turn.estimated), _whole(best.average, turn.estimated)
    ours = min(ours, turn.before)  # Rounding must not make more codes than there were.
    if theirs < ours:
        about = "about " * turn.estimated
        yield f"leaves {about}{counted(theirs, 'code')} on average {_yours(ours)}"
    # A sample says little about the largest part, or about the rarest answers.
    if not turn.estimated:
        if best.worst < own.worst:
            yield f"leaves {counted(best.worst, 'code')} at worst {_yours(own.worst)}"
        if best.answers > own.answers:
            yield f"can get {best.answers:,} different answers {_yours(own.answers)}"


def _yours(number: int) -> str:
    return f"(yours: {number:,})" if number else "(yours: none)"


def _whole(codes: float, estimated: bool) -> int:
    """Whole codes can be pictured. An estimate keeps two figures."""
    return max(1, round(float(f"{codes:.2g}") if estimated else codes))


def _new_places(rules: Rules, places: int) -> str:
    earlier = f"earlier {rules.noun}s" if places > 1 else f"an earlier {rules.noun}"
    return f"{counted(places, 'new place')} for {earlier}"
