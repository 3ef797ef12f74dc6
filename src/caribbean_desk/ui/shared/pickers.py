"""Choosing among tables, and other lists whose entries may be long."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionComboBox, QStyleOptionViewItem

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.kit.choices import Dropdown
from caribbean_desk.ui.kit.labels import LEFT
from caribbean_desk.ui.kit.models import Index
from caribbean_desk.ui.kit.theme import fitted, px, text_px
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.problems import explain
from caribbean_desk.ui.text.tables import titles_of
from engine.tables.table import CHARRON, Table

T = TypeVar("T")


class _Roomy(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(0, px(10))


class Picker(Dropdown[T]):
    """Its width is given, whatever its entries. Its list opens as wide as they need."""

    def __init__(
        self,
        name: str,
        options: Mapping[T, str],
        chosen: Callable[[T], object],
        width: int,
        value: T | None = None,
    ) -> None:
        super().__init__(name, options, next(iter(options)) if value is None else value, chosen)
        self._width = width
        self.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(14)
        self.setItemDelegate(_Roomy(self))

    def sizeHint(self) -> QSize:
        return QSize(text_px(self._width), px(18) + text_px(16))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self._width * 0.6), self.sizeHint().height())

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        option.currentText = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        """Large text that lacks room is set smaller before it is cut short."""
        super().paintEvent(event)
        where, text = self.rect().adjusted(px(9), 0, -px(25), 0), self.currentText()
        font = fitted(self.font(), text, where.width())
        font.setPixelSize(max(font.pixelSize(), px(12)))
        with QPainter(self) as painter:
            painter.setFont(font)
            cut = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideMiddle, where.width() + 1
            )
            painter.drawText(where, LEFT, cut)

    def showPopup(self) -> None:
        needed = self.view().sizeHintForColumn(0) + px(24)
        self.view().setMinimumWidth(min(needed, self.window().width() - px(24)))
        super().showPopup()
        popup, edge = self.view().window(), self.window().geometry().right() - px(12)
        popup.move(min(popup.x(), edge - popup.width()), popup.y())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F4 or event.text().isalnum():
            event.ignore()  # These are the screen's keys. Space opens the list.
        else:
            super().keyPressEvent(event)


class TableChoice(Picker[Table]):
    """Every table that the player has. It starts at the one wanted, or else the one last played."""

    def __init__(
        self, store: Store, chosen: Callable[[Table], object], wanted: Table | str
    ) -> None:
        entries = store.tables.entries()
        tables = {entry.table.id: entry.table for entry in entries if entry.table}
        if isinstance(wanted, str):
            wanted = tables.get(wanted) or tables.get(store.settings[LAST_TABLE], CHARRON)
        titles = titles_of((*tables.values(), wanted))
        super().__init__(tr("Table"), titles, chosen, 170, wanted)
        self.unreadable = [explain(entry.problem) for entry in entries if entry.problem]
        """What is wrong with each table file that is left out."""
