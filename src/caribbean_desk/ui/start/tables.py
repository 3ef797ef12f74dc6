"""Every table to play at alone, with its house edge."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.arrows import move_focus_by_arrows
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.layouts import STRETCH, column
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Centred, Scrolled
from caribbean_desk.ui.shared.tables.picker import TablePicker
from caribbean_desk.ui.start.entries import open_hands
from caribbean_desk.ui.text.language import tr


class TablesScreen(Page):
    def __init__(self, context: Context) -> None:
        navigator = context.navigator
        self.tables = TablePicker(context.store, context.tasks, navigator.play_solo, solo=True)
        edit = Button(tr("Edit or compare…"), partial(navigator.push, "editor"), "E", Look.QUIET)
        super().__init__(tr("Choose a table"), context.window.pop, edit, self.tables.add_button)
        self._shown = False
        choices = Centred(column(self.tables, open_hands(context)), 820)
        self._list = Scrolled(column(STRETCH, choices, STRETCH, margin=14))
        self.fill(self._list)
        move_focus_by_arrows(self, lambda: self.tables.usual)

    def press(self, key: str) -> bool:
        if key == "Return":
            self.tables.usual.click()
        return key == "Return" or super().press(key)

    def showEvent(self, event: QShowEvent) -> None:
        if event.spontaneous():
            return
        if self._shown:
            self.tables.refresh()  # The editor may have been in front.
        self._shown = True
        QTimer.singleShot(0, self, self._show_usual_table)  # Once the tiles are laid out.

    def _show_usual_table(self) -> None:
        self._list.ensureWidgetVisible(self.tables.usual, 0, 0)
