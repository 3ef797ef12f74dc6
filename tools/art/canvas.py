"""A thin layer over QPainter, so that a drawing reads as a list of shapes and colours."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from .palette import INK
from .shapes import Shape, along, circle, path

OUTLINE = 3.0
OVERSAMPLING = 3  # Qt does not antialias clip edges, so we draw large and scale down.


class Canvas:
    """The origin is the middle of the picture, y grows downwards and angles turn clockwise."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter

    def fill(self, shape: Shape, colour: str) -> None:
        self._painter.fillPath(path(shape), QColor(colour))

    def line(self, shape: Shape, colour: str = INK, width: float = OUTLINE) -> None:
        pen = QPen(QColor(colour), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self._painter.strokePath(path(shape), pen)

    def sharp_line(self, shape: Shape, colour: str, width: float) -> None:
        pen = QPen(QColor(colour), width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        self._painter.strokePath(path(shape), pen)

    def inked(self, shape: Shape, colour: str, outline: float = OUTLINE) -> None:
        self.fill(shape, colour)
        self.line(shape, INK, outline)

    def cord(self, shape: Shape, colour: str, width: float) -> None:
        """A thick line with an ink edge."""
        self.line(shape, INK, width + 2 * OUTLINE)
        self.line(shape, colour, width)

    def dots(self, shape: Shape, count: int, radius: float, colour: str) -> None:
        for x, y, _ in along(shape, count):
            self.fill(circle(x, y, radius), colour)

    def beads(self, shape: Shape, count: int, radius: float, colour: str) -> None:
        for x, y, _ in along(shape, count):
            self.inked(circle(x, y, radius), colour, 2)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Iterator[None]:
        self._painter.save()
        self._painter.translate(x, y)
        self._painter.rotate(turn)
        self._painter.scale(scale, scale)
        yield
        self._painter.restore()

    @contextmanager
    def facing(self, side: int) -> Iterator[None]:
        """Draw as written when `side` is 1, and mirrored when it is -1."""
        with self.at():
            self._painter.scale(side, 1)
            yield

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        with self.at():
            self._painter.setClipPath(path(shape), Qt.ClipOperation.IntersectClip)
            yield

    @contextmanager
    def panel(self, shape: Shape, colour: str) -> Iterator[None]:
        """Fill a shape, keep the block's drawing within it, then ink its edge."""
        self.fill(shape, colour)
        with self.inside(shape):
            yield
        self.line(shape)

    def both_sides(self) -> Iterator[None]:
        """Run a loop's body as written, then mirrored."""
        return _under_each(self.facing(side) for side in (1, -1))

    def both_ends(self) -> Iterator[None]:
        """Run a loop's body upright, then upside down."""
        return self.fanned((0, 180))

    def fanned(self, angles: Iterable[float], x: float = 0, y: float = 0) -> Iterator[None]:
        """Run a loop's body turned to each angle about a point."""
        return _under_each(self.at(x, y, angle) for angle in angles)

    def following(self, shape: Shape, count: int) -> Iterator[None]:
        """Run a loop's body at even steps along a line, with the x axis pointing along it."""
        return _under_each(self.at(*stop) for stop in along(shape, count))


def _under_each(transforms: Iterable[AbstractContextManager[None]]) -> Iterator[None]:
    for transform in transforms:
        with transform:
            yield


class Picture:
    """A transparent sheet: draw on it inside `with`, then take its `image()`."""

    def __init__(self, width: int, height: int) -> None:
        self._sheet = QImage(
            width * OVERSAMPLING, height * OVERSAMPLING, QImage.Format.Format_ARGB32_Premultiplied
        )
        self._sheet.fill(Qt.GlobalColor.transparent)
        self._painter = QPainter()

    def __enter__(self) -> Canvas:
        self._painter.begin(self._sheet)
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._painter.translate(self._sheet.width() / 2, self._sheet.height() / 2)
        self._painter.scale(OVERSAMPLING, OVERSAMPLING)
        return Canvas(self._painter)

    def __exit__(self, *_: object) -> None:
        self._painter.end()

    def image(self) -> QImage:
        return self._sheet.scaled(
            self._sheet.size() / OVERSAMPLING, mode=Qt.TransformationMode.SmoothTransformation
        )
