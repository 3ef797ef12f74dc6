"""A burst of brass sparks, for a big hand."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.motion import Beat, Motion
from caribbean_desk.ui.table.places import around
from caribbean_desk.ui.table.sprite import Sprite, SpriteScene

_SPARKS = 26
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class _Spark(Sprite):
    def __init__(self, scene: SpriteScene, number: int) -> None:
        self._radius = 8 + number * 7 % 11
        super().__init__(scene, around(QPointF(), 2 * self._radius, 2 * self._radius), layer=40)
        self._ink = (theme.BRASS_LIGHT, theme.BRASS_DARK, theme.CORAL)[number % 3]
        angle, reach = number * _GOLDEN_ANGLE, math.sqrt((number + 2) / _SPARKS)
        self.flight = QPointF(math.cos(angle) * 340, math.sin(angle) * 190 - 90) * reach

    def draw(self, painter: QPainter) -> None:
        star = QPainterPath(QPointF(0, -self._radius))
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            star.quadTo(QPointF(), QPointF(x, y) * self._radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self._ink))
        painter.drawPath(star)


def celebrate(scene: SpriteScene, motion: Motion) -> None:
    sparks = [_Spark(scene, number) for number in range(_SPARKS)]

    def frame(progress: float) -> None:
        for spark in sparks:
            spark.setPos(places.MINE.centre - QPointF(0, 70) + spark.flight * progress)
            spark.setOpacity(min(1, 6 * (1 - progress)))

    def done() -> None:
        for spark in sparks:
            spark.remove()

    motion.run(sparks[0], Beat.CELEBRATE, frame, done)
