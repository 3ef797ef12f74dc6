"""What every screen is handed: the open save file, the window, and the ways between screens."""

import asyncio
from collections.abc import Coroutine
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from caribbean_desk.play.seat import Seat
from caribbean_desk.play.solo import SoloSeat, is_taken, saved_table
from caribbean_desk.storage.claims import Claimed
from caribbean_desk.storage.errors import Damaged, Unavailable
from caribbean_desk.storage.store import Store
from caribbean_desk.ui import crashes
from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.art.sounds import Sounds
from caribbean_desk.ui.destinations import Destination
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.preferences import (
    DECK_FOLDER,
    FOUR_COLOURS,
    LAST_ROOM,
    LAST_TABLE,
    TABLE_FILES,
)
from caribbean_desk.ui.window import Window
from caribbean_desk.ui.words.language import tr
from caribbean_desk.ui.words.problems import explain, is_expected
from engine.tables import CHARRON, TABLES, Table

if TYPE_CHECKING:
    from caribbean_desk.ui.rooms.concierge import Concierge


class Desk:
    def __init__(self, store: Store, window: Window) -> None:
        self.store, self.window = store, window
        self.deck = DeckArt()
        self.sounds = Sounds(store.settings)
        self.finished = asyncio.Event()
        """Set when the player quits, or when the save file turns out to be damaged."""
        self.damaged = False
        self._tasks: set[asyncio.Task[Any]] = set()
        self._solo_table: Table | None = None
        self._table: Screen | None = None
        self._visited: tuple[Destination | None, Screen | None] = None, None
        self.choose_deck()
        for destination in Destination:
            window.keys[destination.key] = partial(self.visit, destination)

    @cached_property
    def rooms(self) -> "Concierge":
        from caribbean_desk.ui.rooms.concierge import Concierge

        return Concierge(self)

    def choose_deck(self) -> None:
        self.deck.choose(self.store.settings[DECK_FOLDER], self.store.settings[FOUR_COLOURS])

    def remember_table_file(self, path: Path) -> None:
        known = (*self.store.settings[TABLE_FILES], str(path.absolute()))
        self.store.settings[TABLE_FILES] = tuple(dict.fromkeys(known))

    def spawn(
        self, work: Coroutine[Any, Any, object], owner: QObject | None = None
    ) -> asyncio.Task[Any]:
        """Run a coroutine and report its failure. It is cancelled if its owner is deleted."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)
        if owner is not None:
            link = owner.destroyed.connect(lambda: task.cancel())
            task.add_done_callback(lambda _: QObject.disconnect(link))
        return task

    def report(self, error: BaseException) -> None:
        if isinstance(error, Damaged):
            self.damaged = True
            self.finished.set()
        elif is_expected(error):
            self.window.tell(explain(error))
        else:
            crashes.report(error, self.window, self.store.folder)

    async def close(self) -> None:
        self.window.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if "rooms" in vars(self):
            await self.rooms.close()

    def resume(self) -> None:
        """Go back to wherever the player last sat."""
        settings = self.store.settings
        if settings[LAST_ROOM]:
            self.rooms.return_to(settings[LAST_ROOM])
        elif settings[LAST_TABLE]:
            self.play_last_solo()
        else:
            self.show_start()

    def rebuild(self) -> None:
        """Make the table that the player is at, or else the start screen, anew."""
        at_table = self.window.holds(self._table)
        self.window.clear()
        if at_table:
            self.resume()
        else:
            self.show_start()

    def show_start(self) -> None:
        from caribbean_desk.ui.screens.start import StartScreen

        self.window.clear()  # First, so that this window's own seat is not listed as taken.
        self.window.go(StartScreen(self))

    def sit(self, seat: Seat) -> None:
        from caribbean_desk.ui.screens.table import TableScreen

        self._table = TableScreen(self, seat)
        self.window.go(self._table)

    def play_solo(self, table: Table) -> None:
        self.window.clear()
        try:
            seat = SoloSeat(self.store, table)
        except (Claimed, Unavailable) as error:
            self.show_start()
            self.report(error)
            return
        self._solo_table = table
        self.store.settings[LAST_TABLE] = table.name
        self.store.settings[LAST_ROOM] = ""
        self.sit(seat)
        if seat.view.table != table:
            self.window.tell(
                tr("This session keeps the rules it began with. The new ones start with the next.")
            )

    def play_last_solo(self) -> None:
        self.play_solo(self._last_solo_table())

    def play_any_solo(self) -> None:
        """At the last table or, if another window has that, at a free one."""
        last = self._last_solo_table()
        free = (table for table in (last, *TABLES.values()) if not is_taken(self.store, table))
        self.play_solo(next(free, last))

    def visit(self, destination: Destination) -> None:
        """Open a screen over the one in use. Going back from it returns there."""
        window = self.window
        last_destination, last_screen = self._visited
        if last_destination is destination and window.top is last_screen:
            return
        screen = destination.build(self)
        while window.holds(last_screen):
            window.pop()
        self._visited = destination, screen
        window.push(screen)

    def _last_solo_table(self) -> Table:
        name = self.store.settings[LAST_TABLE]
        return self._solo_table or TABLES.get(name) or saved_table(self.store, name) or CHARRON

    def _task_ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.report(error)
