"""What never moves: the rail, the felt and its brass lettering."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QLinearGradient, QPainter, QPen, QRadialGradient

from caribbean_desk.ui.art.deck import CORNER
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.models.stakes import Spot, spot_name
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.signs import write
from caribbean_desk.ui.words.language import tr
from engine.cards import HAND_SIZE
from engine.tables import Table

RAIL = 9
"""The rail's width, in table units."""

_ARC_RADIUS = 1150
_ARC_BASELINE = 226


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
    for spots, size in ((places.MY_SPOTS, 15), (places.FRIEND_SPOTS, 11))[:seats]:
        for spot, where in spots.items():
            if table.buying or spot is not Spot.FEE:
                name = tr("Bet") if spot is Spot.RAISE else spot_name(table, spot)
                _paint_spot(painter, where, name.upper(), size)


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
        painter.drawArc(places.around(pivot, 2 * radius, 2 * radius), 270 * 16 - sweep, 2 * sweep)


def _paint_spot(painter: QPainter, where: QRectF, name: str, size: int) -> None:
    corner = where.height() / 2 if where.width() == where.height() else 12
    painter.setBrush(colour(theme.NIGHT, 0.2))
    painter.setPen(QPen(colour(theme.BRASS, 0.9), 1.6))
    painter.drawRoundedRect(where, corner, corner)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour(theme.BRASS, 0.35), 1))
    painter.drawRoundedRect(where.adjusted(4, 4, -4, -4), corner - 4, corner - 4)
    words = name.replace(" ", "\n")
    longest = max(words.split(), key=len)
    size = theme.fitted(theme.font(Type.HEADING, size), longest, where.width() - 14).pixelSize()
    write(painter, where.adjusted(-50, 0, 50, 0), words, Type.HEADING, size, theme.BRASS)
