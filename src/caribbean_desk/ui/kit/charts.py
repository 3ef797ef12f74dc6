"""Charts of lines and bands, with a cursor for the mouse and the keyboard.

They are painted directly: importing a plotting library froze the window for half a second.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.drawing import around, rounded
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.labels import CENTRE, RIGHT
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.text.numbers import count

Ticks = list[tuple[float, str]]
Numbers = Sequence[float]

_MOST_BUCKETS = 300


class Chart(QWidget):
    """Call `frame`, then add to it. The cursor moves among the frame's stops."""

    pointed = Signal(int)
    """With the stop now under the cursor, or the last one when the cursor has gone."""
    chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.stop = 0
        self._stops: Numbers = (0,)
        self._across: Ticks = []
        self._up: Ticks = []
        self._span, self._pointing = (0.0, 1.0), False
        self._shapes: list[tuple[list[QPointF], QPen | QColor]] = []
        """Each in the chart's own units, with a pen to trace it or a colour to fill it."""
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(160))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(110))

    def frame(self, stops: Numbers, across: Ticks, up: Ticks, span: tuple[float, float]) -> None:
        """Start afresh, with a rule at each tick on the left. The ticks span the height."""
        self._stops, self._across, self._up, self._span = stops, across, up, span
        self._shapes = []
        self._rest()

    def add_line(
        self, values: Numbers, pen: QPen, shaded: bool = False, across: Numbers | None = None
    ) -> None:
        """The values stand at 0, 1, 2 and so on, unless `across` says where."""
        points = [QPointF(across[at] if across else at, values[at]) for at in outline(values)]
        if shaded:
            under = [*points, QPointF(points[-1].x(), values[0])]
            self._shapes.append((under, colour(pen.color().name(), 0.1)))
        self._shapes.append((points, pen))

    def add_level(self, left: float, right: float, height: float, pen: QPen) -> None:
        self._shapes.append(([QPointF(left, height), QPointF(right, height)], pen))

    def add_band(self, across: Numbers, low: Numbers, high: Numbers, shade: str) -> None:
        there, back = (list(map(QPointF, across, edge)) for edge in (low, high))
        self._shapes.append(([*there, *reversed(back)], colour(shade, 0.22)))

    def read_out(self, text: str) -> None:
        """Tell a screen reader what is under the cursor."""
        self.setAccessibleDescription(text)
        if self.hasFocus():
            announce.announce(self, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, last = key_name(event), len(self._stops) - 1
        page = max(last // 20, 1)
        steps = {"Left": -1, "Right": 1, "PgUp": -page, "PgDown": page, "Home": -last, "End": last}
        if key in steps:
            self._point(self.stop + steps[key])
        elif key == "Return":
            self.chosen.emit(self.stop)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._up:
            across = self._to_pixels().inverted()[0].map(event.position()).x()
            after = bisect_left(self._stops, across, hi=len(self._stops) - 1)
            self._point(min(max(after - 1, 0), after, key=lambda at: abs(self._stops[at] - across)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.mouseMoveEvent(event)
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
        if not self._up:
            return
        area, to_pixels = self._area(), self._to_pixels()
        with QPainter(self) as painter:
            self._paint_axes(painter, area, to_pixels)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for points, paint in self._shapes:
                path = QPainterPath()
                path.addPolygon(to_pixels.map(QPolygonF(points)))
                if isinstance(paint, QPen):
                    painter.strokePath(path, paint)
                else:
                    painter.fillPath(path, paint)
            if self._pointing:
                at = to_pixels.map(QPointF(self._stops[self.stop], 0)).x()
                painter.fillRect(QRectF(at, area.top(), 1, area.height()), colour(theme.IVORY, 0.7))
            if self.hasFocus():
                ring = QRectF(self.rect()).adjusted(1, 1, -1, -1)
                rounded(painter, ring, px(5), None, theme.IVORY, px(1.4))

    def _paint_axes(self, painter: QPainter, area: QRectF, to_pixels: QTransform) -> None:
        painter.setFont(theme.font(Type.SMALL))
        painter.setPen(colour(theme.MUTED))
        for height, text in self._up:
            at = round(to_pixels.map(QPointF(0, height)).y())
            rule = colour(theme.LINE, 0.4 if height else 1)
            painter.fillRect(QRectF(area.left(), at, area.width(), 1), rule)
            painter.drawText(QRectF(0, at - px(9), area.left() - px(6), px(18)), RIGHT, text)
        free_from = 0.0
        for place, text in self._across:
            middle = QPointF(to_pixels.map(QPointF(place, 0)).x(), area.bottom() + px(12))
            label = around(middle, painter.fontMetrics().horizontalAdvance(text) + px(6), px(16))
            label.moveRight(min(label.right(), self.width()))
            if label.left() >= free_from:
                painter.drawText(label, CENTRE, text)
                free_from = label.right()

    def _area(self) -> QRectF:
        metrics = QFontMetrics(theme.font(Type.SMALL))
        widest = max(metrics.horizontalAdvance(text) for _, text in self._up)
        return QRectF(self.rect()).adjusted(widest + px(12), px(10), -px(12), -px(24))

    def _to_pixels(self) -> QTransform:
        area, (left, right), low, high = self._area(), self._span, self._up[0][0], self._up[-1][0]
        scaled = QTransform.fromTranslate(area.left(), area.bottom())
        scaled.scale(area.width() / (right - left or 1), -area.height() / (high - low))
        return scaled.translate(-left, -low)

    def _point(self, stop: int, shown: bool = True) -> None:
        self.stop, self._pointing = min(max(stop, 0), len(self._stops) - 1), shown
        self.update()
        if self._up:
            self.pointed.emit(self.stop)

    def _rest(self) -> None:
        self._point(len(self._stops) - 1, shown=False)


def line_pen(shade: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(colour(shade), width * zoom.factor, style, j=Qt.PenJoinStyle.RoundJoin)


def outline(values: Numbers) -> list[int]:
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
