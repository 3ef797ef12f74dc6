"""The table of hands."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from caribbean_desk.storage.records.catalogue import SortKey
from caribbean_desk.ui.history.model import COLUMNS, FIGURES, HandCell, HistoryModel
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import rounded
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.labels import LEFT, RIGHT
from caribbean_desk.ui.kit.models import VALUE_ROLE, Index
from caribbean_desk.ui.kit.theme import Type, colour, px, text_px, zoom
from caribbean_desk.ui.shared.cards.small import HAND_WIDTH, SmallCards
from caribbean_desk.ui.text.language import tr

_ROW_HEIGHT = 38
_PADDING = 5
_CARDS_WIDTH = HAND_WIDTH + 14
_LONGEST_NAME = 100
_CUT_THE_END = Qt.TextElideMode.ElideRight
_OPTIONAL = (
    SortKey.SKILL,
    SortKey.LUCK,
    SortKey.TABLE,
    SortKey.ANTE,
    SortKey.PLAYED,
    SortKey.SIDE_BETS,
    SortKey.OUTCOME,
)
"""These columns are hidden, in this order, before the table scrolls sideways."""


class HandsView(QTableView):
    sort_requested = Signal(int)

    def __init__(self, hands: HistoryModel, cards: SmallCards) -> None:
        super().__init__()
        self._hands = hands
        self._text_widths: dict[SortKey, float] = {}
        self._side_bets = False
        self.setModel(hands)
        self.setItemDelegate(_CellDelegate(self, cards))
        self.setAccessibleName(tr("Finished hands"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setStyleSheet("QTableView, QTableView:focus { border: none; }")  # Cells show focus.
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setCursor(Qt.CursorShape.PointingHandCursor)
        header.sectionPressed.disconnect()  # Qt would select the whole column.
        header.sectionClicked.connect(self.sort_requested)
        self.verticalHeader().hide()
        self._rescale()
        zoom.changed.connect(self._rescale)
        hands.modelReset.connect(self._fit_columns)
        self.verticalScrollBar().valueChanged.connect(self._fit_columns)

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, max(self.currentIndex().column(), 0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(0 if event.key() == Qt.Key.Key_Home else self.model().rowCount() - 1)
        elif key_name(event) == "S":
            self.sort_requested.emit(max(self.currentIndex().column(), 0))
        elif Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_PageDown:
            super().keyPressEvent(event)
        else:
            event.ignore()  # Letters are the screen's keys, not a search through every hand.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _rescale(self) -> None:
        self.verticalHeader().setDefaultSectionSize(text_px(_ROW_HEIGHT))
        self.horizontalHeader().setFixedHeight(px(26))
        titles = QFontMetrics(theme.font(Type.STRONG, px(Type.SMALL.value[0])))
        self._text_widths = {
            key: titles.horizontalAdvance(f"{title} ▾")
            for key, title in self._hands.titles.items()
            if key not in (SortKey.HAND, SortKey.DEALER)
        }
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Size the columns by the rows shown so far. Measuring all would read every hand."""
        first = max(self.rowAt(0), 0)
        last = first + self.viewport().height() // text_px(_ROW_HEIGHT)
        rows = range(first, min(last + 1, len(self._hands.ids)))
        for key, need in self._text_widths.items():
            lines = (line for row in rows for line in _lines(self._hands.cell(row, key), key))
            shown = (QFontMetrics(font).horizontalAdvance(text) + 1 for text, font, _ in lines)
            self._text_widths[key] = max([need, *shown])
        self._side_bets |= any(self._hands.cell(row, SortKey.SIDE_BETS).text for row in rows)
        widths = {key: need + 2 * px(_PADDING) for key, need in self._text_widths.items()}
        if not self._side_bets:
            del widths[SortKey.SIDE_BETS]
        room = self.viewport().width() - 2 * px(_CARDS_WIDTH)
        sorted_by = self._hands.key if self._hands.key is not SortKey.PLAYED else None
        for key in _OPTIONAL:
            if sum(widths.values()) > room and key is not sorted_by:
                widths.pop(key, None)
        spare = max(room - sum(widths.values()), 0) / len(widths)
        for column, key in enumerate(COLUMNS):
            is_text = key in self._text_widths
            self.setColumnHidden(column, is_text and key not in widths)
            width = widths.get(key, 0) + spare if is_text else px(_CARDS_WIDTH)
            self.setColumnWidth(column, int(width))
        if self.isColumnHidden(self.currentIndex().column()):
            self.setCurrentIndex(self.currentIndex().siblingAtColumn(COLUMNS.index(SortKey.HAND)))


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, view: HandsView, cards: SmallCards) -> None:
        super().__init__(view)
        self._cards = cards

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell: HandCell = index.data(VALUE_ROLE)
        whole = QRectF(option.rect)
        inside = whole.adjusted(px(_PADDING), px(3), -px(_PADDING), -px(3))
        painter.save()
        painter.setClipRect(whole)  # Stacked accents in a name would reach into the next row.
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(whole, colour(theme.RAISED))
        painter.fillRect(whole.adjusted(0, 0, 0, 1 - whole.height()), colour(theme.LINE, 0.35))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if cell.cards:
            start = QPointF(inside.left(), whole.center().y())
            self._cards.paint(painter, cell.cards, start, cell.upcard)
        else:
            _paint_lines(painter, inside, cell, COLUMNS[index.column()])
        if option.state & QStyle.StateFlag.State_HasFocus:
            rounded(painter, whole.adjusted(1, 2, -1, -1), px(5), None, theme.IVORY, px(1.4))
        painter.restore()


def _lines(cell: HandCell, key: SortKey) -> list[tuple[str, QFont, str]]:
    """Each with its font and colour. A name may be cut short, but a figure or a hand may not."""
    styled = [(cell.text, Type.STRONG if key is SortKey.NET else Type.BODY, cell.colour)]
    if cell.detail:
        styled.append((cell.detail, Type.SMALL, theme.MUTED))
    lines = []
    for text, style, ink in styled:
        font = theme.text_font(style)
        if key is SortKey.TABLE:
            text = QFontMetrics(font).elidedText(text, _CUT_THE_END, px(_LONGEST_NAME))
        lines.append((text, font, ink))
    return lines


def _paint_lines(painter: QPainter, where: QRectF, cell: HandCell, key: SortKey) -> None:
    lines = _lines(cell, key)
    height = where.height() / len(lines)
    for place, (text, font, ink) in enumerate(lines):
        painter.setFont(font)
        painter.setPen(colour(ink))
        line = QRectF(where.left(), where.top() + place * height, where.width(), height)
        painter.drawText(line, RIGHT if key in FIGURES else LEFT, text)
