"""What never moves: the rail, the felt, its spots and the limits sign."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from caribbean_desk.ui.art.deck import CORNER
from caribbean_desk.ui.context import Venue
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, rounded, write
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.cards.felt import paint_cloth
from caribbean_desk.ui.table.scene.layout import Layout
from caribbean_desk.ui.text.tables import limits_of
from engine.hands.cards import HAND_SIZE
from engine.tables.table import Table


def paint_felt(painter: QPainter, layout: Layout, table: Table, venue: Venue) -> None:
    paint_cloth(painter, layout.whole, venue.felt or theme.felt_of(table), layout.verdict.center())
    if venue.backdrop:
        venue.backdrop(painter, layout.whole)
    faint = colour(theme.NIGHT, 0.12), colour(theme.BRASS, 0.22)
    for fan in (layout.dealer, layout.mine):
        for place in range(HAND_SIZE):
            outline = fan.outline(place).adjusted(2, 2, -2, -2)
            rounded(painter, outline, fan.card_width * CORNER, *faint)
    for chair in layout.chairs:
        cards = chair.cards.area.adjusted(2, 2, -2, 0)
        cards.setBottom(chair.plate.top() + 8)
        rounded(painter, cards, 6, *faint)
    for spot in layout.spots.values():
        _paint_spot(painter, spot)
    if lines := limits_of(table):
        _paint_limits(painter, layout.limits, lines)


def _paint_limits(painter: QPainter, where: QRectF, lines: list[str]) -> None:
    sign = around(where.center(), where.width(), min(where.height(), 10 + 15 * len(lines)))
    rounded(painter, sign, 5, theme.BRASS, theme.BRASS_LIGHT)
    line = sign.adjusted(4, 2, -4, -2)
    line.setHeight(line.height() / len(lines))
    for text in lines:
        write(painter, line, text, Type.STRONG, 11, theme.INK)
        line.translate(0, line.height())


def _paint_spot(painter: QPainter, where: QRectF) -> None:
    corner = where.height() / 2 if where.width() < where.height() + 1 else 10
    rounded(painter, where, corner, colour(theme.NIGHT, 0.2), colour(theme.BRASS, 0.9), 1.3)
    rounded(painter, where.adjusted(3, 3, -3, -3), corner - 3, None, colour(theme.BRASS, 0.35), 0.8)
