"""The bare felt and its wooden rail, in table units."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen, QRadialGradient

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.textures import nap
from caribbean_desk.ui.kit.theme import colour

RAIL = 9
"""The rail's width, in table units."""

_RAYS = 15


def paint_cloth(painter: QPainter, whole: QRectF) -> None:
    rail = whole.adjusted(RAIL / 2, RAIL / 2, -RAIL / 2, -RAIL / 2)
    felt = whole.adjusted(RAIL, RAIL, -RAIL, -RAIL)
    light = QRadialGradient(QPointF(0, 270), max(felt.width() * 0.58, felt.height()))
    for stop, shade in ((0, theme.FELT_LIGHT), (0.55, theme.FELT), (1, theme.FELT_DARK)):
        light.setColorAt(stop, colour(shade))
    painter.fillRect(whole, colour(theme.WOOD))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawRoundedRect(felt, 26, 26)
    _paint_sunburst(painter, felt)
    painter.save()
    area = painter.transform().mapRect(felt)
    painter.resetTransform()
    painter.fillRect(area, nap())
    painter.restore()
    grain = QLinearGradient(whole.topLeft(), whole.bottomRight())
    for stop in range(7):
        grain.setColorAt(stop / 6, colour(theme.WOOD_LIGHT).darker(150 if stop % 2 else 100))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour(theme.WOOD_DARK, 0.25), 7))
    painter.drawRoundedRect(felt.adjusted(2, 2, -2, -2), 24, 24)
    painter.setPen(QPen(grain, RAIL))
    painter.drawRoundedRect(rail, 26 + RAIL / 2, 26 + RAIL / 2)
    painter.setPen(QPen(colour(theme.BRASS_DARK), 1.2))
    painter.drawRoundedRect(felt, 26, 26)


def _paint_sunburst(painter: QPainter, felt: QRectF) -> None:
    """Faint rays from behind the dealer, as on the ace of spades."""
    sun, reach = QPointF(0, felt.top()), felt.width() + felt.height()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Slow, and too faint to show.
    painter.setClipRect(felt)
    painter.setBrush(colour(theme.IVORY, 0.018))
    for ray in range(_RAYS):
        edges = ((ray + side) * math.pi / _RAYS for side in (0.25, 0.75))
        ends = [sun + QPointF(math.cos(angle), math.sin(angle)) * reach for angle in edges]
        painter.drawConvexPolygon([sun, *ends])
    painter.restore()
