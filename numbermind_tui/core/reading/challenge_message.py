"""Finding a challenge, and its sender's score, in whatever a chat or a mail has made of it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NoReturn

from ..errors import CodeError
from ..presets import preset_of
from ..secrets.challenge import VERSIONS, Challenge, decode, decode_tidy
from ..text import LONGEST_TEXT, tidy

LONGEST_MESSAGE = 5000
_CODE_LENGTHS = range(12, 181, 4)
"""A code has whole groups of four characters. The longest is a large puzzle of 20 clues."""
_FIRST_CHARACTERS = VERSIONS + "IL"
"""A code starts with its version, and a 1 may have been copied as an I or an L."""
_QUOTES = "\"'`“”‘’«»<> "


def find_challenge(message: str) -> tuple[Challenge, int | None]:
    """Find the challenge and any score to beat. A loss scores one more than the tries."""
    if len(message) > LONGEST_MESSAGE:
        raise CodeError(f"over {LONGEST_MESSAGE:,} characters")
    text = _tidy_long(message)
    found = set(_challenges(re.findall(r"[0-9A-Z]+", text.upper())))
    if len(found) > 1:
        raise CodeError(f"that holds {len(found)} different challenge codes: give just one")
    if not found:
        _refuse(text)
    (challenge,) = found
    return challenge, _score(text, challenge)


def _tidy_long(message: str) -> str:
    """Tidy a message of many lines, a piece at a time, since `tidy` takes only one short line."""
    flat, piece = " ".join(message.split()), LONGEST_TEXT - 2
    # The bars keep `tidy` from dropping a space at the end of a piece.
    barred = (tidy(f"|{flat[start : start + piece]}|") for start in range(0, len(flat), piece))
    return "".join(text[1:-1] for text in barred)


def _challenges(words: list[str]) -> Iterator[Challenge]:
    """Try every run of words, since a code may be broken anywhere. Its checksum picks it out."""
    for start, first in enumerate(words):
        if first[0] not in _FIRST_CHARACTERS:
            continue
        code = ""
        for word in words[start:]:
            code += word
            if len(code) > _CODE_LENGTHS[-1]:
                break
            if len(code) in _CODE_LENGTHS:
                with suppress(CodeError):
                    yield decode_tidy(code)


def _refuse(text: str) -> NoReturn:
    """Let `decode` name the fault in whatever looks most like a code, if anything does."""
    if in_groups := re.search(r"\b\w{4}(?:-\w{3,5}){2,}", text):
        decode(in_groups[0])
    has_words = re.search(r"\b[a-z]{2,} [a-z]{2,}\b", text)
    if len(text) <= _CODE_LENGTHS[-1] and not has_words:
        decode(text.strip(_QUOTES))
    raise CodeError("there is no challenge code in that")


def _score(text: str, challenge: Challenge) -> int | None:
    # A score must follow the game's title or a word such as "got". Any other 3/10 may be a date.
    title, tries = preset_of(challenge.rules).title.split()[-1], challenge.tries
    before = rf"\b(?:{title}|got|scored|score|in):? +"
    written = set(re.findall(rf"{before}(\d\d?|x)/{tries}(?![\d/])", text, re.IGNORECASE))
    if len(written) != 1:
        return None
    (score,) = written
    if not score.isdigit():
        return tries + 1
    return int(score) if 1 <= int(score) <= tries else None
