"""The one place that imports the screens. Each loads when first shown, to launch sooner."""

from importlib import import_module

from textual.screen import Screen

from ..play.session.phase import Phase
from ..play.session.runner import GameRunner

# Each name stands for a module in `screens`, and the class in it.
_SCREENS = {
    "menu": ("menu", "MenuScreen"),
    "help": ("help", "HelpScreen"),
    "history": ("history", "HistoryScreen"),
    "course": ("learn.course", "CourseScreen"),
    "drill": ("learn.drill", "DrillScreen"),
    "statistics": ("statistics.screen", "StatisticsScreen"),
    "secret": ("play.secret", "SecretScreen"),
    "guessing": ("play.guessing", "GuessingScreen"),
    "answering": ("play.answering", "AnsweringScreen"),
    "watching": ("play.watching", "WatchingScreen"),
    "drafting": ("play.drafting", "DraftingScreen"),
    "making": ("play.making", "MakingScreen"),
    "puzzle": ("play.puzzle", "PuzzleScreen"),
    "results": ("afterwards.results", "ResultsScreen"),
    "review": ("afterwards.review", "ReviewScreen"),
    "steps": ("afterwards.steps", "StepsScreen"),
    "grade": ("afterwards.grade", "GradeScreen"),
    "scoreboard": ("afterwards.scoreboard", "ScoreboardScreen"),
}
_SCREEN_FOR_PHASE = {
    Phase.ENTER_SECRET: "secret",
    Phase.GUESS: "guessing",
    Phase.GIVE_FEEDBACK: "answering",
    Phase.WATCH_COMPUTER: "watching",
    Phase.GAME_OVER: "results",
    Phase.DRAFT_PUZZLE: "drafting",
    Phase.MAKE_PUZZLE: "making",
    Phase.SOLVE_PUZZLE: "puzzle",
    Phase.PUZZLE_OVER: "results",
    Phase.GRADE_PRACTICE: "grade",
    Phase.MATCH_OVER: "scoreboard",
}


def load_screen(name: str, *arguments: object) -> Screen[None]:
    module, class_name = _SCREENS[name]
    screen_class = getattr(import_module(f".screens.{module}", __package__), class_name)
    screen: Screen[None] = screen_class(*arguments)
    return screen


def screen_for(runner: GameRunner) -> Screen[None]:
    """Make the screen that shows what a runner needs next."""
    return load_screen(_SCREEN_FOR_PHASE[runner.phase], runner)
