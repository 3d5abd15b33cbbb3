"""The sentences of a step that supposes nothing: levels 1 and 2."""

from collections import Counter

from ....core.knowledge.facts import Fact
from ....core.scoring import MISPLACED, PLACED, Marks, matched_copies
from ....core.text import listed
from ....solver.reasoning import Link, Topic, Way
from .phrases import NUMBERS, Phrases, either, positions, spelt, times

_LONGEST_LIST = 4
"""Beyond this many facts, a conclusion is summed up and not written out."""


def reason(say: Phrases, link: Link) -> list[str]:
    by_way = {Way.COMPARED: _compared, Way.NO_WHITES: _no_whites, Way.CROWDED: _crowded}
    by_topic = {
        Topic.MARKS: _marks,
        Topic.BLACKS: _row,
        Topic.PEGS: _row,
        Topic.POSITION: _last_symbol,
        Topic.SYMBOL: _last_positions,
        Topic.LENGTH: _rest if link.rows else _whole,
    }
    return (by_way.get(link.way) or by_topic[link.topic])(say, link)


def _so(say: Phrases, link: Link) -> str:
    return f"so {say.facts(link.facts)}"


def _marks(say: Phrases, link: Link) -> list[str]:
    (row,) = link.rows
    guess, marks = say.clues[row - 1]
    assert isinstance(marks, Marks)
    shown = []
    for mark, word in (PLACED, "placed"), (MISPLACED, "misplaced"):
        if where := [Fact(s, True, p) for p, s in enumerate(guess) if marks.marks[p] == mark]:
            what = f"{word} {say.noun}s" if where[1:] else f"a {word} {say.noun}"
            shown.append(f"{what} in {positions(where)}")
    matched = matched_copies(guess, marks)
    unmarked = [symbol for symbol in sorted(set(guess)) if guess.count(symbol) > matched[symbol]]
    limits = [Fact(symbol, False, copies=matched[symbol] + 1) for symbol in unmarked]
    opening = f"row {row} has {', and '.join(shown) or 'no marks'}"
    return [opening, say.facts(limits)] if limits else [opening]


def _last_symbol(say: Phrases, link: Link) -> list[str]:
    where, what = positions(link.facts), say.one(link.facts[0].symbol)
    return [f"every other {say.noun} is ruled out of {where}, so it is {what}"]


def _last_positions(say: Phrases, link: Link) -> list[str]:
    copies = len(link.these)
    has = say.facts([Fact(link.facts[0].symbol, True, copies=copies)])
    has = f"row {link.rows[0]} shows that {has}" if link.rows else has
    if copies == 1:
        return [f"{has}, and it has nowhere left but {positions(link.these)}"]
    return [f"{has}, and they have nowhere left but {positions(link.these)}", _so(say, link)]


def _row(say: Phrases, link: Link) -> list[str]:
    (row,) = link.rows
    total, so, has = say.total(link, row), _so(say, link), f"row {row} has {say.score(link)}"
    if link.topic is Topic.BLACKS and link.way is Way.FULL and len(link.facts) > 2:
        so = f"so none of its {'other ' * bool(total)}{say.noun}s is in the right position"
    if not total:
        return [f"{has if link.topic is Topic.BLACKS else f'row {row} scored nothing'}, {so}"]
    name, share = say.name(link.facts[0].symbol), NUMBERS[len(link.these)]
    if link.way is Way.SHORT:
        if link.these:
            one = say.one(link.facts[0].symbol)
            return [has, f"without {one} it could earn only {share}, {so}"]
        return [has, f"all its {say.noun}s but {name} are ruled out, {so}"]
    if not link.these:
        return [has, f"a secret with {name} {times(total + 1)} would give it more, {so}"]
    things, them = listed(say.things(link.these, the=True)), "them" if total > 1 else "it"
    if link.way is Way.NEEDED:
        if total == say.rules.length:
            return [f"{has}, one for each {say.noun}, {so}"]
        if link.topic is Topic.BLACKS and total > 1:
            things = positions(link.these)
        return [has, f"only {things} can still earn {them}, {so}"]
    account = "account" if link.these[1:] else "accounts"
    share = share if link.way is Way.CAPPED else them
    return [has, f"{things} already {account} for {share}, {so}"]


def _nothing_else(say: Phrases, link: Link) -> str:
    if len(link.facts) <= _LONGEST_LIST:
        return _so(say, link)
    absent = [say.name(fact.symbol) for fact in link.facts if fact.copies == 1]
    return "so the secret has nothing else" + (f": no {either(absent)}" if absent else "")


