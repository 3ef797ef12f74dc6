"""What a check works with: real windows on data folders of their own, and a way to wait."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence

from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shell.program import Program
from caribbean_desk.ui.shell.room_controller import RoomController

_PATIENCE_SECONDS = 30


class Wrong(Exception):
    """A check's finding. The message says what was not as it should be."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Wrong(otherwise)


class _WatchedProgram(Program):
    """Hands over the errors that a player would have been told of, and searches no network."""

    def __init__(self, store: Store, errors: list[BaseException]) -> None:
        super().__init__(store, Window())
        self._errors = errors
        self.rooms = RoomController(self, Lobby(store, find=find_nowhere))

    def report(self, error: BaseException) -> None:
        self._errors.append(error)


class Bench:
    def __init__(self, folder: Path) -> None:
        self.errors: list[BaseException] = []
        self._folder = folder
        self._programs: list[Program] = []

    def open_program(self) -> Program:
        store = Store(self._folder / str(len(self._programs)))
        store.settings[SPEED] = Speed.OFF
        program = _WatchedProgram(store, self.errors)
        self._programs.append(program)
        program.window.restore_place(b"")
        program.window.show()
        return program

    async def press(self, program: Program, *keys: str) -> None:
        """Keys as Qt spells them. They reach this window whichever one has the keyboard."""
        for key in keys:
            code = QKeySequence.fromString(key)[0]  # type: ignore[index]
            text = key.lower() if len(key) == 1 else ""
            event = QKeyEvent(QEvent.Type.KeyPress, code.key(), code.keyboardModifiers(), text)
            QCoreApplication.sendEvent(program.window.focusWidget() or program.window, event)
            await asyncio.sleep(0)

    async def until(self, condition: Callable[[], object], otherwise: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            self.raise_any_error()
            expect(time.monotonic() < deadline, otherwise)
            await asyncio.sleep(0.01)

    def raise_any_error(self) -> None:
        if self.errors:
            raise self.errors[0]

    async def clear(self) -> None:
        while self._programs:
            program = self._programs.pop()
            await program.close()
            program.store.close()
            program.window.hide()
            program.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
