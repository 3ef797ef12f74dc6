"""The table of hands."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from caribbean_desk.storage.catalogue import SortKey
from caribbean_desk.ui.history.small_cards import HAND_WIDTH, SmallCards
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import LEFT, RIGHT
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.models.base import VALUE_ROLE, Index
from caribbean_desk.ui.models.history import COLUMNS, FIGURES, Cell, HistoryModel
from caribbean_desk.ui.words.language import tr

_ROW_HEIGHT = 38
_PADDING = 5
_CARDS_WIDTH = HAND_WIDTH + 14
_SHARES = {
    SortKey.PLAYED: 114,
    SortKey.TABLE: 108,
    SortKey.MOVE: 82,
    SortKey.OUTCOME: 138,
    SortKey.ANTE: 52,
    SortKey.NET: 72,
    SortKey.LUCK: 52,
    SortKey.SKILL: 66,
    SortKey.COST: 68,
}
"""How the columns of text divide the width that the cards leave."""


class HandsView(QTableView):
    sort_requested = Signal(int)

    def __init__(self, hands: HistoryModel, cards: SmallCards) -> None:
        super().__init__()
        self.setModel(hands)
        self.setItemDelegate(_CellDelegate(self, cards))
        self.setAccessibleName(tr("Finished hands"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QTableView, QTableView:focus { border: none; }")  # A cell shows it.
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setCursor(Qt.CursorShape.PointingHandCursor)
        header.sectionPressed.disconnect()  # Qt would select the whole column.
        header.sectionClicked.connect(self.sort_requested)
        self.verticalHeader().hide()
        self._rescale()
        zoom.changed.connect(self._rescale)

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, max(self.currentIndex().column(), 0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(0 if event.key() == Qt.Key.Key_Home else self.model().rowCount() - 1)
        elif Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_PageDown:
            super().keyPressEvent(event)
        else:
            event.ignore()  # Letters are the screen's keys, not a search through every hand.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._rescale()

    def _rescale(self) -> None:
        self.verticalHeader().setDefaultSectionSize(px(_ROW_HEIGHT))
        self.horizontalHeader().setFixedHeight(px(26))
        unit = (self.viewport().width() - 2 * px(_CARDS_WIDTH)) / sum(_SHARES.values())
        for column, key in enumerate(COLUMNS):
            width = int(unit * _SHARES[key]) if key in _SHARES else px(_CARDS_WIDTH)
            self.setColumnWidth(column, width)


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, view: HandsView, cards: SmallCards) -> None:
        super().__init__(view)
        self._cards = cards

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell: Cell = index.data(VALUE_ROLE)
        whole = QRectF(option.rect)
        inside = whole.adjusted(px(_PADDING), px(3), -px(_PADDING), -px(3))
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(whole, colour(theme.RAISED))
        painter.fillRect(whole.adjusted(0, 0, 0, 1 - whole.height()), colour(theme.LINE, 0.35))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if cell.cards:
            self._cards.paint(painter, cell.cards, QPointF(inside.left(), whole.center().y()))
        else:
            _paint_lines(painter, inside, cell, COLUMNS[index.column()])
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(colour(theme.IVORY), px(1.4)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(whole.adjusted(1, 2, -1, -1), px(5), px(5))
        painter.restore()


def _paint_lines(painter: QPainter, where: QRectF, cell: Cell, key: SortKey) -> None:
    lines = [(cell.text, Type.STRONG if key is SortKey.NET else Type.BODY, cell.colour)]
    if cell.detail:
        lines.append((cell.detail, Type.SMALL, theme.MUTED))
    height = where.height() / len(lines)
    for place, (text, style, ink) in enumerate(lines):
        font = theme.font(style)
        if key is SortKey.TABLE:  # A name may be cut short, but a figure or a hand may not.
            text = QFontMetrics(font).elidedText(
                text, Qt.TextElideMode.ElideRight, int(where.width())
            )
        painter.setFont(theme.fitted(font, text, where.width()))
        painter.setPen(colour(ink))
        line = QRectF(where.left(), where.top() + place * height, where.width(), height)
        painter.drawText(line, RIGHT if key in FIGURES else LEFT, text)
