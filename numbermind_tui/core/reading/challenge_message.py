"""Finding a challenge, and its sender's score, in whatever a chat or a mail has made of it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ..errors import CodeError
from ..presets import preset_of
from ..secrets.challenge import Challenge, decode
from ..text import LONGEST_TEXT, tidy

LONGEST_MESSAGE = 5000
_LONGEST_CODE = 100


def find_challenge(message: str) -> tuple[Challenge, int | None]:
    """The score to beat is in guesses; one more than the tries if the sender lost."""
    if len(message) > LONGEST_MESSAGE:
        raise CodeError(f"over {LONGEST_MESSAGE:,} characters")
    starts = range(0, len(message), LONGEST_TEXT - 2)
    flat = " ".join(message.split())
    # The bars keep `tidy` from dropping a space at a seam.
    text = "".join(tidy(f"|{flat[at : at + LONGEST_TEXT - 2]}|")[1:-1] for at in starts)
    found = set(_challenges(re.findall(r"[0-9A-Z]+", text.upper())))
    if len(found) > 1:
        raise CodeError(f"that holds {len(found)} different challenge codes: give just one")
    if not found:
        if likely := re.search(r"\b\w{4}(?:-\w{3,5}){2,}", text):
            decode(likely[0])  # It says what is wrong.
        if len(text) <= _LONGEST_CODE and not re.search(r"\b[a-z]{2,} [a-z]{2,}\b", text):
            decode(text.strip("\"'`“”‘’«»<> "))
        raise CodeError("there is no challenge code in that")
    (challenge,) = found
    return challenge, _score(text, challenge)


def _challenges(words: list[str]) -> Iterator[Challenge]:
    """Any run of words may be a code, broken anywhere. Its checksum tells."""
    for start, first in enumerate(words):
        code = ""
        for word in words[start : start + _LONGEST_CODE] if first[0] in "123IL" else ():
            code += word
            if len(code) > _LONGEST_CODE:
                break
            if len(code) >= 12 and not len(code) % 4:
                with suppress(CodeError):
                    yield decode(code)


def _score(text: str, game: Challenge) -> int | None:
    # Any other 3/10 may be a date.
    title = preset_of(game.rules).title.split()[-1]
    before = rf"\b(?:{title}|got|scored|score|in):? +"
    written = set(re.findall(rf"{before}(\d\d?|x)/{game.tries}(?![\d/])", text, re.IGNORECASE))
    if len(written) != 1:
        return None
    (score,) = written
    if not score.isdigit():
        return game.tries + 1
    return int(score) if 1 <= int(score) <= game.tries else None
