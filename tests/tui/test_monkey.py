import inspect
import pkgutil
from importlib import import_module

import pytest
from numbermind_tui.tui.terminal.ordered import OrderedScreen

from numbermind_tui import tui
from tests.tui.monkey import WAYS_IN, let_loose


def test_every_screen_has_a_way_in():
    names = [found.name for found in pkgutil.walk_packages(tui.__path__, f"{tui.__name__}.")]
    classes = {c for n in names for _, c in inspect.getmembers(import_module(n), inspect.isclass)}
    pages = {c.__name__ for c in classes if issubclass(c, OrderedScreen) and not c.__subclasses__()}
    assert pages == set(WAYS_IN)


@pytest.mark.parametrize("screen", ["MenuScreen", "GuessingScreen", "AnsweringScreen"])
async def test_a_short_run_breaks_nothing(services, screen):
    """The long run starts from every screen."""
    assert screen in await let_loose(services, 200, seed=screen, keys=WAYS_IN[screen])
