"""The paragraphs of a step that adds rows up."""

from collections.abc import Sequence

from ....core.knowledge.facts import Fact
from ....core.text import listed, number_word
from ....solver.reasoning import Link
from ....solver.reasoning.constraints import PegKind
from ....solver.reasoning.techniques.add_up import PositionSum, SymbolSum
from .conclusions import copies_text, so
from .phrases import (
    Detail,
    Phrases,
    agreeing,
    numbered,
    paragraph,
    positions,
    positions_of,
    series,
)

_MOST_LIMITS = 2
"""If a sum rules out more repeats than this, its rule says so better than a list would."""


def position_sum(say: Phrases, link: Link, reason: PositionSum) -> list[str]:
    opening = paragraph(_total(say, link, reason.total, reason.kind), _source(say, link, reason))
    spare = number_word(reason.spare)
    if reason.from_below:
        bounds = _fewest_by_position(reason.bounds)
        verdict = f"that leaves only {spare}" if reason.spare else "that accounts for them all"
        demand = "no position can give more than that"
    else:
        bounds = _most_by_position(reason.bounds)
        verdict = f"that is only {spare} to spare" if reason.spare else "that is only just enough"
        demand = f"every position holds a {say.noun} that gives that much"
        if reason.kind is PegKind.BLACK and set(reason.bounds) == {1}:
            demand = f"every position holds a {say.noun} that one of these rows has there"
    if reason.spare:
        demand = _demand(link, reason)
        if say.in_full:
            verdict += f": {demand}"
    return [opening, paragraph(bounds, verdict), paragraph(so(say, link, demand))]


def _total(say: Phrases, link: Link, total: int, kind: PegKind) -> str:
    if len(link.rows) == 1:
        return say.has(link.rows[0], kind)
    return f"{numbered('row', link.rows)} have {say.pegs(total, kind)} between them"


def _source(say: Phrases, link: Link, reason: PositionSum) -> str:
    """Say how a position gives a peg. For a black peg that needs no saying."""
    if reason.kind is PegKind.BLACK or say.detail is Detail.BARE:
        return ""
    each, row = agreeing(reason.total, "it", "each"), agreeing(len(link.rows), "the", "its")
    if reason.kind is PegKind.WHITE:
        return f"{each} needs a position holding a {say.noun} that {row} row has elsewhere"
    return f"{each} needs a position holding one of {row} row's {say.noun}s"


def _most_by_position(bounds: Sequence[int]) -> str:
    groups = _grouped(dict(enumerate(bounds)))
    if len(groups) == 1:
        return f"each position can give at most {number_word(bounds[0])}"
    *named, (usual, others) = sorted(groups.items(), key=lambda group: len(group[1]))
    clauses = [f"{positions(where)} {_each(pegs, where)}" for pegs, where in named]
    pegs, where = named[0]
    clauses[0] = f"{positions(where)} can give {_each(pegs, where)}"
    rest = f"the other {number_word(len(others))}" if len(others) > 1 else positions(others)
    return f"at most, {series([*clauses, f'{rest} {_each(usual, others)}'])}"


def _fewest_by_position(bounds: Sequence[int]) -> str:
    groups = _grouped({position: pegs for position, pegs in enumerate(bounds) if pegs})
    if not groups:
        return ""
    clauses = [
        f"{positions(where)} must give at least {_each(pegs, where)}"
        for pegs, where in groups.items()
    ]
    return f"with the options left, {series(clauses)}"


def _grouped(pegs_by_position: dict[int, int]) -> dict[int, list[int]]:
    """Gather the positions that give the same number of pegs, the most pegs first."""
    return {
        pegs: [position for position, own in pegs_by_position.items() if own == pegs]
        for pegs in sorted(set(pegs_by_position.values()), reverse=True)
    }


def _each(pegs: int, group: Sequence[object]) -> str:
    return f"{_count(pegs)} each" if pegs and len(group) > 1 else _count(pegs)


def _count(pegs: int) -> str:
    return number_word(pegs) if pegs else "none"


