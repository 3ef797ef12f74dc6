"""A moment of celebration over any screen: a ring and a burst of stars, which then go."""

import cmath

from PySide6.QtCore import QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, painting
from caribbean_desk.ui.kit.theme import colour, px
from caribbean_desk.ui.preferences import SPEED, Speed

_STAR = [cmath.rect(0.24 if at % 2 else 0.52, cmath.pi * (at / 5 - 0.5)) for at in range(10)]
_GOLDEN_ANGLE = 2.39996


def paint_star(painter: QPainter, centre: QPointF, size: float, turn: float = 0) -> None:
    tips = (tip * cmath.rect(size, turn) for tip in _STAR)
    painter.drawPolygon([centre + QPointF(tip.real, tip.imag) for tip in tips])


class Sparkle(QWidget):
    """It lies over its screen, lets every click through, and bursts from any widget there."""

    def __init__(self, screen: QWidget, settings: Settings) -> None:
        super().__init__(screen)
        self._screen, self._settings = screen, settings
        self._source: QWidget | None = None
        self._centre, self._stars, self._ink = QPointF(), 0, theme.GAIN
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._time.valueChanged.connect(self._repaint)
        self._time.finished.connect(self.hide)
        self.hide()

    def burst(self, source: QWidget, stars: int, ink: str = theme.BRASS_LIGHT) -> None:
        """The more stars, the farther they fly and the longer they last."""
        self._time.stop()
        if self._settings[SPEED] is Speed.OFF:
            return
        self._stars, self._ink = stars, ink
        self._time.setDuration(450 + 22 * stars)
        self._time.start()
        self._source = source
        self.setGeometry(self._screen.rect())
        self.show()
        self.raise_()

    def _repaint(self) -> None:
        """Only as far as the stars have flown, since all that lies under them is painted too."""
        if source := self._source:  # Only now is it sure to be laid out.
            self._centre = QPointF(source.mapTo(self._screen, source.rect().center()))
            self._source = None
        flown, fallen = self._distances()
        size = 2.4 * flown + px(30)
        self.update(around(self._centre, size, size).adjusted(0, 0, 0, fallen).toAlignedRect())

    def _distances(self) -> tuple[float, float]:
        time, reach = self._time.currentValue(), px(70 + 4 * self._stars)
        return reach * (1 - (1 - time) ** 3), reach * 0.45 * time**2

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._source:
            return
        time, (flown, fallen) = self._time.currentValue(), self._distances()
        with painting(self) as painter:
            painter.setPen(QPen(colour(self._ink, 0.8 * (1 - time) ** 3), px(4)))
            painter.drawEllipse(self._centre, flown, flown)
            painter.setPen(Qt.PenStyle.NoPen)
            for star in range(self._stars):
                way = cmath.rect(flown * (0.45 + star * 0.37 % 0.75), star * _GOLDEN_ANGLE)
                place = self._centre + QPointF(way.real, way.imag + fallen)
                painter.setBrush(colour(self._ink if star % 3 else theme.IVORY, 1 - time**3))
                paint_star(painter, place, px(10 + star % 4 * 4), star + 3 * time)
