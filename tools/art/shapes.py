"""Outlines, written in the absolute M, L, Q, C and Z commands of SVG path data."""

import math
import re
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QTransform

Shape = QPainterPath | str


def path(shape: Shape) -> QPainterPath:
    if isinstance(shape, QPainterPath):
        return shape
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", shape):
        numbers = [float(number) for number in arguments.split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        match command, points:
            case "M", [point]:
                outline.moveTo(point)
            case "L", [_, *_]:
                for point in points:
                    outline.lineTo(point)
            case "Q", [control, end]:
                outline.quadTo(control, end)
            case "C", [first_control, second_control, end]:
                outline.cubicTo(first_control, second_control, end)
            case "Z", []:
                outline.closeSubpath()
            case _:
                raise ValueError(f"Cannot draw {command}{arguments}")
    return outline


def symmetric(right_half: str) -> QPainterPath:
    """Close an outline with its own reflection in the vertical axis."""
    outline = path(right_half)
    outline.connectPath(QTransform.fromScale(-1, 1).map(outline).toReversed())
    outline.closeSubpath()
    return outline


def oval(x: float, y: float, half_width: float, half_height: float) -> QPainterPath:
    outline = QPainterPath()
    outline.addEllipse(QPointF(x, y), half_width, half_height)
    return outline


def circle(x: float, y: float, radius: float) -> QPainterPath:
    return oval(x, y, radius, radius)


def box(
    x: float, y: float, half_width: float, half_height: float, corner: float = 0
) -> QPainterPath:
    outline = QPainterPath()
    bounds = QRectF(x - half_width, y - half_height, 2 * half_width, 2 * half_height)
    outline.addRoundedRect(bounds, corner, corner)
    return outline


def lozenge(x: float, y: float, half_width: float, half_height: float) -> QPainterPath:
    return symmetric(f"M 0 {-half_height} L {half_width} 0 0 {half_height}").translated(x, y)


def petal(length: float, width: float) -> QPainterPath:
    """A pointed leaf that grows upwards from the origin."""
    return symmetric(f"M 0 0 Q {width} {-0.6 * length} 0 {-length}")


def along(shape: Shape, count: int) -> Iterator[tuple[float, float, float]]:
    """Evenly spaced stops from one end of a line to the other, as x, y and clockwise heading."""
    line = path(shape)
    for index in range(count):
        share = line.percentAtLength(line.length() * index / (count - 1))
        before = line.pointAtPercent(max(share - 0.001, 0))
        after = line.pointAtPercent(min(share + 0.001, 1))
        point, step = line.pointAtPercent(share), after - before
        yield point.x(), point.y(), math.degrees(math.atan2(step.y(), step.x()))
