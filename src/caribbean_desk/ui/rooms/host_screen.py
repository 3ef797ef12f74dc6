"""Hosting: a name, one question, and a table."""

from PySide6.QtGui import QFocusEvent

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.labels import heading, note
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.preferences import PLAYER_NAME
from caribbean_desk.ui.rooms.fields import name_field
from caribbean_desk.ui.shared.relay_setting import RelayQuestion
from caribbean_desk.ui.shared.table_picker import TablePicker
from caribbean_desk.ui.text.language import tr
from engine.tables import Table


class HostScreen(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Host a room"), context.navigator.show_start)
        self._context = context
        self._opening = False
        self.name = name_field(context.store.settings[PLAYER_NAME])
        self._name_asked = False
        self.relays = RelayQuestion(context.store.settings)
        self.tables = TablePicker(context.store, context.tasks, self._host, solo=False)
        questions = column(
            self.name.labelled(),
            self.relays,
            gap=10,
            margin=16,
        )
        body = column(
            Panel(questions),
            row(heading(tr("Pick a table"), wrap=False), STRETCH, self.tables.add_button),
            self.tables,
            note(tr("Your computer will hold the deck, and must be on while you play.")),
        )
        self.fill(
            Scrolled(column(STRETCH, row(STRETCH, Holder(body, 560), STRETCH), STRETCH, margin=12))
        )

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not (self._name_asked or self.name.text()):
            self.name.setFocus()
        self._name_asked = True

    def press(self, key: str) -> bool:
        if key == "Return" and self.name.hasFocus():
            self.setFocus()  # So that the next key is not more of the name.
            return True
        return super().press(self.tables.usual_key if key == "Return" else key)

    def _host(self, table: Table) -> None:
        if not self._opening:
            self._opening = True
            self._context.tasks.spawn(self._open(table), owner=self)

    async def _open(self, table: Table) -> None:
        try:
            self.relays.accept()
            await self._context.rooms.host(table, self.name.text())
        finally:
            self._opening = False
