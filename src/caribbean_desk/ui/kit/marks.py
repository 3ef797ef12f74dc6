"""A row of ticks and crosses, for a quiz of a set length."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, around, oval, write
from caribbean_desk.ui.kit.labels import named
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.text.language import tr

_ACROSS, _STEP = 10, 24


def marks_picture(marks: Sequence[bool], length: int) -> Drawing:
    def draw(painter: QPainter, where: QRectF) -> None:
        size = px(_STEP - 4)
        for at in range(length):
            down, across = divmod(at, _ACROSS)
            spot = around(QPointF(across + 0.5, down + 0.5) * px(_STEP), size, size)
            if at < len(marks):
                paint_mark(painter, spot, marks[at])
            else:
                oval(painter, spot, theme.NIGHT, theme.LINE)

    picture = Drawing(draw, _STEP * -(-length // _ACROSS) + 1, _STEP * min(length, _ACROSS) + 4)
    return named(picture, marks_aloud(marks, length))


def paint_mark(painter: QPainter, spot: QRectF, is_right: bool) -> None:
    oval(painter, spot, theme.GAIN if is_right else theme.LOSS)
    sign = "✓" if is_right else "✗"
    write(painter, spot, sign, Type.STRONG, round(spot.width() * 0.62), theme.INK)


def marks_aloud(marks: Sequence[bool], length: int) -> str:
    counts = {"right": sum(marks), "answered": len(marks), "all": length}
    return tr("Right: {right}. Answered: {answered} of {all}.", **counts)
