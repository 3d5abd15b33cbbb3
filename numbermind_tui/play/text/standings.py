"""Who is ahead: in a match, over games with the roles swapped, or against a friend's score."""

from collections.abc import Sequence

from ...core.game import Outcome
from ...core.match import Match, points
from ...core.modes import Mode
from ...core.text import counted
from ...storage.records import Record
from ..session.runner import GameRunner, Phase


def so_far(runner: GameRunner) -> str:
    """One line, or nothing."""
    if record := runner.match_now:
        match = record.match
        if runner.phase is Phase.GAME_OVER or match.to_beat is None:
            return standing(match) if match.games else ""
        return target(match)
    if runner.phase in (Phase.GUESS, Phase.GAME_OVER) and runner.active.record.to_beat:
        return against_friend(runner.active.record)
    if sum(map(len, tally := runner.tally)) < 1 + (runner.phase is Phase.GAME_OVER):
        return ""
    played = [
        f"{name} used {sum(scores)} in {counted(len(scores), 'game')}"
        for name, scores in zip(runner.names, tally, strict=True)
        if scores
    ]
    loss = runner.rules.tries + 1
    note = f" (a loss counts {loss})" * any(loss in scores for scores in tally)
    return f"Guesses so far: {', '.join(played)}{note}"


def standing(match: Match) -> str:
    if len(match.games) == 1:
        first, second = match.names
        return f"Score: {second} has {match.to_beat}, {first} is yet to play (fewer wins)"
    return f"Score: {both(match, match.totals)} (fewer wins)"


def target(match: Match) -> str:
    """For whoever guesses second in a round."""
    own, other = match.totals
    name, room = match.names[0], other - own - 1
    aim = "win the match" if match.round == match.rounds else "lead"
    opening = f"Score to beat: {other}." + f" {name} has {own} so far." * bool(own)
    if room > match.rules.tries:
        return f"{opening} Even a loss is enough to {aim}."
    if room < 1:
        return f"{opening} It is not possible to {aim} this turn."
    return f"{opening} {'One guess' if room == 1 else f'{room} guesses or fewer'} would {aim}."


def both(match: Match, scores: Sequence[int]) -> str:
    return ", ".join(f"{name} has {n}" for name, n in zip(match.names, scores, strict=True))


def match_result(match: Match) -> str:
    if match.leader is None:
        return "The match is a draw"
    return f"{match.names[match.leader]} wins the match"


def against_friend(record: Record) -> str:
    game, theirs = record.game, record.to_beat
    assert theirs
    friend = "did not break it" if theirs > game.tries else f"broke it in {theirs}"
    if not game.outcome:
        return f"Score to beat: your friend {friend}."
    own = points(game)
    result = "it is a draw" if own == theirs else "you win" if own < theirs else "they win"
    return f"Your friend {friend}, so {result}."


def verdict(runner: GameRunner) -> str:
    """Nobody is congratulated on the game that lost them the match."""
    record, final = runner.active.record, runner.match_now and runner.match_now.match
    won, guesses = record.game.outcome is Outcome.WON, len(record.game.clues)
    if record.mode is Mode.COMPUTER:
        return computers_result(won, guesses)
    if final and final.over and won and final.leader not in (None, runner.guesser):
        return f"Broken in {guesses}, but {match_result(final)}"
    if final and final.over and not won and final.leader == runner.guesser:
        return f"Not broken, but {match_result(final)}"
    return "Well done, you won" if won else "Sorry, you lost"


def computers_result(won: bool, guesses: int) -> str:
    if won:
        return f"The computer broke it in {counted(guesses, 'guess', 'guesses')}"
    return "The computer did not break it"
