"""The nap of the felt and the grain of the wood, made from a little fixed noise."""

import hashlib
from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap

from caribbean_desk.ui.kit import theme


def _noise(width: int, height: int, shade: str, strongest: float) -> QImage:
    """Specks of one colour, each of a random opacity."""
    specks = hashlib.shake_128(shade.encode()).digest(width * height)
    made = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    made.fill(theme.colour(shade, strongest))
    with QPainter(made) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, QImage(specks, width, height, width, QImage.Format.Format_Alpha8))
    return made


@cache
def nap() -> QBrush:
    """To lay over the felt, pixel for pixel."""
    return QBrush(_noise(128, 128, theme.NIGHT, 0.13))


@cache
def _plank() -> QPixmap:
    plank = QPixmap(1400, 128)
    plank.fill(theme.colour(theme.WOOD))
    smooth = Qt.TransformationMode.SmoothTransformation
    streaks = _noise(8, 128, theme.WOOD_LIGHT, 0.3).scaled(700, 128, mode=smooth)
    with QPainter(plank) as painter:
        painter.drawImage(0, 0, streaks)
        painter.setTransform(painter.transform().translate(1400, 0).scale(-1, 1))
        painter.drawImage(0, 0, streaks)  # Mirrored, so it tiles.
    return plank


def paint_wood(painter: QPainter, area: QRect | QRectF) -> None:
    painter.fillRect(area, QBrush(_plank()))
