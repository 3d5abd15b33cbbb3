"""The paragraphs of a step of level 2."""

from ....core.text import listed, number_word
from ....solver.reasoning import Link
from ....solver.reasoning.constraints import PegKind
from ....solver.reasoning.techniques.compare import Comparison
from ....solver.reasoning.techniques.crowding import PositionsTakeSymbols, SymbolsFillPositions
from ....solver.reasoning.techniques.leftovers import LeftoversKnown, LeftoversNeeded
from ....solver.reasoning.techniques.no_white_peg import NoWhitePeg
from .conclusions import so
from .level_1 import all_of_them
from .phrases import Detail, Phrases, agreeing, numbered, paragraph, positions, symbols_of


def no_white_peg(say: Phrases, link: Link, reason: NoWhitePeg) -> list[str]:
    grounds = []
    if reason.absent:
        verb = agreeing(len(reason.absent), "is ruled out where it stands", "are ruled out there")
        grounds.append(f"{listed(map(say.the, reason.absent))} {verb}")
    if reason.placed:
        verb = agreeing(len(reason.placed), "is", "are")
        grounds.append(f"{listed(map(say.the, reason.placed))} {verb} in the secret")
    if reason.confined:
        grounds.append(_anywhere_else(say, reason))
    if say.detail is Detail.BARE:
        grounds = []
    conclusion = so(say, link, f"each such {say.noun} is where it stands or nowhere")
    return [_white_pegs_spent(say, link, reason), paragraph(*grounds), paragraph(conclusion)]


def _white_pegs_spent(say: Phrases, link: Link, reason: NoWhitePeg) -> str:
    has, count = say.has(reason.row, PegKind.WHITE), len(reason.misplaced)
    if not count:
        return paragraph(f"{has}, so whatever scores in it is in the right position")
    earn = f"{say.things(reason.misplaced)} must earn {all_of_them(count)}"
    misplaced = symbols_of(reason.misplaced)
    can_be_right = any(
        symbol in misplaced and symbol in link.options[position]
        for position, symbol in enumerate(say.clues[reason.row - 1].guess)
    )
    if say.in_full and not can_be_right:
        earn += f", being in the secret but not where {agreeing(count, 'it stands', 'they stand')}"
    return paragraph(has, earn, f"any other {say.noun} that scores is in the right position")


def _anywhere_else(say: Phrases, reason: NoWhitePeg) -> str:
    guess, black_pegs = say.clues[reason.row - 1].guess, say.total(reason.row, PegKind.BLACK)
    extra = (
        f"another {say.peg(PegKind.WHITE)}" if reason.misplaced else f"a {say.peg(PegKind.WHITE)}"
    )
    who = f"anywhere else, {listed(map(say.one, reason.confined), 'or')}"
    can_repeat = say.rules.most_copies > 1
    if can_repeat and any(guess.count(symbol) > black_pegs for symbol in reason.confined):
        return f"{who} would mean {extra} or too many {say.plural(PegKind.BLACK)}"
    return f"{who} would earn {extra}"


def comparison(say: Phrases, link: Link, reason: Comparison) -> list[str]:
    row, other, by_position = reason.row, reason.other_row, reason.kind is PegKind.BLACK
    score = "be right" if by_position else "score"
    shared = "what they share scores the same in both" if say.in_full else ""
    grounds = []
    if reason.losses:
        verb = agreeing(len(reason.losses), "is", "are")
        grounds.append(f"{say.scorers(reason.losses)} {verb} known to {score} in row {other} alone")
    if reason.gains:
        grounds.append(f"only {say.scorers(reason.gains)} can {score} in row {row} alone")
    else:
        grounds.append(f"nothing can {score} in row {row} alone")

    rest = "nothing else" if reason.losses else "nothing"
    if reason.one_to_spare:
        there = agreeing(len(reason.gains), "there", "in any of those positions")
        grounds.append(f"if row {other} were right {there}, row {row} would fall short")
        summary = f"row {other} is wrong in all of them"
    elif reason.gains:
        if say.detail is not Detail.BARE:
            grounds.append(_just_enough(link, f"{rest} can {score} in row {other} alone"))
        summary = f"all those must, and {rest} can {score} in row {other} alone"
    else:
        summary = f"{rest} can {score} in row {other} alone"
        if say.detail is not Detail.BARE:
            grounds[-1] += f", so {rest} can in row {other} alone"
    opening = paragraph(_lead(say, reason), shared)
    return [opening, paragraph(*grounds), paragraph(so(say, link, summary))]


