"""A stand-in for pyperclip is put first on the path, so the real clipboard is never touched."""

import pytest

from numbermind_tui.system.clipboard import copy_to_clipboard

WORKING = "held = []\ncopy, paste = held.append, held.pop"
FAILING_NOISILY = "import os\ndef copy(text): os.write(2, b'no display')\ndef paste(): return ''"
MISSING = "def copy(text): raise RuntimeError('no clipboard')"
HANGING = "import time\ndef copy(text): time.sleep(60)"


@pytest.mark.parametrize(
    ("stand_in", "patience", "copied"),
    [
        (WORKING, 30, True),
        (FAILING_NOISILY, 30, False),
        (MISSING, 30, False),
        (HANGING, 0.2, False),
    ],
    ids=["working", "failing noisily", "missing", "hanging"],
)
def test_only_a_sure_copy_is_reported(tmp_path, monkeypatch, capfd, stand_in, patience, copied):
    (tmp_path / "pyperclip.py").write_text(stand_in)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert copy_to_clipboard("Numbermind 2/8\n🟩🟨", patience) is copied
    assert capfd.readouterr() == ("", "")
