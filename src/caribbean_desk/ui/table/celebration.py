"""A big hand's moment: its name on a banner, in a burst of brass sparks."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, write
from caribbean_desk.ui.table.motion import Beat, Motion
from caribbean_desk.ui.table.sprite import Sprite, SpriteScene

_SPARKS = 44
_MIDDLE = QPointF(0, 304)
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class _Spark(Sprite):
    def __init__(self, scene: SpriteScene, number: int) -> None:
        self._radius = 9 + number * 7 % 14
        super().__init__(scene, around(QPointF(), 2 * self._radius, 2 * self._radius), layer=40)
        self._ink = (theme.BRASS_LIGHT, theme.BRASS_DARK, theme.CORAL)[number % 3]
        angle, reach = number * _GOLDEN_ANGLE, math.sqrt((number + 2) / _SPARKS)
        self.flight = QPointF(math.cos(angle) * 480, math.sin(angle) * 290) * reach

    def draw(self, painter: QPainter) -> None:
        star = QPainterPath(QPointF(0, -self._radius))
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            star.quadTo(QPointF(), QPointF(x, y) * self._radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self._ink))
        painter.drawPath(star)


class _Banner(Sprite):
    def __init__(self, scene: SpriteScene, hand: str) -> None:
        self._area = around(QPointF(), 660, 104)
        super().__init__(scene, self._area, layer=41)
        self._hand = hand
        self.setPos(_MIDDLE)

    def draw(self, painter: QPainter) -> None:
        painter.setBrush(theme.colour(theme.NIGHT))
        for inset, width in ((2, 3), (9, 1)):
            painter.setPen(QPen(theme.colour(theme.BRASS), width))
            painter.drawRoundedRect(self._area.adjusted(inset, inset, -inset, -inset), 14, 14)
        inside = self._area.adjusted(28, 0, -28, -8)
        write(painter, inside, self._hand, theme.Type.DISPLAY, 54, theme.BRASS_LIGHT)


def celebrate(scene: SpriteScene, motion: Motion, hand: str) -> None:
    if not motion.duration(Beat.CELEBRATE):
        return
    banner = _Banner(scene, hand)
    sparks = [_Spark(scene, number) for number in range(_SPARKS)]

    def frame(progress: float) -> None:
        banner.setOpacity(min(1, 8 * progress, 60 * (1 - progress)))
        for spark in sparks:
            spark.setPos(_MIDDLE + spark.flight * progress)
            spark.setOpacity(min(1, 6 * (1 - progress)))

    def done() -> None:
        for sprite in (banner, *sparks):
            sprite.remove()

    motion.run(banner, Beat.CELEBRATE, frame, done)
