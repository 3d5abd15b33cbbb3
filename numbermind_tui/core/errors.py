"""The errors raised for bad rules, text or moves. Every message is written for the player."""


class RefusalError(ValueError):
    """Something a player asked for cannot be done, and nothing has changed."""


class RulesError(RefusalError):
    """The rules are invalid, for example because the length is out of range."""


class CodeError(RefusalError):
    """A code, an answer or another piece of text is malformed."""


class IllegalMoveError(RefusalError):
    """A well-formed move is not allowed now."""
