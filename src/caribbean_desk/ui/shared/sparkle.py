"""A moment of celebration over any screen: a ring and a burst of stars, which then go."""

import cmath

from PySide6.QtCore import QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.kit import theme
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
        self._time.valueChanged.connect(self.update)
        self._time.finished.connect(self.hide)
        self.hide()

    def burst(self, source: QWidget, stars: int, ink: str = theme.BRASS_LIGHT) -> None:
        """The more stars, the farther they fly and the longer they last."""
        self._time.stop()
        if self._settings[SPEED] is Speed.OFF:
            return
        self._source, self._stars, self._ink = source, stars, ink
        self._time.setDuration(450 + 22 * stars)
        self._time.start()
        self.setGeometry(self._screen.rect())
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        if source := self._source:  # Only now is it sure to be laid out.
            self._centre = QPointF(source.mapTo(self._screen, source.rect().center()))
            self._source = None
        time, centre = self._time.currentValue(), self._centre
        flown, reach = 1 - (1 - time) ** 3, px(70 + 4 * self._stars)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour(self._ink, 0.8 * (1 - flown)), px(4)))
            painter.drawEllipse(centre, reach * flown, reach * flown)
            painter.setPen(Qt.PenStyle.NoPen)
            for star in range(self._stars):
                way = cmath.rect(reach * flown * (0.45 + star * 0.37 % 0.75), star * _GOLDEN_ANGLE)
                fallen = QPointF(way.real, way.imag + reach * 0.45 * time**2)
                painter.setBrush(colour(self._ink if star % 3 else theme.IVORY, 1 - time**3))
                paint_star(painter, centre + fallen, px(10 + star % 4 * 4), star + 3 * time)
