"""A port's skyline, its postcard, its stars and its companions' faces."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.voyage import Port
from caribbean_desk.ui.art.pictures import paint_picture, portrait
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing
from caribbean_desk.ui.kit.labels import named
from caribbean_desk.ui.kit.theme import colour, px
from caribbean_desk.ui.shared.sparkle import paint_star
from caribbean_desk.ui.text.companions import about_companion, companion_name
from caribbean_desk.ui.text.language import tr

_SKYLINE_ASPECT = 4


def paint_skyline(port: Port, opacity: float, painter: QPainter, where: QRectF) -> None:
    """Along the foot of `where`."""
    strip = where.adjusted(0, where.height() - where.width() / _SKYLINE_ASPECT, 0, 0)
    paint_picture(f"skylines/{port.id}", painter, strip, opacity)


def postcard(port: Port, height: int) -> Drawing:
    def draw(painter: QPainter, where: QRectF) -> None:
        sky, card = QLinearGradient(where.topLeft(), where.bottomLeft()), QPainterPath()
        sky.setStops([(0, colour(port.felt[0])), (0.9, colour(theme.BRASS_LIGHT))])
        card.addRoundedRect(where.adjusted(1, 1, -1, -1), px(7), px(7))
        painter.fillPath(card, sky)
        painter.setClipPath(card)
        paint_skyline(port, 1, painter, where)
        painter.setClipping(False)
        painter.strokePath(card, QPen(colour(theme.BRASS), px(1.2)))

    return Drawing(draw, height)


def paint_stars(earned: Collection[bool], painter: QPainter, where: QRectF) -> None:
    size = where.height()
    for at, is_earned in enumerate(earned):
        centre = where.center() + QPointF((at - (len(earned) - 1) / 2) * size, size / 20)
        painter.setBrush(colour(theme.BRASS_LIGHT if is_earned else theme.NIGHT))
        painter.setPen(QPen(colour(theme.BRASS_DARK if is_earned else theme.FAINT), 1))
        paint_star(painter, centre, size * 0.9)


def stars_in_words(earned: int, most: int) -> str:
    return tr("Stars: {earned} of {most}", earned=earned, most=most)


def stars_picture(earned: Collection[bool], size: int) -> Drawing:
    picture = Drawing(partial(paint_stars, earned), size, size * len(earned))
    return named(picture, stars_in_words(sum(earned), len(earned)))


def face(companion: str, size: int) -> QWidget:
    picture = portrait(companion, size)
    picture.setToolTip(f"{companion_name(companion)}. {about_companion(companion)}")
    return named(picture, picture.toolTip())
