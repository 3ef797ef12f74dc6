"""`async def` tests run on Qt's loop, as the game does. Each `game` is one copy of the program."""

import asyncio
import gc
import inspect
import logging
from functools import lru_cache
from unittest import mock

import pytest

from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.art import deck
from caribbean_desk.ui.shared import chat_field
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.table.input import guard
from caribbean_desk.ui.text.language import speak
from tests.ui.driving import Driver

_LONGEST_TEST_SECONDS = 300


@pytest.fixture(scope="session", autouse=True)
def our_cards_decoded_once():
    """Every test's game would decode them again, which takes a tenth of the time."""
    read = deck._read_first
    remembered = lru_cache(maxsize=500)(read)

    def read_first(paths, size):
        paths = tuple(paths)
        ours = all(path.is_relative_to(RESOURCES) for path in paths)
        return (remembered if ours else read)(paths, size)

    with mock.patch.object(deck, "_read_first", read_first):
        yield


@pytest.fixture
def start_game(qtbot, tmp_path, caplog, monkeypatch):
    """Starts a copy of the game on a data folder. Copies that name one folder share it."""
    app.application()
    speak("en")
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0)  # Tests type faster than people can read.
    monkeypatch.setattr(chat_field, "PAUSE_SECONDS", 0)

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
