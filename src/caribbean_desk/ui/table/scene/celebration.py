"""A win's moment: sparks for a good hand, and a banner and a rain of chips for a great one."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen

from caribbean_desk.ui.art.chips import RACK, paint_face
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, rounded, write
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.table.presenter.animations import FANFARES
from caribbean_desk.ui.table.presenter.motion import LINEAR, Beat, Motion
from caribbean_desk.ui.table.presenter.stage import Tier, Verdict
from caribbean_desk.ui.table.scene.signs import Sign
from caribbean_desk.ui.table.scene.sprite import Sprite, SpriteScene
from caribbean_desk.ui.text.numbers import gain

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_GOLDEN_SHARE = (math.sqrt(5) - 1) / 2
_SPARKS_AND_CHIPS = {
    Tier.GOOD: (20, 0),
    Tier.BIG: (32, 0),
    Tier.HUGE: (32, 24),
    Tier.JACKPOT: (40, 64),
}


class Banner(Sign[Verdict]):
    """The prize's name over its amount. A jackpot's is gold, and stays until the next hand."""

    def draw(self, painter: QPainter) -> None:
        area, golden = self.area, self.value.tier is Tier.JACKPOT
        shine = QLinearGradient(area.topLeft(), area.bottomLeft())
        shine.setColorAt(0, colour(theme.BRASS_LIGHT if golden else theme.RAISED))
        shine.setColorAt(1, colour(theme.BRASS_DARK if golden else theme.NIGHT))
        rounded(painter, area.adjusted(1, 1, -1, -1), 14, shine, theme.BRASS_LIGHT, 2)
        ink = theme.INK if golden else theme.BRASS_LIGHT
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.value.tier >= Tier.HUGE:  # A row of bulbs, as round a marquee.
            bulbs = QPen(colour(theme.IVORY), 3.5, c=Qt.PenCapStyle.RoundCap)
            bulbs.setDashPattern([0.01, 3])
            painter.setPen(bulbs)
        else:
            painter.setPen(QPen(colour(ink, 0.6), 0.8))
        painter.drawRoundedRect(area.adjusted(6, 6, -6, -6), 9, 9)
        inside = area.adjusted(18, 8, -18, -8)
        height = inside.height()
        above = inside.adjusted(0, 0, 0, -height * 0.6)
        below = inside.adjusted(0, height * 0.36, 0, 0)
        write(painter, above, self.value.prize, Type.DISPLAY, round(height * 0.3), ink)
        figure = theme.INK if golden else theme.GAIN
        write(painter, below, gain(self.value.net), Type.DISPLAY, round(height * 0.52), figure)


class _Spark(Sprite):
    def __init__(self, scene: SpriteScene, number: int) -> None:
        super().__init__(scene, layer=19)
        size = 12 + number * 7 % 18
        self.place(around(QPointF(), size, size))
        self._ink = (theme.BRASS_LIGHT, theme.IVORY, theme.BRASS)[number % 3]

    def draw(self, painter: QPainter) -> None:
        radius = self.area.width() / 2
        star = QPainterPath(QPointF(0, -radius))
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            star.quadTo(QPointF(), QPointF(x, y) * radius)
        painter.fillPath(star, colour(self._ink))


class _FallingChip(Sprite):
    def __init__(self, scene: SpriteScene, number: int) -> None:
        super().__init__(scene, layer=39, bleed=1)
        size = 24 + number * 5 % 14
        self.place(around(QPointF(), size, size))
        self._number = number

    def draw(self, painter: QPainter) -> None:
        painter.rotate(self._number * 47 % 120 - 60)
        painter.scale(1, 0.6 + self._number % 3 * 0.2)
        paint_face(painter, RACK[self._number % len(RACK)], self.area.width() / 2)


def celebrate(
    scene: SpriteScene, motion: Motion, banner: Banner, verdict: Verdict, over: QRectF
) -> None:
    """Sparks fly out from the banner's place, and chips fall through `over`."""
    if verdict.tier not in _SPARKS_AND_CHIPS or not motion.duration(Beat.CHEER):
        return
    (spark_count, chip_count), (_, beat) = _SPARKS_AND_CHIPS[verdict.tier], FANFARES[verdict.tier]
    sparks = [_Spark(scene, number) for number in range(spark_count)]
    chips = [_FallingChip(scene, number) for number in range(chip_count)]
    reach = over.width() * (0.6 if verdict.tier >= Tier.BIG else 0.36)
    stays = verdict.tier is Tier.JACKPOT
    banner.setVisible(verdict.tier >= Tier.BIG)

    def frame(progress: float) -> None:
        seconds = progress * beat / 1000
        banner.setOpacity(1 if stays else min(1, 6 * seconds, 12 * (1 - progress)))
        burst = min(1, seconds / min(1.5, beat / 1000))
        for number, spark in enumerate(sparks):
            angle, far = number * _GOLDEN_ANGLE, math.sqrt((number + 6) / (len(sparks) + 6))
            flight = QPointF(math.cos(angle), math.sin(angle) * 0.55) * reach * far
            spark.setPos(banner.pos() + flight * (1 - (1 - burst) ** 2))
            spark.setOpacity(min(1, 4 * (1 - burst)))
        for number, chip in enumerate(chips):
            fallen = (progress - 0.7 * number / len(chips)) / 0.3
            chip.setVisible(0 < fallen < 1)
            if chip.isVisible():
                x = over.left() + over.width() * (number * _GOLDEN_SHARE % 1)
                chip.setPos(x, over.top() - 20 + (over.height() + 40) * fallen**1.6)

    def done() -> None:
        banner.setVisible(stays and banner.isVisible())
        for sprite in (*sparks, *chips):
            sprite.remove()

    motion.run(object(), beat, frame, done, LINEAR)
