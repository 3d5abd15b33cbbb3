"""What the screens may use of the app."""

from abc import abstractmethod

from ..play.session.background import Background
from ..play.session.services import Services
from ..storage.settings import Settings
from ..system.echo import Echo
from .routes import Route
from .terminal.app import TerminalApp
from .terminal.keys import Keyboard
from .themes import Look

_NOTICE_SECONDS = 12


class Host(TerminalApp):
    def __init__(self, services: Services, echo: Echo | None) -> None:
        super().__init__(echo)
        self.services, self.preferences = services, services.preferences
        self.background = Background()
        self.keyboard = Keyboard()
        self.look = Look()
        self.started = False

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def tell_notices(self) -> None:
        for notice in self.services.write_queue.notices():
            self.notify(notice, timeout=_NOTICE_SECONDS, markup=False)

    @abstractmethod
    async def go(self, route: Route) -> None: ...