def _demand(link: Link, reason: PositionSum) -> str:
    """Say what the spare pegs still ask of the positions of which something is concluded."""
    if reason.from_below:
        verb, shift = "can give at most", reason.spare
    else:
        verb, shift = "must give at least", -reason.spare
    groups = _grouped({p: reason.bounds[p] + shift for p in positions_of(link.facts)})
    return series(
        [f"{positions(where)} {verb} {_each(pegs, where)}" for pegs, where in groups.items()]
    )


def symbol_sum(say: Phrases, link: Link, reason: SymbolSum) -> list[str]:
    opening = _total(say, link, reason.total, PegKind.ALL)
    if say.in_full:
        opening += f", from the secret's {say.length} {say.noun}s"
    known = ""
    if reason.known and say.detail is Detail.BARE:
        names = listed(say.name(fact.symbol) for fact, _ in reason.known)
        earned = _count(sum(pegs for _, pegs in reason.known))
        known = f"the known {names} {agreeing(len(reason.known), 'earns', 'earn')} {earned}"
    elif reason.known:
        known = f"the secret has {series(_known_earnings(say, reason.known))}"
    working = paragraph(known, _possible_earnings(say, reason), _best_case(say, reason))
    return [paragraph(opening), working, _symbols_concluded(say, link, reason)]


def _by_pegs(copies: Sequence[tuple[Fact, int]]) -> dict[int, list[Fact]]:
    return {
        pegs: [fact for fact, own in copies if own == pegs]
        for pegs in sorted({pegs for _, pegs in copies}, reverse=True)
    }


def _known_earnings(say: Phrases, known: Sequence[tuple[Fact, int]]) -> list[str]:
    return [
        f"{say.things(facts)}, earning {_each(pegs, facts)}"
        for pegs, facts in _by_pegs(known).items()
    ]


def _possible_earnings(say: Phrases, reason: SymbolSum) -> str:
    usual = f"{'at least' if reason.from_below else 'at most'} {number_word(reason.usual)}"
    if not reason.usual:
        if reason.from_below:
            # Nothing can earn less than none, which needs no saying.
            return ""
        usual = "none"
    if not reason.exceptions:
        anything = "anything else" if reason.known else "anything"
        return f"{anything} still possible earns {usual}"
    (pegs, facts), *others = _by_pegs(reason.exceptions).items()
    clauses = [f"{say.things(facts)} would earn {_each(pegs, facts)}"]
    clauses += [f"{say.things(facts)} {_each(pegs, facts)}" for pegs, facts in others]
    return series([*clauses, f"anything else {usual}"])


def _best_case(say: Phrases, reason: SymbolSum) -> str:
    named = [pegs for _, pegs in (*reason.known, *reason.exceptions)]
    terms = named + [reason.usual] * (say.rules.length - len(named))
    written, spare = "+".join(map(str, terms)), number_word(reason.spare)
    if say.detail is Detail.BARE:
        return f"that leaves {_count(reason.spare)} to spare"
    if reason.from_below:
        verdict = f"leaving only {spare}" if reason.spare else "which is all of them"
        return f"that makes at least {written}, {verdict}"
    verdict = f"only {spare} to spare" if reason.spare else "only just enough"
    return f"that makes at most {written}, {verdict}"


def _symbols_concluded(say: Phrases, link: Link, reason: SymbolSum) -> str:
    needed = [fact for fact in link.facts if fact.holds]
    barred = [fact for fact in link.facts if not fact.holds]
    needs = f"so the secret needs {copies_text(say, needed)}" if needed else ""
    if not barred:
        return paragraph(needs)
    other = " else" if reason.known else ""
    where = "it" if needed else "the secret"
    if not reason.from_below:
        least = number_word(reason.usual - reason.spare)
        rule = f"everything{other} in {where} earns at least {least}"
    elif most := reason.usual + reason.spare:
        rule = f"nothing{other} in {where} earns more than {number_word(most)}"
    else:
        rule = f"nothing{other} in {where} earns any"
    absent = [fact for fact in barred if fact.copies == 1]
    named = barred if len(barred) - len(absent) <= _MOST_LIMITS else absent
    if named and say.detail is not Detail.BARE:
        rule += f": it has {copies_text(say, named)}"
    return paragraph(f"{needs}, and {rule}" if needs else f"so {rule}")
