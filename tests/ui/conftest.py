"""`async def` tests run on Qt's loop, as the game does. Each `game` is one copy of the program."""

import asyncio
import gc
import inspect
import logging

import pytest

from caribbean_desk.ui.shell import app
from caribbean_desk.ui.table import guard
from caribbean_desk.ui.text.language import speak
from tests.ui.driving import Driver

_LONGEST_TEST_SECONDS = 120


@pytest.fixture
def start_game(qtbot, tmp_path, caplog, monkeypatch):
    """Starts a copy of the game on a data folder. Copies that name one folder share it."""
    app.application()
    speak("en")
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0)  # Tests type faster than people can read.

    def start(folder="data"):
        start.started.append(Driver(tmp_path / folder, qtbot))
        return start.started[-1]

    start.started = []
    yield start
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
def game(start_game):
    return start_game()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    start_game = pyfuncitem.funcargs.get("start_game")
    if start_game is None:
        return None
    test = pyfuncitem.obj
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}

    async def play():
        try:
            if inspect.isawaitable(running := test(**arguments)):
                await asyncio.wait_for(running, _LONGEST_TEST_SECONDS)
        finally:
            for game in start_game.started:
                await game.quit()

    try:
        app.run_on_qt(play)
    finally:
        gc.collect()  # Or a later test's worker thread might be the one to destroy Qt objects.
        gc.freeze()
    return True
