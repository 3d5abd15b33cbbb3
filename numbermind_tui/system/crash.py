"""A crash report that cannot give the secret away."""

import traceback
from pathlib import Path

from .. import __version__

_FRAMES = 6


def crash_report(error: BaseException) -> str:
    """Where it happened, without variables or the error's message: either may hold the secret."""
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES:]
    places = [f"  {Path(f.filename).name}, line {f.lineno}, in {f.name}" for f in frames]
    heading = f"numbermind-tui {__version__} crashed with {type(error).__name__}:"
    return "\n".join([heading, *places, "If a game was being saved, --resume brings it back."])
