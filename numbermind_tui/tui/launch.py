"""Starting the app in a real terminal."""

import gc
import sys

from ..play.session.runner import Start
from ..play.session.services import Services
from ..system.echo import Echo
from .terminal.environment import prepare_environment
from .terminal.imports import import_textual


def run(services: Services, start: Start | None, echo: Echo) -> int:
    """Play until the player leaves, and return the exit status."""
    echo.erase_typed_ahead()
    prepare_environment()
    sys.setswitchinterval(0.001)  # A key takes the interpreter back from the solver this fast.
    # Starting makes little garbage, and looking for it would delay the first frame.
    gc.disable()
    gc.set_threshold(700, 10, 2)  # A closed screen is a megabyte that only a full collection frees.
    import_textual()
    from .app import NumbermindApp

    app = NumbermindApp(services, start, echo)
    app.background.submit(gc.freeze)  # After the first frame, and after NumPy has loaded.
    app.background.submit(gc.enable)
    app.run()
    if app.crash:
        print(app.crash, file=sys.stderr)
        return 1
    return app.return_code or 0
