"""EXACT beside BASIC, as bars, with a sentence on why the best play is best."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import fill
from caribbean_desk.ui.kit.labels import LEFT, note, paragraph
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.shared.models import VALUE_ROLE, Index
from caribbean_desk.ui.shared.options import Bar, Option, OptionsModel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import cost, gain
from caribbean_desk.ui.text.poker import action_name
from caribbean_desk.ui.text.reasons import why_it_is_best
from engine.actions import Action
from engine.advice.basic import WORLDS
from engine.advice.position import Position
from engine.advice.review import both_advisers

_ROW_HEIGHT = 23


class AdvicePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.options = OptionsModel()
        self.reason = paragraph()
        self.disagreement = paragraph(colour=theme.LOSS)
        self._bars = _BarsView(self.options)
        method = note(
            tr(
                "EXACT counts every deal. BASIC is an estimate, from {worlds} samples.",
                worlds=WORLDS,
            )
        )
        self.setLayout(column(self._bars, self.reason, self.disagreement, method, gap=6))

    def show_position(self, position: Position, chosen: Action | None = None) -> None:
        """`chosen` is marked: the action selected, or the one that was played."""
        solution, estimate = both_advisers(position)
        self.options.show(position.cards, solution, estimate, chosen)
        self._bars.updateGeometry()
        self.reason.say(why_it_is_best(solution))
        shortfall = solution.best_value - solution.values[estimate.best]
        self.disagreement.setVisible(shortfall > 0)
        self.disagreement.say(
            tr(
                "≠ BASIC disagrees. Its pick ({action}) gives up {cost}.",
                action=action_name(estimate.best),
                cost=cost(shortfall),
            )
        )


class _BarsView(QTableView):
    def __init__(self, options: OptionsModel) -> None:
        super().__init__()
        self.setModel(options)
        self.setItemDelegate(_BarDelegate(self))
        self.setAccessibleName(tr("The value of each option"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setSectionsClickable(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self._rescale()
        zoom.changed.connect(self._rescale)

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(_ROW_HEIGHT) * (self.model().rowCount() + 1) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_Down:
            super().keyPressEvent(event)
        else:
            event.ignore()  # Letters are the table's keys, not a search.

    def _rescale(self) -> None:
        self.verticalHeader().setDefaultSectionSize(px(_ROW_HEIGHT))
        self.horizontalHeader().setFixedHeight(px(_ROW_HEIGHT))
        self.updateGeometry()


class _BarDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell: Option | Bar = index.data(VALUE_ROLE)
        where = QRectF(option.rect).adjusted(px(1), px(1), -px(1), -px(1))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(cell, Bar):
            _paint_bar(painter, where, cell)
        else:
            _paint_option(painter, where, cell)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(colour(theme.IVORY))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(where, px(4), px(4))
        painter.restore()


def _paint_option(painter: QPainter, where: QRectF, option: Option) -> None:
    if option.chosen:
        fill(painter, where, theme.IVORY)
    painter.setPen(colour(theme.INK if option.chosen else theme.IVORY))
    _fit_text(painter, where, LEFT, str(option), Type.BODY)


def _paint_bar(painter: QPainter, where: QRectF, bar: Bar) -> None:
    """The figure, over a bar that is longer the better the option is."""
    track = where.adjusted(px(3), where.height() - px(4), -px(3), 0)
    fill(painter, track, theme.RAISED)
    track.setWidth(px(4) + (track.width() - px(4)) * bar.length)
    fill(painter, track, theme.BRASS if bar.picked else theme.GAUGE)
    where = where.adjusted(0, -px(1), 0, -px(4))
    painter.setPen(colour(theme.BRASS_LIGHT if bar.picked else theme.IVORY))
    text = f"{gain(bar.value)} ★" if bar.picked else gain(bar.value)
    _fit_text(painter, where, LEFT, text, Type.STRONG if bar.picked else Type.BODY)


def _fit_text(
    painter: QPainter, where: QRectF, align: Qt.AlignmentFlag, text: str, style: Type
) -> None:
    where = where.adjusted(px(3), 0, -px(3), 0)
    painter.setFont(theme.fitted(theme.font(style), text, where.width()))
    painter.drawText(where, align, text)
