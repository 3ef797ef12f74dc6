"""The tables to choose from: those built in, and the player's own."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from caribbean_desk.play.solo import solo_sessions
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.study.child import CountFailed
from caribbean_desk.study.edges import compute_edge, remembered_edge
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.files import pick_table_file
from caribbean_desk.ui.kit.labels import Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Tiles
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.shared.tables.tile import TableTile
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.problems import explain
from caribbean_desk.ui.text.tables import titles_of
from engine.errors import InputError
from engine.tables.table import TABLES, Table

_KEYED_TABLES = 9
_GRACE_SECONDS = 0.5
"""A player who is only passing through should not start a count."""


def remove_table(store: Store, path: Path) -> None:
    if store.tables.remove(path) == store.settings[LAST_TABLE]:
        store.settings[LAST_TABLE] = ""  # Or the next launch would resume its session.


class TablePicker(Refilled):
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        chosen: Callable[[Table], object],
        solo: bool,
        usual: str = "",
    ) -> None:
        super().__init__()
        self._store, self._tasks, self._chosen, self._solo = store, tasks, chosen, solo
        self._usual_id, self._open_hands = usual, 0
        self._counting: asyncio.Task[Any] | None = None
        self.tiles: list[TableTile] = []
        self.add_button = Button(
            tr("Open a file…"), lambda: tasks.spawn(self._pick_file(), self), "O", Look.QUIET
        )
        self.refresh()

    def add_file(self, path: Path) -> None:
        """Raises `InputError`, naming what is wrong in the file."""
        self._store.tables.add(path)
        self.refresh()

    def refresh(self) -> None:
        sessions = solo_sessions(self._store) if self._solo else {}
        entries = self._store.tables.entries()
        tables = [entry.table for entry in entries if entry.table]
        last = self._usual_id or self._store.settings[LAST_TABLE]
        usual = next((table for table in tables if table.id == last), tables[0])
        self.tiles = []
        for number, (table, name) in enumerate(titles_of(tables).items(), start=1):
            session = sessions.get(table.id)
            verb = tr("Resume") if session else tr("Sit down") if self._solo else tr("Play here")
            key, action = str(number) * (number <= _KEYED_TABLES), partial(self._chosen, table)
            self.tiles.append(TableTile(table, name, session, verb, key, table is usual, action))
        self.usual = self.tiles[tables.index(usual)]
        """The tile of the table last played, or else the first."""
        broken = [self._broken(e.path, e.problem) for e in entries if e.path and e.problem]
        most = 2 if len(entries) == len(TABLES) else 3  # The first four make a square.
        self.refill(column(Tiles([*self.tiles, *broken], 250, most, gap=8)))
        self._show_edges()
        self.show_open_hands(self._open_hands)

    def show_open_hands(self, hands: int) -> None:
        """Give each table's edge with this many hands face up, or with none."""
        self._open_hands = hands
        for tile in self.tiles:
            tile.show_open_hands(hands)

    def _show_edges(self) -> None:
        unknown = []
        for tile in self.tiles:
            if edge := remembered_edge(self._store.settings, tile.table, tile.ante):
                tile.show_edge(edge)
            else:
                unknown.append(tile)
        if self._counting:
            self._counting.cancel()
        self._counting = self._tasks.spawn(self._count(unknown), self) if unknown else None

    async def _count(self, tiles: list[TableTile]) -> None:
        """One at a time, since each takes a process of its own."""
        await asyncio.sleep(_GRACE_SECONDS)
        settings = self._store.settings
        for tile in tiles:
            try:
                known = remembered_edge(settings, tile.table, tile.ante)
                tile.show_edge(known or await compute_edge(settings, tile.table, ante=tile.ante))
            except CountFailed:
                tile.show_edge(None)

    def _broken(self, path: Path, problem: InputError) -> QWidget:
        def remove() -> None:
            remove_table(self._store, path)
            self.refresh()

        why = explain(problem).replace(str(path), path.name)
        button = row(STRETCH, Button(tr("Remove"), remove, look=Look.QUIET))
        return Panel(
            column(Label(why, Type.SMALL, theme.LOSS, wrap=True), STRETCH, button, margin=10)
        )

    async def _pick_file(self) -> None:
        if path := await pick_table_file(self):
            self.add_file(path)
