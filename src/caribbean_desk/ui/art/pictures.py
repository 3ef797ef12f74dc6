"""The Voyage's pictures, scaled for the screen."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from caribbean_desk.files import RESOURCES


@lru_cache(maxsize=12)
def _picture(name: str, width: int) -> QPixmap:
    whole = QPixmap(RESOURCES / "voyage" / f"{name}.png")
    smooth = Qt.TransformationMode.SmoothTransformation
    return whole if whole.isNull() else whole.scaledToWidth(width, smooth)


def paint_picture(name: str, painter: QPainter, where: QRectF, opacity: float = 1) -> None:
    """A port that has no skyline does without."""
    picture = _picture(name, round(abs(where.width() * painter.deviceTransform().m11())))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(opacity)
    painter.drawPixmap(where, picture, QRectF(picture.rect()))
    painter.setOpacity(1)
