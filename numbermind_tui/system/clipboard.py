"""Copies text to the system clipboard, for terminals that have no copy command of their own."""

import subprocess
import sys

_PATIENCE_SECONDS = 3.0

# pyperclip runs programs such as xclip, which may hang, write to the terminal or fail silently.
# This script therefore runs in a separate process, and reads the clipboard back to check the copy.
_COPY_AND_CHECK = """
import sys, pyperclip
text = sys.stdin.buffer.read().decode()
pyperclip.copy(text)
sys.exit(0 if pyperclip.paste() == text else 1)
"""


def copy_to_clipboard(text: str, patience: float = _PATIENCE_SECONDS) -> bool:
    """Copy text, and return True only if the clipboard is known to hold it.

    This prints nothing, but may take `patience` seconds, so the app calls it from a worker.
    """
    try:
        subprocess.run(
            # -P keeps a stray pyperclip.py in the current folder from being run.
            [sys.executable, "-P", "-c", _COPY_AND_CHECK],
            input=text.encode(errors="replace"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=patience,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