def _whole(say: Phrases, link: Link) -> list[str]:
    """The copies add up to the length."""
    things, name = say.things(link.these), say.name(link.facts[0].symbol)
    if link.way is Way.FULL:
        return [
            f"all {say.length} {say.noun}s are known: {listed(things)}",
            _nothing_else(say, link),
        ]
    if link.way is Way.NEEDED:
        left = f"all that is left to fill the {say.length} positions is {listed(things)}"
        return [left, _so(say, link)]
    others = f"can fill at most {NUMBERS[len(link.these)]} of the {say.length} positions"
    return [
        f"{say.noun}s other than {name} {others if things else 'are ruled out'}",
        _so(say, link),
    ]


def _rest(say: Phrases, link: Link) -> list[str]:
    """The part of the secret that earns no peg in some rows."""
    scored = sum(say.total(link, row) for row in link.rows)
    rest, things = say.rules.length - scored, say.things(link.these)
    share = f"{NUMBERS[scored] if rest else 'all'} of the secret's {say.length} {say.noun}s"
    opening = f"row {link.rows[0]} has {say.score(link)}, so it holds {share}"
    if link.rows[1:]:
        apart = f"rows {listed(link.rows)} share no {say.noun} that can score"
        opening = f"{apart}, so between them they hold {share}"
    others = f"the other {NUMBERS[rest]}"
    if link.way is Way.FULL:
        known = [f"{others} {'are' if rest > 1 else 'is'} {listed(things)}"] if rest else []
        return [opening, *known, _so(say, link)]
    if link.way is Way.NEEDED:
        return [opening, f"{others} can only be {listed(things)}", _so(say, link)]
    name = say.name(link.facts[0].symbol)
    limit = f"at most {NUMBERS[len(link.these)]} of {others} can be anything but {name}"
    only = f"{name}s" if rest > 1 else say.one(link.facts[0].symbol)
    return [opening, limit if things else f"{others} can only be {only}", _so(say, link)]


def _no_whites(say: Phrases, link: Link) -> list[str]:
    (row,), symbol = link.rows, link.these[0].symbol
    name = say.name(symbol) if say.coloured else say.one(symbol)
    opening = f"row {row} has no {say.white}, so {name} can score only in {positions(link.these)}"
    barred = [fact._replace(holds=False) for fact in link.these if fact not in link.those]
    because = [f"but {say.facts(barred)}"] if barred else []
    if link.facts[0].holds:
        because.append(say.facts([Fact(symbol, True, copies=len(link.those))]))
    return [opening, f"{', and '.join(because)}, {_so(say, link)}"]


def _compared(say: Phrases, link: Link) -> list[str]:
    sides = zip(link.rows, (link.these, link.those), strict=True)
    extras = [f"row {row} has {listed(say.things(own))}" for row, own in sides if own]
    hidden = _differences(say, link) > len(link.these) + len(link.those)
    differ = f"{'apart from what is ruled out, ' * hidden}they differ only in that"
    sentences = [_lead(say, link), f"{differ} {', while '.join(extras)}"]
    if sure := [fact for fact in link.those if not _denies(link, fact)]:
        things = listed(say.things(sure, the=True))
        sentences.append(f"{things} {'are' if sure[1:] else 'is'} known to score")
    return [*sentences, _so(say, link)]


def _lead(say: Phrases, link: Link) -> str:
    behind, ahead = sorted(sorted(link.rows), key=lambda row: say.total(link, row))
    lead, kind = say.total(link, ahead) - say.total(link, behind), say.kind(link)
    if not lead:
        return f"rows {behind} and {ahead} have the same number of {kind}"
    if link.topic is Topic.PEGS and not say.coloured:
        return f"counting {kind} together, row {ahead} has {NUMBERS[lead]} more than row {behind}"
    return f"row {ahead} has {spelt(lead, f'more {kind[:-1]}')} than row {behind}"


def _differences(say: Phrases, link: Link) -> int:
    """How many things one of the two rows has and the other lacks."""
    one, other = (say.clues[row - 1].guess for row in link.rows)
    if link.topic is Topic.BLACKS:
        return len(set(enumerate(one)) ^ set(enumerate(other)))
    return 2 * (Counter(one) - Counter(other)).total()


def _denies(link: Link, fact: Fact) -> bool:
    return any(
        (no.symbol, no.position) == (fact.symbol, fact.position)
        and (no.copies or 0) <= (fact.copies or 0)
        for no in link.facts
        if not no.holds
    )


def _crowded(say: Phrases, link: Link) -> list[str]:
    where, things = positions(link.those), listed(say.things(link.these))
    if link.topic is Topic.SYMBOL:
        left = f"the secret has {things}, with nowhere left but {where}"
        return [left, "so nothing else can go there"]
    names = either(dict.fromkeys(say.one(fact.symbol) for fact in link.facts))
    return [f"all that is left for {where} is {things}", f"so no other open position is {names}"]