def _just_enough(link: Link, nothing_more: str) -> str:
    if all(fact.holds for fact in link.facts):
        return "that is only just enough"
    return f"that is only just enough, so {nothing_more}"


def _lead(say: Phrases, reason: Comparison) -> str:
    first, second = sorted((reason.row, reason.other_row))
    lead = say.total(reason.row, reason.kind) - say.total(reason.other_row, reason.kind)
    if not lead:
        return f"rows {first} and {second} have the same number of {say.plural(reason.kind)}"
    pegs = agreeing(abs(lead), say.peg(reason.kind), say.plural(reason.kind))
    if lead > 0:
        return f"row {reason.row} has {number_word(lead)} more {pegs} than row {reason.other_row}"
    return (
        f"row {reason.row} has only {number_word(-lead)} {pegs} fewer than row {reason.other_row}"
    )


def leftovers_known(say: Phrases, link: Link, reason: LeftoversKnown) -> list[str]:
    outside = agreeing(len(link.rows), "the row", "those rows")
    if not reason.copies:
        conclusion = so(say, link, f"it has nothing from outside {outside}")
        return [_scored(say, link, reason.scored), paragraph(conclusion)]
    rest = len(reason.copies)
    others = f"the other {number_word(rest)} {agreeing(rest, 'is', 'are')} known"
    if say.detail is not Detail.BARE:
        others += f": {say.things(reason.copies)}"
    conclusion = so(say, link, f"it has nothing else from outside {outside}")
    return [_scored(say, link, reason.scored), paragraph(others), paragraph(conclusion)]


def leftovers_needed(say: Phrases, link: Link, reason: LeftoversNeeded) -> list[str]:
    supply, rest = reason.supply, say.rules.length - reason.scored
    outside = agreeing(len(link.rows), "the row", "those rows")
    others = f"the other {number_word(rest)} must come from outside {outside}"
    if supply.short_of is not None:
        symbol = say.the(supply.short_of)
        if any(supply.short_of in say.clues[row - 1].guess for row in link.rows):
            symbol = f"further copies of {say.name(supply.short_of)}"
        left = f"that leaves only {symbol}"
        if supply.candidates:
            left = f"apart from {symbol}, that leaves only {say.things(supply.candidates)}"
        summary = f"{symbol} must make up the rest"
    elif supply.spare:
        left = f"that leaves only {say.things(supply.candidates)}"
        left += f", of which at most {number_word(supply.spare)} can be missing"
        summary = f"each {say.noun} with more copies than that is there"
    else:
        left = f"that leaves only {say.things(supply.candidates)}"
        summary = "the secret has all of those"
    opening = _scored(say, link, reason.scored)
    return [opening, paragraph(others, left), paragraph(so(say, link, summary))]


def _scored(say: Phrases, link: Link, scored: int) -> str:
    share = "all" if scored == say.rules.length else number_word(scored)
    share += f" of the secret's {say.length} {say.noun}s"
    rows = numbered("row", link.rows)
    if not say.in_full:
        return paragraph(f"{rows} {agreeing(len(link.rows), 'holds', 'hold')} {share}")
    if len(link.rows) == 1:
        return paragraph(f"{say.has(link.rows[0], PegKind.ALL)}, so it holds {share}")
    apart = f"{rows} share no {say.noun} that can score"
    return paragraph(f"{apart}, so their {say.pegs(scored, PegKind.ALL)} are {share}")


def symbols_fill_positions(say: Phrases, reason: SymbolsFillPositions) -> list[str]:
    left = f"the secret has {say.things(reason.copies)}"
    left += f", with nowhere left but {positions(reason.positions)}"
    return [paragraph(left), paragraph("they fill those positions, so nothing else can go there")]


def positions_take_symbols(say: Phrases, link: Link, reason: PositionsTakeSymbols) -> list[str]:
    left = f"all that is left for {positions(reason.positions)} is {say.things(reason.copies)}"
    names = listed(map(say.one, symbols_of(link.facts)), "or")
    conclusion = f"those positions use them up, so no other open position is {names}"
    return [paragraph(left), paragraph(conclusion)]
