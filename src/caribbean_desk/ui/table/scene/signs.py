"""Words on the felt: hand names, the verdict, the spots' names and the jackpot's meter."""

import math
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPen, QRadialGradient

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, oval, rounded, write
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.table.presenter.stage import Text, Tier, Verdict
from caribbean_desk.ui.table.scene.sprite import Sprite, SpriteScene
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, gain
from engine.chips import Chips

V = TypeVar("V")

_ARC_RADIUS = 1100
_SMALLEST_LETTERING = 10


def paint_plaque(
    painter: QPainter,
    where: QRectF,
    radius: float,
    opacity: float = 0.92,
    edge: str = theme.BRASS_DARK,
) -> None:
    """A light edge, which calls for attention, is thicker."""
    face, width = colour(theme.NIGHT, opacity), 2 if edge == theme.BRASS_LIGHT else 1
    rounded(painter, where.adjusted(1, 1, -1, -1), radius, face, edge, width)


def width_of(text: str, style: Type, size: int) -> float:
    return QFontMetricsF(theme.font(style, size)).horizontalAdvance(text)


class Sign(Sprite, Generic[V]):
    """Shows a value, and hides while that reads as nothing."""

    value: V

    def __init__(self, scene: SpriteScene, layer: float = 20, bleed: float = 0) -> None:
        super().__init__(scene, layer, bleed)
        self.hide()

    def show_value(self, value: V) -> None:
        self.value = value
        self.setVisible(bool(str(value)))
        self.redraw()


class HandName(Sign[Text]):
    def draw(self, painter: QPainter) -> None:
        name = self.value
        width = min(width_of(name.words, Type.STRONG, 12) + 22, self.area.width())
        pill = around(QPointF(), width, self.area.height())
        paint_plaque(painter, pill, pill.height() / 2 - 1)
        write(painter, pill.adjusted(8, 0, -8, 0), name.words, Type.STRONG, 12, name.colour)


class VerdictSign(Sign[Verdict]):
    def draw(self, painter: QPainter) -> None:
        verdict, height = self.value, min(self.area.height(), 44)
        large, small = round(height * 0.66), max(round(height * 0.42), 13)
        words = width_of(verdict.words, Type.HEADING, small)
        amount = width_of(gain(verdict.net), Type.DISPLAY, large)
        plaque = around(QPointF(), min(words + amount + 52, self.area.width()), height)
        edge = theme.BRASS_LIGHT if verdict.tier >= Tier.GOOD else theme.BRASS_DARK
        paint_plaque(painter, plaque, height / 2 - 1, 1, edge)
        inside = plaque.adjusted(14, -4, -14, 3)
        split = inside.width() * words / (words + amount)
        left = inside.adjusted(0, 0, split - inside.width() - 4, 0)
        right = inside.adjusted(split + 4, 0, 0, 0)
        write(painter, left, verdict.words, Type.HEADING, small, theme.IVORY)
        write(painter, right, gain(verdict.net), Type.DISPLAY, large, theme.tone(verdict.net))


class MeterSign(Sign[Chips]):
    """The jackpot or the pot."""

    def __init__(self, scene: SpriteScene, title: str, decimals: bool) -> None:
        super().__init__(scene, layer=1)
        self._title, self._decimals = title, decimals

    def draw(self, painter: QPainter) -> None:
        paint_plaque(painter, self.area, 7, 1, theme.CORAL)
        inside = self.area.adjusted(5, 2, -5, -2)
        above = inside.adjusted(0, 0, 0, -inside.height() * 0.56)
        write(painter, above, self._title.upper(), Type.STRONG, 10, theme.LOSS)
        below, size = inside.adjusted(0, above.height() - 2, 0, 0), round(inside.height() * 0.46)
        amount = chips(self.value, decimals=self._decimals)
        write(painter, below, amount, Type.STRONG, size, theme.BRASS_LIGHT)


class Lamp(Sprite):
    """The light round the jackpot's slot, which is on while the bet is made."""

    def __init__(self, scene: SpriteScene) -> None:
        super().__init__(scene, layer=1, bleed=12)

    def draw(self, painter: QPainter) -> None:
        radius = self.area.width() / 2
        glow = QRadialGradient(QPointF(), radius + 12)
        for stop, opacity in ((0, 0.95), (radius / (radius + 12), 0.6), (1, 0)):
            glow.setColorAt(stop, colour(theme.CORAL, opacity))
        oval(painter, self.area.adjusted(-12, -12, 12, 12), glow)
        oval(painter, self.area, None, theme.BRASS_LIGHT, 2)


class Lettering(Sprite):
    """The name of a betting spot, which chips would only half cover."""

    def __init__(self, scene: SpriteScene, name: str) -> None:
        super().__init__(scene)
        self._words = name.split()

    def draw(self, painter: QPainter) -> None:
        usual, longest = theme.font(Type.HEADING, 14), max(self._words, key=len)
        size = theme.fitted(usual, longest, self.area.width() - 7).pixelSize()
        size = max(size, _SMALLEST_LETTERING)  # Better over the spot's rim than unreadable.
        wide = self.area.adjusted(-50, 0, 50, 0)
        write(painter, wide, "\n".join(self._words), Type.HEADING, size, theme.BRASS)


class Motto(Sprite):
    """The rule that is printed on the felt, letter by letter along an arc round the dealer."""

    def draw(self, painter: QPainter) -> None:
        band, text = self.area, tr("Dealer qualifies with ace-king or better").upper()
        spacing = 1.6 if band.width() > 420 else 0
        room = band.width() - 16 - spacing * len(text)
        font = theme.fitted(theme.font(Type.HEADING, 12), text, room)
        metrics = QFontMetricsF(font)
        widths = [metrics.horizontalAdvance(letter) + spacing for letter in text]
        pivot = QPointF(band.center().x(), band.center().y() + 8 - _ARC_RADIUS)
        painter.setFont(font)
        painter.setPen(colour(theme.BRASS))
        along = -sum(widths) / 2
        for letter, width in zip(text, widths, strict=True):
            painter.save()
            painter.translate(pivot)
            painter.rotate(-math.degrees((along + width / 2) / _ARC_RADIUS))
            painter.drawText(QPointF((spacing - width) / 2, _ARC_RADIUS), letter)
            painter.restore()
            along += width
        sweep = round(math.degrees((along + 6) / _ARC_RADIUS) * 16)
        painter.setPen(QPen(colour(theme.BRASS, 0.5), 0.8))
        for radius in (_ARC_RADIUS - 13, _ARC_RADIUS + 5):
            painter.drawArc(around(pivot, 2 * radius, 2 * radius), 270 * 16 - sweep, 2 * sweep)
