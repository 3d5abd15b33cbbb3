"""The sentences of a step of level 3: suppose, follow, break, conclude."""

from ....core.text import listed
from ....solver.reasoning import Link, Step, Topic, Way
from .phrases import Phrases, a, either, positions, spelt


def supposition(say: Phrases, step: Step, *, brief: bool) -> list[str]:
    """With `brief`, a row is named without what fills it or breaks it."""
    *chain, last = step.links
    opening = say.facts(step.supposed[:1])
    closing = say.facts(step.facts[:1])
    if step.supposed[1:]:
        where, what = positions(step.supposed), either(say.one(f.symbol) for f in step.supposed)
        opening = f"{where} is {what}"
        closing = f"{where} is {'none of those' if step.supposed[2:] else 'neither'}"
    followed = [
        _from_row(say, link, brief) if link.rows else _from_rule(say, link)
        for link in _joined(chain)
    ]
    followed[:1] = [f"then {words}" for words in followed[:1]]
    absurd = _broken_row(say, last, brief) if last.rows else _broken_rule(say, last)
    return [
        f"suppose {opening}",
        *followed,
        f"{'but ' * bool(chain)}then {absurd}",
        f"so {closing}",
    ]


def _joined(chain: list[Link]) -> list[Link]:
    """What one count needs of several symbols is said in one breath."""
    links: list[Link] = []
    for link in chain:
        last = links[-1] if links else None
        if last and last.way is link.way is Way.SHORT and last.rows == link.rows:
            links[-1] = last._replace(facts=last.facts + link.facts)
        else:
            links.append(link)
    return links


def _from_rule(say: Phrases, link: Link) -> str:
    facts, symbol = link.facts, link.facts[0].symbol
    if link.way is Way.NOWHERE:
        return f"no position is left for {say.one(symbol)}"
    if link.topic is Topic.POSITION:
        return f"only {say.one(symbol)} is left for {positions(facts)}"
    if link.topic is Topic.SYMBOL:
        name = say.name(symbol)
        who = spelt(len(link.these), name) if link.these[1:] else say.the(symbol)
        return f"{who} must go in {positions(link.these)}"
    if link.way is Way.FULL:
        return f"all {say.length} {say.noun}s are known, so {say.facts(facts, 'there is')}"
    return f"it takes {listed(map(say.amount, facts))} to fill the secret"


def _from_row(say: Phrases, link: Link, brief: bool) -> str:
    (row,), facts = link.rows, link.facts
    if link.way is Way.CAPPED:
        return f"row {row} has too few {say.kind(link)} for {a(say.copy(facts[0]))}"
    if link.way is Way.FULL:
        many = len(link.these) > 1
        pegs = say.kind(link) if many else say.kind(link)[:-1]
        pegs = "score" if link.topic is Topic.PEGS and not say.coloured else pegs
        spent = f"row {row}'s {pegs} {'are' if pegs.endswith('s') else 'is'} used up"
        if not brief:
            who = listed(say.things(link.these, the=True))
            spent = f"{who} {'use' if many else 'uses'} up row {row}'s {pegs}"
        return f"{spent}, so {say.facts(facts, 'there is')}"
    needs = say.things(facts) if link.topic is Topic.BLACKS else map(say.amount, facts)
    return f"row {row} needs {listed(needs)}"


def _broken_row(say: Phrases, link: Link, brief: bool) -> str:
    many, things = link.way is Way.TOO_MANY, say.things(link.those)
    (row,), score = link.rows, say.score(link).removesuffix(" in all")
    if many and brief:
        return f"row {row} would get more than its {score}"
    if many:
        return f"{listed(things)} would give row {row} more than its {score}"
    short = f"row {row} cannot get its {score}"
    return short if brief else f"{short} without {either(things)}"


def _broken_rule(say: Phrases, link: Link) -> str:
    many = link.way is Way.TOO_MANY
    if link.topic is Topic.POSITION:
        return f"no {say.noun} is left for {positions(link.these)}"
    if link.topic is Topic.LENGTH:
        return f"there are too {'many' if many else 'few'} {say.noun}s for {say.length} positions"
    name, copies = say.name(link.these[0].symbol), len(link.these)
    if many:
        return f"{positions(link.these)} are {name}s, which is too many"
    return (
        f"there is no room for {spelt(copies, name)}"
        if copies > 1
        else f"{say.the(link.these[0].symbol)} has nowhere to go"
    )
