"""What both front ends say about a game."""

from ...core.alphabet import Code
from ...core.game import Game
from ...core.knowledge.reasons import objection, peg_words
from ...core.presets import preset_of
from ...core.rules import Rules
from ...core.scoring import MISPLACED, PLACED, Clue, Marks
from ...core.text import counted
from ...solver.results import Advice
from ...storage.records import MatchRecord, Record
from ..session.runner import GameRunner, Phase

_REPEATS = {"anywhere": "", "guesses": ", all different", "never": ", no repeats"}


def title(rules: Rules) -> str:
    return preset_of(rules).title


def describe(rules: Rules) -> str:
    """'5 of 8 colours, all different, 11 tries, 1 hint'."""
    hints = f", {counted(rules.hints, 'hint')}" if rules.hints else ""
    return f"{shape(rules)}{limits(rules)}, {counted(rules.tries, 'try', 'tries')}{hints}"


def shape(rules: Rules) -> str:
    """'5 of 8 colours', '4 digits 0-5'."""
    own = f" ({rules.in_play.letters})" * bool(rules.symbol_names)
    if rules.in_play.coloured:
        return f"{rules.length} of {rules.symbols} colours{own}"
    return f"{rules.length} digits" + (own or f" 0-{rules.symbols - 1}" * (rules.symbols < 10))


def limits(rules: Rules) -> str:
    """What a secret must keep to, after a comma; or nothing."""
    return _REPEATS[rules.repeats] + ", no leading 0" * (not rules.leading_zero)


def stage(runner: GameRunner) -> str:
    """'Round 1 of 3, Åsa guesses'."""
    need, match = runner.phase, runner.match and runner.match.match
    words = [f"Round {match.round} of {match.rounds}"] if match else []
    if runner.practising:
        return "Practice: one guess"
    if need in (Phase.SECRET, Phase.PUZZLE):
        words = words or [runner.mode.facts.title]
    elif need is Phase.ANSWER:
        words = ["You keep the secret"]
    elif runner.mode.facts.two_people:
        words.append(f"{runner.players[1]} {'guesses' if need is Phase.GUESS else 'guessed'}")
    else:
        return occasion(runner.active.record)
    return ", ".join(words + ["hard mode"] * runner.rules.hard)


def occasion(record: Record) -> str:
    """'Daily 2026-12-25, hard mode'."""
    words = [record.mode.facts.title + (f" {record.day}" if record.day else "")]
    words += [record.level] if record.level else []
    words += ["hard mode"] * record.game.rules.hard + ["practice"] * record.practice
    return ", ".join(words)


def summary(record: Record | MatchRecord) -> str:
    """One line for an unfinished game or match."""
    if isinstance(record, MatchRecord):
        match = record.match
        return f"{title(match.rules)} match, round {match.round} of {match.rounds}"
    game = record.game
    made = f", {counted(len(game.clues), 'guess', 'guesses')}" * (not game.given)
    return f"{title(game.rules)}, {occasion(record).lower()}{made}"


def dashes(rules: Rules, guess: Code, marks: Marks) -> str:
    """'--4-6---'."""
    pairs = zip(guess, marks.marks, strict=True)
    return "".join(rules.letter(symbol) if mark == PLACED else "-" for symbol, mark in pairs)


def dashed_line(rules: Rules, guess: Code, marks: Marks) -> str:
    return f"::::: {dashes(rules, guess, marks)} :::::"


def badly_placed(rules: Rules, guess: Code, marks: Marks) -> list[str]:
    return [
        f"{rules.name(symbol)} at position {position} is correct but badly placed"
        for position, (symbol, mark) in enumerate(zip(guess, marks.marks, strict=True), 1)
        if mark == MISPLACED
    ]


def repeats_note(rules: Rules, clue: Clue) -> str | None:
    """Pegs cannot say which copy went unanswered without giving the secret away."""
    guess, pegs = clue
    if len(set(guess)) == len(guess) or pegs.placed + pegs.misplaced in (0, rules.length):
        return None
    return f"A repeated {rules.noun} scores once for each copy in the secret"


def feedback_lines(rules: Rules, clue: Clue) -> list[str]:
    guess, feedback = clue
    if isinstance(feedback, Marks):
        return [dashed_line(rules, guess, feedback), *badly_placed(rules, guess, feedback)]
    return [f"{rules.format(guess)}: {peg_words(rules, feedback)}"]


def wrong_answer(game: Game) -> str:
    """Why a puzzle's last answer is not the one."""
    guess = game.clues[-1].guess
    return f"Not {game.rules.format(guess)}: {objection(game.rules, game.given, guess, 'row')}."


def effort(game: Game) -> str:
    """'3 of 8 tries, no hints'."""
    hints = counted(game.hints_used, "hint") if game.hints_used else "no hints"
    tries = f"{len(game.clues)} of {counted(game.tries, 'try', 'tries')}"
    return tries if game.rules.hints == 0 else f"{tries}, {hints}"


def still_possible(count: int) -> str:
    return f"{counted(count, 'code')} possible"


def reason(rules: Rules, advice: Advice) -> str:
    """Why the solver chose its guess, in a sentence. Line mode prints it for the computer."""
    guess = rules.format(advice.guess)
    if advice.possible == 1:
        return f"{guess} is the only code that fits."
    role = "could be the secret" if advice.could_win else "is a probe, not the secret"
    average = f"{advice.average:,.{int(advice.average < 10)}f}"
    if advice.estimated:
        average = f"about {float(f'{advice.average:.2g}'):,.0f}"
    return (
        f"{guess} {role}: of {advice.possible:,} codes it leaves {average} on average "
        f"and {advice.worst:,} at worst{' (estimates)' * advice.estimated}."
    )
