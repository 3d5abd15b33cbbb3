"""Setting a lost puzzle again."""

from random import Random

from ...core.alphabet import Code
from ...core.puzzle import Puzzle
from ...core.scoring import Clue
from ...storage.records import Record
from ..session.services import Services
from .record import AGAIN, LOST_PUZZLES


def lost_puzzles(services: Services) -> list[Record]:
    """Give a game to play for each puzzle that was lost. These never count in the statistics."""
    games = []
    for revisit in services.course.revisits(LOST_PUZZLES):
        # A reset of the statistics deletes the finished games, and so also the lost puzzles.
        if lost := services.saves.load(str(revisit.puzzle)):
            puzzle = _disguised(lost.as_puzzle(), Random(lost.id))
            fresh = Record(lost.id + AGAIN, lost.mode, puzzle, practice=True)
            games.append(services.saves.load(fresh.id) or fresh)
    return [game for game in games if not game.game.outcome]


def _disguised(puzzle: Puzzle, random: Random) -> Puzzle:
    """The player has seen the solution, so every symbol is swapped. The reasoning is the same."""
    rules = puzzle.rules
    symbols = [symbol for symbol in range(rules.symbols) if symbol != rules.never_first]
    random.shuffle(symbols)
    swaps = dict(zip(symbols, symbols[1:] + symbols[:1], strict=True))

    def swapped(code: Code) -> Code:
        return tuple(swaps.get(symbol, symbol) for symbol in code)

    clues = tuple(Clue(swapped(guess), feedback) for guess, feedback in puzzle.clues)
    return Puzzle(rules, clues, swapped(puzzle.solution) if puzzle.solution else None, puzzle.level)
