"""The real window on a throw-away data folder, for pictures and benchmarks."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path

from caribbean_desk.play.game import Shuffle, shuffled_deck
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.preferences import HINTS, SPEED, Speed
from caribbean_desk.ui.shell.program import Program
from caribbean_desk.ui.shell.room_controller import RoomController
from caribbean_desk.ui.table.screen import TableScreen
from engine.tables.table import CHARRON, Table

_PATIENCE = 120


@asynccontextmanager
async def staged_program(
    width: int, height: int, speed: Speed = Speed.OFF, shuffle: Shuffle = shuffled_deck
) -> AsyncIterator[Program]:
    """Its rooms deal with `shuffle`, and never search the network."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        store.settings[SPEED], store.settings[HINTS] = speed, False
        window = Window()
        program = Program(store, window)
        program.rooms = RoomController(program, Lobby(store, shuffle=shuffle, find=find_nowhere))
        window.resize(width, height)
        zoom.fit(width, height)
        window.show()
        try:
            yield program
        finally:
            await program.close()
            window.hide()


def sit_alone(
    program: Program, table: Table = CHARRON, shuffle: Shuffle = shuffled_deck
) -> TableScreen:
    program.window.clear()
    program.navigator.sit(SoloSeat(program.store, table, shuffle))
    return table_of(program)


def table_of(program: Program) -> TableScreen:
    screen = program.window.top
    assert isinstance(screen, TableScreen)
    return screen


async def press(program: Program, *keys: str) -> None:
    for key in keys:
        assert program.window.top
        program.window.top.press(key)
        for _ in range(3):
            await asyncio.sleep(0)


async def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the game never got there")
        await asyncio.sleep(0.005)
