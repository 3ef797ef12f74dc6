"""The bare felt and its wooden rail, in table units."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPen, QRadialGradient

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import rounded
from caribbean_desk.ui.kit.textures import nap
from caribbean_desk.ui.kit.theme import colour

RAIL = 7
"""The rail's width, in table units."""

_RAYS = 15


def paint_cloth(
    painter: QPainter, whole: QRectF, shades: theme.Felt, lamp: QPointF | None = None
) -> None:
    """It is lightest under the `lamp`, which is in the middle unless given."""
    lamp = lamp or whole.center()
    rail = whole.adjusted(RAIL / 2, RAIL / 2, -RAIL / 2, -RAIL / 2)
    felt = whole.adjusted(RAIL, RAIL, -RAIL, -RAIL)
    light = QRadialGradient(lamp, max(felt.width() * 0.58, felt.height()))
    for stop, shade in zip((0, 0.55, 1), shades, strict=True):
        light.setColorAt(stop, colour(shade))
    painter.fillRect(whole, colour(theme.WOOD))
    rounded(painter, felt, 26, light)
    _paint_sunburst(painter, felt, QPointF(lamp.x(), felt.top()))
    painter.save()
    area = painter.transform().mapRect(felt)
    painter.resetTransform()
    painter.fillRect(area, nap())
    painter.restore()
    grain = QLinearGradient(whole.topLeft(), whole.bottomRight())
    for stop in range(7):
        grain.setColorAt(stop / 6, colour(theme.WOOD_LIGHT).darker(150 if stop % 2 else 100))
    rounded(painter, felt.adjusted(2, 2, -2, -2), 24, None, colour(theme.WOOD_DARK, 0.25), 7)
    painter.setPen(QPen(grain, RAIL))
    painter.drawRoundedRect(rail, 26 + RAIL / 2, 26 + RAIL / 2)
    painter.setPen(QPen(colour(theme.BRASS_DARK), 1.2))
    painter.drawRoundedRect(felt, 26, 26)


def _paint_sunburst(painter: QPainter, felt: QRectF, sun: QPointF) -> None:
    """Faint rays from behind the dealer, as on the ace of spades."""
    reach = felt.width() + felt.height()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Slow, and too faint to show.
    painter.setClipRect(felt)
    painter.setBrush(colour(theme.IVORY, 0.018))
    for ray in range(_RAYS):
        edges = ((ray + side) * math.pi / _RAYS for side in (0.25, 0.75))
        ends = [sun + QPointF(math.cos(angle), math.sin(angle)) * reach for angle in edges]
        painter.drawConvexPolygon([sun, *ends])
    painter.restore()
