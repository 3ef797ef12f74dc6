"""The Voyage's pictures and the companions' portraits, scaled for the screen."""

from functools import lru_cache, partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from caribbean_desk.files import RESOURCES
from caribbean_desk.play.companions import companions
from caribbean_desk.ui.kit.drawing import Drawing


def paint_picture(name: str, painter: QPainter, where: QRectF, opacity: float = 1) -> None:
    """A port that has no skyline does without."""
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(opacity)
    _paint(f"voyage/{name}", painter, where)
    painter.setOpacity(1)


def paint_portrait(identity: str, painter: QPainter, where: QRectF) -> None:
    if identity in companions():
        _paint(f"portraits/{identity}", painter, where)


def portrait(identity: str, size: int) -> Drawing:
    return Drawing(partial(paint_portrait, identity), size, size)


def _paint(name: str, painter: QPainter, where: QRectF) -> None:
    picture = _scaled(name, round(abs(where.width() * painter.deviceTransform().m11())))
    painter.drawPixmap(where, picture, QRectF(picture.rect()))


@lru_cache(maxsize=24)
def _scaled(name: str, width: int) -> QPixmap:
    whole = QPixmap(RESOURCES / f"{name}.png")
    smooth = Qt.TransformationMode.SmoothTransformation
    return whole if whole.isNull() else whole.scaledToWidth(width, smooth)
