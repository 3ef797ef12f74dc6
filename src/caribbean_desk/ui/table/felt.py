"""What never moves: the rail, the felt and its brass lettering."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from caribbean_desk.ui.art.deck import CORNER
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.felt import paint_cloth
from caribbean_desk.ui.shared.stakes import spots_at
from caribbean_desk.ui.table import places
from caribbean_desk.ui.text.language import tr
from engine.cards import HAND_SIZE
from engine.tables import Table

_ARC_RADIUS = 1150
_ARC_BASELINE = 228


def paint_felt(painter: QPainter, whole: QRectF, table: Table, seats: int) -> None:
    """Fill `whole`, which is in table units."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_cloth(painter, whole)
    _paint_curved(painter, tr("Dealer qualifies with ace-king or better").upper())
    painter.setBrush(colour(theme.NIGHT, 0.12))
    painter.setPen(QPen(colour(theme.BRASS, 0.22), 1.2))
    for fan in (places.DEALER, places.MINE):
        for place in range(HAND_SIZE):
            corner = fan.card_width * CORNER
            painter.drawRoundedRect(fan.outline(place).adjusted(2, 2, -2, -2), corner, corner)
    for spots in (places.MY_SPOTS, places.FRIEND_SPOTS)[:seats]:
        for spot in spots_at(table):
            _paint_spot(painter, spots[spot])


def _paint_curved(painter: QPainter, text: str) -> None:
    """Letter by letter along an arc that curves round the dealer, between two hairlines."""
    font = theme.fitted(theme.font(Type.HEADING, 15), text, 470)
    metrics, spacing = QFontMetricsF(font), 2.2
    widths = [metrics.horizontalAdvance(letter) + spacing for letter in text]
    pivot = QPointF(0, _ARC_BASELINE - _ARC_RADIUS)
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
    sweep = round(math.degrees((along + 14) / _ARC_RADIUS) * 16)
    painter.setPen(QPen(colour(theme.BRASS, 0.5), 1))
    for radius in (_ARC_RADIUS - 17, _ARC_RADIUS + 7):
        painter.drawArc(around(pivot, 2 * radius, 2 * radius), 270 * 16 - sweep, 2 * sweep)


def _paint_spot(painter: QPainter, where: QRectF) -> None:
    corner = where.height() / 2 if where.width() == where.height() else 12
    painter.setBrush(colour(theme.NIGHT, 0.2))
    painter.setPen(QPen(colour(theme.BRASS, 0.9), 1.6))
    painter.drawRoundedRect(where, corner, corner)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour(theme.BRASS, 0.35), 1))
    painter.drawRoundedRect(where.adjusted(4, 4, -4, -4), corner - 4, corner - 4)
