"""The chart: the route, a button for each port, and the ship."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation, Signal
from PySide6.QtGui import (
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.voyage import Degrees, Port, Voyage
from caribbean_desk.ui.art.pictures import paint_picture
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.drawing import around, oval, painting, rounded, write
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.text.language import in_language, tr
from caribbean_desk.ui.voyage.pictures import paint_stars, stars_in_words

SHEET = QRectF(-92, -32, 39, 29)
"""What the picture covers, in degrees east and south."""
_ALWAYS_SHOWN = QRectF(-87, -28, 29.5, 20)
_PASSAGE_MS, _WHOLE_VOYAGE_MS = 1400, 6000
_SIDES = {"below": (0, 1), "left": (-1, 0), "right": (1, 0)}


def _point(place: Degrees) -> QPointF:
    return QPointF(place[0], -place[1])


def _line_height() -> int:
    return px(17 if zoom.compact else 21)


class PortButton(Pressable):
    """A plaque with the port's name and its stars."""

    def __init__(self, port: Port, voyage: Voyage, action: Callable[[], object]) -> None:
        super().__init__(action)
        self.port, self._is_open = port, voyage.is_open(port)
        self._stars = voyage.stars(port).values() if self._is_open else ()
        self.setText(in_language(port.name))
        self.setCheckable(True)
        self.setAutoExclusive(True)
        stars = stars_in_words(sum(self._stars), len(self._stars)) if self._stars else ""
        self.setAccessibleDescription(stars if self._is_open else tr("Not reached yet"))

    def place(self, pin: QPointF) -> None:
        line, (across, down) = _line_height(), _SIDES[self.port.label]
        font = theme.font(Type.STRONG, round(line * 0.6))
        width = max(QFontMetricsF(font).horizontalAdvance(self.text()), 2 * line) + 0.7 * line
        height = line * (1.7 if self._stars else 1.05)
        aside = QPointF(across * (width / 2 + 1.3 * line), down * (height / 2 + px(8)))
        self.setGeometry(around(pin + aside, width, height).toRect())

    def draw(self, painter: QPainter) -> None:
        face, chosen = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.isChecked()
        rim = theme.IVORY if self.hasFocus() else theme.BRASS if self._is_open else theme.LINE
        fill = colour(self.port.felt[0] if chosen or self.underMouse() else theme.NIGHT, 0.92)
        rounded(painter, face, px(6), fill, rim, px(2 if chosen or self.hasFocus() else 1))
        line, ink = _line_height(), theme.IVORY if self._is_open else theme.MUTED
        name = QRectF(0, 0, self.width(), line * 1.05)
        write(painter, name, self.text(), Type.STRONG, round(line * 0.6), ink)
        paint_stars(self._stars, painter, QRectF(0, line * 0.88, self.width(), line * 0.66))


class SeaChart(QWidget):
    reached = Signal(object)
    """With each port that the ship comes to on its way onward."""

    def __init__(self, ports: tuple[Port, ...], start: Port) -> None:
        super().__init__()
        self.buttons: dict[str, PortButton] = {}
        self._ports, self._route = ports, QPainterPath(_point(ports[0].at))
        self._distances = {ports[0].id: 0.0}
        for port in ports[1:]:
            bends, end = [*map(_point, port.via)], _point(port.at)
            for bend, after in pairwise(bends):
                self._route.quadTo(bend, (bend + after) / 2)
            self._route.quadTo(bends[-1] if bends else end, end)
            self._distances[port.id] = self._route.length()
        self._charted, self._ship, self._heading = 0.0, self._distances[start.id], 0.0
        self._passage = QVariantAnimation(self)
        self._passage.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._passage.valueChanged.connect(self._move_ship)
        zoom.changed.connect(self._place_buttons)

    def show_voyage(self, voyage: Voyage, choose: Callable[[Port], object]) -> None:
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        self._charted = self._distances[(voyage.next_port or self._ports[-1]).id]
        for port in self._ports:
            button = self.buttons[port.id] = PortButton(port, voyage, partial(choose, port))
            button.setParent(self)
            button.show()
        self._place_buttons()

    def sail_to(self, port: Port, slowly: bool, retracing: bool = False) -> None:
        """If `retracing`, the ship sails the whole route again."""
        self._passage.stop()
        if slowly:
            start = 0.0 if retracing else self._ship
            self._passage.setCurrentTime(0)
            self._passage.setKeyValues([(0, start), (1, self._distances[port.id])])
            self._passage.setDuration(_WHOLE_VOYAGE_MS if retracing else _PASSAGE_MS)
            self._passage.start()
        else:
            self._move_ship(self._distances[port.id])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on a port's dot is as good as one on its name."""
        for port in self._ports:
            if (self._pin(port) - event.position()).manhattanLength() < px(20):
                self.buttons[port.id].click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        projection, frame = self._projection(), QPainterPath()
        sheet = projection.mapRect(SHEET)
        frame.addRoundedRect((sheet & QRectF(self.rect())).adjusted(2, 2, -2, -2), px(11), px(11))
        with painting(self) as painter:
            painter.setClipPath(frame)
            paint_picture("chart", painter, sheet)
            painter.setClipping(False)
            painter.strokePath(frame, QPen(colour(theme.BRASS), 3))
            for step in range(round(self._route.length() * 2)):
                size, opacity = (px(4), 1.0) if step / 2 <= self._charted else (px(3), 0.6)
                dot = around(projection.map(self._along(step / 2)), size, size)
                oval(painter, dot, colour(theme.BRASS_LIGHT, opacity))
            for port in self._ports:
                shade = theme.CORAL if self._distances[port.id] <= self._charted else theme.IVORY
                oval(painter, around(self._pin(port), px(11), px(11)), shade, theme.INK, px(1.5))
            painter.translate(projection.map(self._along(self._ship)))
            painter.scale(-1 if self._heading < 0 else 1, 1)
            ship = 2.6 * _line_height()
            paint_picture("ship", painter, around(QPointF(0, -0.3 * ship), ship, ship))

    def _along(self, distance: float) -> QPointF:
        return self._route.pointAtPercent(min(self._route.percentAtLength(distance), 1))

    def _move_ship(self, distance: float) -> None:
        self._heading = self._along(distance).x() - self._along(self._ship).x() or self._heading
        before, self._ship = self._ship, distance
        for port in self._ports:
            if before < self._distances[port.id] <= distance:
                self.reached.emit(port)
        self.update()

    def _projection(self) -> QTransform:
        scale = min(self.width() / _ALWAYS_SHOWN.width(), self.height() / _ALWAYS_SHOWN.height())
        middle = QRectF(self.rect()).center() - _ALWAYS_SHOWN.center() * scale
        return QTransform(scale, 0, 0, scale, middle.x(), middle.y())

    def _pin(self, port: Port) -> QPointF:
        return self._projection().map(_point(port.at))

    def _place_buttons(self) -> None:
        for button in self.buttons.values():
            button.place(self._pin(button.port))
