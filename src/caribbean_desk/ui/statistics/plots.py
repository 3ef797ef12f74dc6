"""The charts. Importing pyqtgraph takes half a second, so nothing imports this until it shows."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import ENTER_KEYS
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.text.numbers import count

Ticks = list[tuple[float, str]]

_MOST_BUCKETS = 300


class Chart(QWidget):
    """A plot with a cursor, which the mouse or the arrow keys move among its stops."""

    pointed = Signal(int)
    """With the stop now under the cursor, or the last one when the cursor has gone."""
    chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.stop = 0
        self._stops: Sequence[float] = (0,)
        self._ticks: tuple[Ticks, Ticks] = ([], [])
        self._view = pg.PlotWidget(background=theme.PANEL, enableMenu=False)
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.setAntialiasing(True)
        self._plot = self._view.getPlotItem()
        self._plot.hideButtons()
        self._plot.disableAutoRange()
        self._cursor = pg.InfiniteLine(pen=pg.mkPen(colour(theme.IVORY, 0.7)))
        for side in ("left", "bottom"):
            self._plot.getAxis(side).setPen(colour(theme.LINE, 0))
            self._plot.getAxis(side).setTextPen(colour(theme.MUTED))
        self.setLayout(column(self._view, margin=3))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        zoom.changed.connect(self._rescale)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(160))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def frame(
        self, stops: Sequence[float], across: Ticks, up: Ticks, span: tuple[float, float]
    ) -> None:
        """Start afresh, with a rule at each tick on the left. The ticks span the height."""
        self._stops, self._ticks = stops, (across, up)
        self._plot.clear()
        for height, _ in up:
            self._plot.addLine(y=height, pen=pg.mkPen(colour(theme.LINE, 0.4 if height else 1)))
        self._plot.addItem(self._cursor)
        self._cursor.setZValue(1)
        self._plot.setXRange(*span, padding=0.03)
        self._plot.setYRange(up[0][0], up[-1][0], padding=0.05)
        self._rescale()
        self._rest()

    def add_line(self, values: Sequence[float], pen: QPen, shaded: bool = False) -> None:
        places = outline(values)
        curve = pg.PlotCurveItem(places, [float(values[place]) for place in places], antialias=True)
        curve.setPen(pen)
        if shaded:
            curve.setFillLevel(values[0])
            curve.setBrush(colour(pen.color().name(), 0.1))
        self._plot.addItem(curve)

    def add_level(self, left: float, right: float, height: float, pen: QPen) -> None:
        self._plot.addItem(pg.PlotCurveItem([left, right], [height, height], pen=pen))

    def add_bars(self, edges: Sequence[float], heights: Sequence[float]) -> None:
        gap = edges[-1] / len(heights) * 0.12
        lefts, rights = [edge + gap for edge in edges[:-1]], [edge - gap for edge in edges[1:]]
        bars = pg.BarGraphItem(
            x0=lefts, x1=rights, height=heights, brush=theme.CORAL, pen=pg.mkPen(None)
        )
        self._plot.addItem(bars)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, last = Qt.Key(event.key()), len(self._stops) - 1
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._point(self.stop + (1 if key == Qt.Key.Key_Right else -1))
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._point(self.stop + max(last // 20, 1) * (1 if key == Qt.Key.Key_PageDown else -1))
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._point(last if key == Qt.Key.Key_End else 0)
        elif key in ENTER_KEYS:
            self.chosen.emit(self.stop)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._point_at(event)
            self.chosen.emit(self.stop)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._rest()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._point(self.stop)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._rest()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colour(theme.IVORY), px(1.4)))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(5), px(5))

    def _point_at(self, event: QMouseEvent) -> None:
        spot = self._view.mapToScene(self._view.mapFrom(self, event.position().toPoint()))
        across = self._plot.getViewBox().mapSceneToView(spot).x()
        after = bisect_left(self._stops, across, hi=len(self._stops) - 1)
        self._point(min(max(after - 1, 0), after, key=lambda at: abs(self._stops[at] - across)))

    def _point(self, stop: int, shown: bool = True) -> None:
        self.stop = min(max(stop, 0), len(self._stops) - 1)
        self._cursor.setValue(self._stops[self.stop])
        self._cursor.setVisible(shown)
        self.pointed.emit(self.stop)

    def _rest(self) -> None:
        self._point(len(self._stops) - 1, shown=False)

    def _rescale(self) -> None:
        font = theme.font(Type.SMALL)
        for side, ticks in zip(("bottom", "left"), self._ticks, strict=True):
            axis = self._plot.getAxis(side)
            axis.setTicks([ticks])
            axis.setStyle(tickFont=font, tickLength=0, hideOverlappingLabels=False)
        widths = [QFontMetrics(font).horizontalAdvance(text) for _, text in self._ticks[1]]
        self._plot.getAxis("left").setWidth(max(widths, default=0) + px(10))
        self._plot.getAxis("bottom").setHeight(px(20))
        self._plot.layout.setContentsMargins(1, px(4), px(8), 1)


def line_pen(shade: str, width: float, style: Qt.PenStyle) -> QPen:
    pen = QPen(colour(shade), width * zoom.factor, style, j=Qt.PenJoinStyle.RoundJoin)
    pen.setCosmetic(True)
    return pen


def outline(values: Sequence[float]) -> list[int]:
    """The places of enough points to draw a long line, with every peak and trough that shows."""
    size = math.ceil(len(values) / _MOST_BUCKETS)
    places = {0, len(values) - 1}
    for start in range(0, len(values), size):
        bucket = values[start : start + size]
        places.update(start + bucket.index(extreme(bucket)) for extreme in (min, max))
    return sorted(places)


def round_ticks(low: float, high: float, finest: float, spell: Callable[[float], str]) -> Ticks:
    """Round values, no closer than `finest`, from at or below `low` to at or above `high`."""
    rough = max((high - low) / 6, finest)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    return [(each * step, spell(each * step)) for each in range(first, last + 1)]


def hand_ticks(hands: int) -> Ticks:
    ticks = round_ticks(0, hands, 1, lambda number: count(round(number)))
    return [tick for tick in ticks if tick[0] <= hands]
