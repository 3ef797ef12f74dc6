"""Small pictures that stand among labels."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGradient, QPaintDevice, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE
from caribbean_desk.ui.kit.theme import Type, colour, px

Stroke = str | QColor | None
Fill = Stroke | QGradient


def painting(device: QPaintDevice) -> QPainter:
    """A painter that draws smooth edges, for a `with` statement."""
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


class Drawing(QWidget):
    """A picture of a figure that is also given in words. It stretches if it has no `width`."""

    def __init__(self, draw: Callable[[QPainter, QRectF], None], height: int, width: int = 0):
        super().__init__()
        self._draw, self._size = draw, (width, height)
        across = QSizePolicy.Policy.Fixed if width else QSizePolicy.Policy.Expanding
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(*map(px, self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter, QRectF(self.rect()))


class Cached:
    """For what is slow to draw: it is drawn once for each size, and then copied."""

    def __init__(self, draw: Callable[[QPainter, QRectF], None]) -> None:
        self._draw, self._picture = draw, QPixmap()

    def __call__(self, painter: QPainter, where: QRectF) -> None:
        density = painter.device().devicePixelRatioF()
        if self._picture.size() != (size := (where.size() * density).toSize()):
            self._picture = QPixmap(size)
            self._picture.setDevicePixelRatio(density)
            self._picture.fill(Qt.GlobalColor.transparent)
            with painting(self._picture) as inner:
                self._draw(inner, QRectF(QPointF(), where.size()))
        painter.drawPixmap(where.topLeft(), self._picture)


def rounded(
    painter: QPainter,
    where: QRectF,
    corner: float,
    inside: Fill,
    edge: Stroke = None,
    width: float = 1,
) -> None:
    """A rectangle with round corners. The painter keeps its brush and its pen."""
    _set_paint(painter, inside, edge, width)
    painter.drawRoundedRect(where, corner, corner)


def oval(
    painter: QPainter, where: QRectF, inside: Fill, edge: Stroke = None, width: float = 1
) -> None:
    _set_paint(painter, inside, edge, width)
    painter.drawEllipse(where)


def _set_paint(painter: QPainter, inside: Fill, edge: Stroke, width: float) -> None:
    painter.setBrush(colour(inside) if isinstance(inside, str) else inside or Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)


def fill(painter: QPainter, where: QRectF, shade: str) -> None:
    rounded(painter, where, min(px(3), where.height() / 2), shade)


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def write(
    painter: QPainter,
    where: QRectF,
    text: str,
    style: Type,
    size: int,
    ink: str,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setFont(theme.fitted(theme.font(style, size), text, where.width()))
    painter.setPen(colour(ink))
    painter.drawText(where, align, text)
