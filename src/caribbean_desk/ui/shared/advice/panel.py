"""The best play and its reason, the hundred dealers, and each option's value by both advisers."""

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

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.drawing import fill, rounded
from caribbean_desk.ui.kit.labels import LEFT, RIGHT, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.models import VALUE_ROLE, Index
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.preferences import SHOWS_NUMBERS
from caribbean_desk.ui.shared.advice.dealers import HundredDealers
from caribbean_desk.ui.shared.advice.options import (
    OptionRow,
    OptionsModel,
    Value,
    ranked,
    worth_showing,
)
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import cost, gain
from caribbean_desk.ui.text.poker import action_name
from caribbean_desk.ui.text.reasons import why_it_is_best, why_open_cards_change_it
from caribbean_desk.ui.text.strategy import rule_feedback
from engine.advice.basic import WORLDS
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.deal.actions import Action

_ROW_HEIGHT = 20


class AdvicePanel(QWidget):
    def __init__(self, settings: Settings | None = None, with_basic: bool = True) -> None:
        """With `settings`, the values are in a fold, which stays as it was left.

        A contest has one verdict, and leaves BASIC's estimate out.
        """
        super().__init__()
        self._settings, self._with_basic = settings, with_basic
        self.options = OptionsModel()
        self.best, self.reason, self.dealers = heading(), paragraph(), HundredDealers()
        self.chances, self.disagreement = note(), note()
        self.more = Button("", self._toggle_swaps, look=Look.QUIET)
        self._ranking = _RankingView(self.options)
        self._shown: tuple[Position, Action | None] | None = None
        self._all_swaps = False
        method = note(tr("BASIC is an estimate, from {worlds} samples.", worlds=WORLDS))
        lead = column(self.best, self.reason, gap=1)
        ranking = column(self._ranking, self.more, gap=0)
        self._numbers = Holder(
            column(self.dealers, ranking, self.chances, self.disagreement, method, gap=4)
        )
        method.setHidden(not with_basic)
        self._ranking.setColumnHidden(self.options.columnCount() - 1, not with_basic)
        self.fold = Button("", self._toggle_numbers, look=Look.QUIET)
        self.setLayout(column(lead, self.fold, self._numbers, gap=2))
        self._show_fold()

    def show_position(self, position: Position, chosen: Action | None = None) -> None:
        """`chosen` is marked: the action selected, or the one that was played."""
        if self._shown and self._shown[0] != position:
            self._all_swaps = False
        self._shown = position, chosen
        solution, estimate = both_advisers(position)
        self.best.say(tr("Best: {action}", action=action_name(solution.best)))
        rule = why_open_cards_change_it(position) or rule_feedback(position, solution)
        chances = why_it_is_best(solution)
        self.reason.say(rule or chances)
        self.chances.say(chances)
        self.chances.setVisible(bool(rule))
        self._show_fold()
        few = worth_showing(solution, estimate if self._with_basic else solution, chosen)
        self.options.show(ranked(solution) if self._all_swaps else few, solution, estimate, chosen)
        self._ranking.updateGeometry()
        folded = len(solution.values) - len(few)
        more = tr_n("{n} swap that is no better ▾", "{n} swaps that are no better ▾", folded)
        self.more.say(tr("Fewer swaps ▴") if self._all_swaps else more)
        self.more.setVisible(folded > 0)
        shortfall = solution.cost(estimate.best)
        self.disagreement.setVisible(self._with_basic and shortfall > 0)
        self.disagreement.say(
            tr(
                "BASIC's estimate prefers “{action}”, which is really worth {cost} less.",
                action=action_name(estimate.best),
                cost=cost(shortfall),
            )
        )

    def _toggle_numbers(self) -> None:
        if self._settings:
            self._settings[SHOWS_NUMBERS] = not self._settings[SHOWS_NUMBERS]
        self._show_fold()

    def _show_fold(self) -> None:
        is_open = not self._settings or self._settings[SHOWS_NUMBERS]
        if is_open and self._shown:
            self.dealers.show_answer(*self._shown)
        self._numbers.setVisible(is_open)
        self.fold.setVisible(self._settings is not None)
        self.fold.say(f"{tr('The numbers')} {'▴' if is_open else '▾'}")

    def _toggle_swaps(self) -> None:
        self._all_swaps = not self._all_swaps
        if self._shown:
            self.show_position(*self._shown)


class _RankingView(QTableView):
    def __init__(self, options: OptionsModel) -> None:
        super().__init__()
        self.setModel(options)
        self.setItemDelegate(_CellDelegate(self))
        self.setAccessibleName(tr("The value of each option"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionsClickable(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self._rescale()
        zoom.changed.connect(self._rescale)

    def sizeHint(self) -> QSize:
        return QSize(px(240), theme.text_px(_ROW_HEIGHT) * (self.model().rowCount() + 1) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(170), self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_Down:
            super().keyPressEvent(event)
        else:
            event.ignore()  # Letters are the table's keys, not a search.

    def _rescale(self) -> None:
        self.verticalHeader().setDefaultSectionSize(theme.text_px(_ROW_HEIGHT))
        self.horizontalHeader().setFixedHeight(theme.text_px(_ROW_HEIGHT))
        self.updateGeometry()


class _CellDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell: OptionRow | Value = index.data(VALUE_ROLE)
        where = QRectF(option.rect).adjusted(px(1), px(1), -px(1), -px(1))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(cell, Value):
            _paint_value(painter, where, cell)
        else:
            _paint_option(painter, where, cell)
        if option.state & QStyle.StateFlag.State_HasFocus:
            rounded(painter, where, px(4), None, theme.IVORY)
        painter.restore()


def _paint_option(painter: QPainter, where: QRectF, option: OptionRow) -> None:
    if option.chosen:
        fill(painter, where, theme.IVORY)
    painter.setPen(colour(theme.INK if option.chosen else theme.IVORY))
    _fit_text(painter, where, LEFT, str(option), Type.BODY)


def _paint_value(painter: QPainter, where: QRectF, cell: Value) -> None:
    painter.setPen(colour(theme.BRASS_LIGHT if cell.picked else theme.IVORY))
    text = f"★{gain(cell.value)}" if cell.picked else gain(cell.value)
    _fit_text(painter, where, RIGHT, text, Type.BODY)


def _fit_text(
    painter: QPainter, where: QRectF, align: Qt.AlignmentFlag, text: str, style: Type
) -> None:
    where = where.adjusted(px(2), 0, -px(1), 0)
    painter.setFont(theme.fitted(theme.text_font(style), text, where.width()))
    painter.drawText(where, align, text)
