"""The ways in which the game says no. Every message is fit to show a player."""


class RefusalError(ValueError):
    """Something a player asked for cannot be done, and nothing has changed."""


class RulesError(RefusalError):
    """These rules do not make a game."""


class CodeError(RefusalError):
    """A code, an answer or another piece of text is malformed."""


class IllegalMoveError(RefusalError):
    """A well-formed move is not allowed now."""
