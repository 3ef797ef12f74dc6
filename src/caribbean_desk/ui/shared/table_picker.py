"""The tables to choose from: the two built in, and those of the player's table files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from caribbean_desk.play.solo import solo_sessions
from caribbean_desk.storage.store import Store
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.files import pick_file
from caribbean_desk.ui.kit.labels import Elided, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.shared.edge_sign import EdgeSign
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, count
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.problems import explain
from engine.state import Session
from engine.tables import CHARRON, BonusKind, Table

_KEYED_TABLES = 9


class TablePicker(Refilled):
    def __init__(
        self, store: Store, tasks: Tasks, chosen: Callable[[Table], object], solo: bool
    ) -> None:
        super().__init__()
        self._store, self._tasks, self._chosen, self._solo = store, tasks, chosen, solo
        self._usual = store.settings[LAST_TABLE] or CHARRON.name
        self.usual_key = ""
        """The key of the highlighted table."""
        self.add_button = Button(
            tr("Open a table file…"), lambda: tasks.spawn(self._pick_file(), self), "O", Look.QUIET
        )
        self._list()

    def add_file(self, path: Path) -> None:
        """Raises `InputError`, naming what is wrong in the file."""
        self._store.tables.add(path)
        self._list()

    def _list(self) -> None:
        sessions = solo_sessions(self._store) if self._solo else {}
        entries: list[QWidget] = []
        for entry in self._store.tables.entries():
            if table := entry.table:
                entries.append(
                    self._entry(len(entries) + 1, entry.path, table, sessions.get(table.id))
                )
            elif entry.path:
                line = row(margin=(16, 10)).add(
                    paragraph(explain(entry.problem), theme.LOSS), stretch=1
                )
                entries.append(Panel(line.add(self._remover(entry.path))))
        self.refill(column(*entries))

    def _entry(
        self, number: int, source: Path | None, table: Table, session: Session | None
    ) -> QWidget:
        if table.bonus_kind is BonusKind.FIFTH:
            bets = tr("Any ante, and a bonus of a fifth.")
        else:
            bets = tr("Whole chips, and a one-chip side bet.")
        summary = f"{bets} {tr('You may buy one card.') if table.buying else tr('No buying.')}"
        facts = column(Elided(table_title(table.name), Type.HEADING), paragraph(summary), gap=3)
        facts.add(EdgeSign(self._store.settings, self._tasks, table))
        if session:
            facts.add(note(_progress(session)))
        verb = tr("Host here") if not self._solo else tr("Resume") if session else tr("Sit down")
        key = str(number) if number <= _KEYED_TABLES else ""
        usual = table.id == self._usual
        if usual:
            self.usual_key = key
        sit = Button(verb, partial(self._chosen, table), key, Look.MAIN if usual else Look.PLAIN)
        sit.setAccessibleName(f"{verb}: {table_title(table.name)}")
        buttons = column(STRETCH, sit, gap=2)
        if source:
            buttons.add(self._remover(source))
        return Panel(row(margin=(16, 12)).add(facts, stretch=1).add(buttons.add(STRETCH)))

    def _remover(self, source: Path) -> Button:
        def remove() -> None:
            self._store.tables.remove(source)
            self._list()

        return Button(tr("Remove"), remove, look=Look.QUIET)

    async def _pick_file(self) -> None:
        if path := await pick_file(self, tr("Open a table file"), "TOML (*.toml);;* (*)"):
            self.add_file(path)


def _progress(session: Session) -> str:
    (seat,) = session.seats
    text = tr(
        "Balance: {balance} · Hands: {hands}",
        balance=chips(seat.balance),
        hands=count(seat.totals.hands),
    )
    if session.ending:
        return f"{text} · {tr('Session over')}"
    return f"{text} · {tr('A hand is in play')}" if seat.bet else text
