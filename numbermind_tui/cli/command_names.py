"""The names of the subcommands.

This module loads before the terminal's echo is turned off, so it imports nothing, to be fast.
"""

PURPOSES = {
    "hint": "count the codes that fit some clues, and suggest a guess",
    "explain": "show, step by step, what can be worked out from some clues",
    "puzzle": "print clues that exactly one code fits",
    "solve": "show how the computer breaks a secret",
    "review": "grade the guesses of a game, or of the last one that you finished",
    "challenge": "read a secret unseen, and print a code for a friend",
    "stats": "print your statistics",
}

# Words after these flags are never subcommands. For example, a pasted message after --challenge may
# contain the word "hint".
_FLAGS_BEFORE_FREE_TEXT = ("--challenge", "--clues")


def split_command(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Return the subcommand (or None) and the other arguments. It may come before or after flags.

    The word `help` becomes `--help`, so that `help` and `help hint` both work.
    """
    command = None
    rest = list(arguments)
    for word in arguments:
        if word.startswith(_FLAGS_BEFORE_FREE_TEXT):
            break
        if word == "help":
            rest[rest.index(word)] = "--help"
        elif word in PURPOSES and command is None:
            command = word
            rest.remove(word)
    return command, rest
