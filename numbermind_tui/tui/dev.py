"""The app for Textual's developer tools: `textual run --dev numbermind_tui.tui.dev`.

Those tools log every key and screen. So this app keeps its games in a scratch folder and never
opens a player's saves, and the installed command ignores the variables that switch them on.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..play.saves.write_queue import WriteQueue
from ..play.session.services import Services
from ..storage.database import Database
from .app import NumbermindApp


def main() -> None:
    with TemporaryDirectory() as folder:
        app = NumbermindApp(Services(WriteQueue(Database(Path(folder)))))
        app.notify("Developer mode: every key is logged, and nothing is kept.")
        app.run()
    if app.crash:
        raise SystemExit(app.crash)


if __name__ == "__main__":
    main()
