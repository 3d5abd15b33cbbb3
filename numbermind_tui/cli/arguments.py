"""Flags, and the rules that they describe."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn, get_args

from .. import __version__
from ..core.alphabet import parse_symbols
from ..core.errors import RefusalError
from ..core.knowledge.facts import LEVELS
from ..core.modes import Mode
from ..core.presets import CATALOGUE, DEFAULT, Preset
from ..core.rules import FeedbackKind, Repeats, Rules

RULE_FLAGS = (
    *("game", "length", "digits", "colours", "symbols", "no_leading_zero"),
    *("tries", "feedback", "repeats", "hard"),
)

_COMMANDS = {
    "hint": "count the codes that fit some clues, and suggest a guess",
    "explain": "show, step by step, what can be worked out from some clues",
    "puzzle": "print clues that exactly one code fits",
    "solve": "show how the computer breaks a secret",
    "review": "grade the guesses of a game, or of the last one that you finished",
    "challenge": "read a secret unseen, and print a code for a friend",
    "stats": "print your statistics",
}


class _Parser(ArgumentParser):
    def __init__(self, prog: str, **texts: Any) -> None:
        # Asking the terminal for its width would import `shutil` at every launch.
        formatter = partial(RawDescriptionHelpFormatter, width=79)
        super().__init__(prog, formatter_class=formatter, allow_abbrev=False, **texts)

    def error(self, message: str) -> NoReturn:
        raise RefusalError(f"{message[:300]} (see {self.prog} --help)")


def parse(arguments: list[str]) -> Namespace:
    if arguments and arguments[0] in _COMMANDS:
        command, *rest = arguments
        return _command_parser(command).parse_intermixed_args(rest, Namespace(command=command))
    return _play_parser().parse_args(arguments, Namespace(command=None))


def chosen_preset(options: Namespace) -> Preset:
    return CATALOGUE[options.game] if options.game else DEFAULT


def chosen_rules(options: Namespace) -> Rules:
    names = ("length", "tries", "feedback", "repeats", "hard")
    changes = {name: getattr(options, name) for name in names}
    for alphabet in ("digits", "colours"):
        if getattr(options, alphabet) is not None:
            changes |= {"alphabet": alphabet, "symbols": getattr(options, alphabet)}
    if options.symbols is not None:
        kind, symbols = parse_symbols(options.symbols)
        changes |= {"alphabet": kind, "symbols": len(symbols), "symbol_names": symbols}
    changes["leading_zero"] = not options.no_leading_zero
    chosen = {name: value for name, value in changes.items() if value is not None}
    return replace(chosen_preset(options).rules, **chosen)


def given(options: Namespace, flags: tuple[str, ...]) -> list[str]:
    """Those of the flags that were used, as they are written."""
    return [f"--{flag.replace('_', '-')}" for flag in flags if getattr(options, flag) is not None]


def _play_parser() -> ArgumentParser:
    commands = "\n".join(f"  {name:<10} {purpose}" for name, purpose in _COMMANDS.items())
    parser = _Parser(
        prog="numbermind-tui",
        usage="%(prog)s [RULES] [MODE] [--seed N] [--plain]\n"
        "       %(prog)s --resume [--plain]\n"
        "       %(prog)s COMMAND ...",
        description="Numbermind, LOGIC and Mastermind. With no arguments, the menu opens.",
        epilog=f"commands, each with its own --help:\n{commands}",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--plain", action="store_true", help="line mode, for screen readers")
    parser.add_argument("--seed", type=int, metavar="N", help="make random secrets repeatable")
    _add_rules(parser)
    modes = parser.add_argument_group("mode").add_mutually_exclusive_group()
    for mode, purpose in (
        (Mode.TWO_PLAYER, "one types a secret, the other guesses"),
        (Mode.SOLO, "break a random secret"),
        (Mode.DEVIOUS, "the computer dodges for as long as it honestly can"),
        (Mode.COMPUTER, "the computer guesses"),
    ):
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=purpose)
    modes.add_argument("--match", type=int, metavar="ROUNDS", help="take turns and keep score")
    modes.add_argument(
        "--daily", nargs="?", const="today", metavar="DATE", help="the puzzle of today, or of DATE"
    )
    modes.add_argument(
        "--puzzle",
        nargs="?",
        const=True,
        type=str.lower,
        choices=LEVELS,
        metavar="LEVEL",
        help="work out the one code that fits: easy, medium or hard",
    )
    modes.add_argument(
        "--challenge",
        nargs="+",
        metavar="CODE",
        help="play a friend's code, or their whole message",
    )
    modes.add_argument(
        "--practise", "--practice", action="store_true", help="replay your worst guesses"
    )
    modes.add_argument("--resume", action="store_true", help="continue the last unfinished game")
    return parser


def _command_parser(command: str) -> ArgumentParser:
    parser = _Parser(prog=f"numbermind-tui {command}", description=_COMMANDS[command])
    if command != "stats":
        _add_rules(parser)
    if command != "challenge":
        parser.add_argument("--json", action="store_true", help="print JSON")
    if command in ("review", "stats"):
        parser.add_argument("--chart", action="store_true", help="draw bars as well")
    if command in ("hint", "explain"):
        example, number = "as in 56426179:yygygy-- or RGBYK:1b2w", "*" if command == "hint" else "+"
        parser.add_argument("clues", nargs=number, metavar="GUESS:FEEDBACK", help=example)
    if command == "puzzle":
        parser.add_argument("--level", type=str.lower, choices=LEVELS, default=LEVELS[0])
        parser.add_argument("--seed", type=int, metavar="N", help="make it repeatable")
        parser.add_argument("--answer", action="store_true", help="print the answer too")
    if command == "solve":
        parser.add_argument("secret", metavar="SECRET")
    if command == "review":
        parser.add_argument("codes", nargs="*", metavar="CODE", help="the secret, then each guess")
    return parser


def _add_rules(parser: ArgumentParser) -> None:
    rules = parser.add_argument_group("rules")
    games = f"{', '.join(CATALOGUE)} (default {DEFAULT.name})"
    rules.add_argument("--game", type=str.lower, choices=CATALOGUE, metavar="NAME", help=games)
    rules.add_argument("--length", type=int, metavar="N", help="3 to 10 places")
    alphabet = rules.add_mutually_exclusive_group()
    alphabet.add_argument("--digits", type=int, metavar="N", help="2 to 10 digits, from 0")
    alphabet.add_argument("--colours", "--colors", type=int, metavar="N", help="2 to 12 colours")
    alphabet.add_argument(
        "--symbols", metavar="LIST", help="those in play, as in RGBYKW, 123456789 or red,pink"
    )
    rules.add_argument(
        "--no-leading-zero", action="store_true", default=None, help="no secret starts with 0"
    )
    rules.add_argument("--tries", type=int, metavar="N", help="1 to 20 tries")
    rules.add_argument("--feedback", choices=get_args(FeedbackKind), help="by place, or as totals")
    rules.add_argument("--repeats", choices=get_args(Repeats), help="where a symbol may repeat")
    rules.add_argument(
        "--hard", action="store_true", default=None, help="every guess must fit all earlier clues"
    )
