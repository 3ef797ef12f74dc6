"""The real window on a throw-away data folder, for pictures and benchmarks."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path

from caribbean_desk.play.game import Shuffle, shuffled_deck
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.room.visiting import find_nowhere
from caribbean_desk.storage.store import Store
from caribbean_desk.ui.desk import Desk
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.preferences import HINTS, SPEED, Speed
from caribbean_desk.ui.rooms.concierge import Concierge
from caribbean_desk.ui.screens.table import TableScreen
from caribbean_desk.ui.window import Window
from engine.tables import CHARRON, Table

_PATIENCE = 120


@asynccontextmanager
async def staged_desk(
    width: int, height: int, speed: Speed = Speed.OFF, shuffle: Shuffle = shuffled_deck
) -> AsyncIterator[Desk]:
    """Its rooms deal with `shuffle`, and never search the network."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        store.settings[SPEED], store.settings[HINTS] = speed, False
        window = Window()
        desk = Desk(store, window)
        desk.rooms = Concierge(desk, Lobby(store, shuffle=shuffle, find=find_nowhere))
        window.resize(width, height)
        zoom.fit(width, height)
        window.show()
        try:
            yield desk
        finally:
            await desk.close()
            window.hide()


def sit_alone(desk: Desk, table: Table = CHARRON, shuffle: Shuffle = shuffled_deck) -> TableScreen:
    desk.window.clear()
    desk.sit(SoloSeat(desk.store, table, shuffle))
    return table_of(desk)


def table_of(desk: Desk) -> TableScreen:
    screen = desk.window.top
    assert isinstance(screen, TableScreen)
    return screen


async def press(desk: Desk, *keys: str) -> None:
    for key in keys:
        assert desk.window.top
        desk.window.top.press(key)
        for _ in range(3):
            await asyncio.sleep(0)


async def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the game never got there")
        await asyncio.sleep(0.005)
