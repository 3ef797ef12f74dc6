"""FeltPanel patterns. Each covers half a card, and the caller clips it to a garment."""

from collections.abc import Callable, Iterator

from .canvas import Canvas
from .palette import GOLD, IVORY, Livery
from .shapes import box, circle, lozenge, petal

Pattern = Callable[[Canvas, Livery], None]

REACH = 260


def staggered(step_x: int, step_y: int, top: int, bottom: int) -> Iterator[tuple[float, float]]:
    """Points laid like bricks, from the top row down, symmetric about the vertical axis."""
    columns = REACH // step_x + 1
    for row, y in enumerate(range(top, bottom, step_y)):
        for column in range(-columns, columns + 1):
            yield (column + row % 2 / 2) * step_x, y


def scales(canvas: Canvas, livery: Livery) -> None:
    for x, y in staggered(44, 20, -160, 90):
        canvas.fill(circle(x, y, 22), livery.robe)
        canvas.line(circle(x, y, 22), GOLD)
        canvas.fill(circle(x, y - 10, 4.5), IVORY)


def chevrons(canvas: Canvas, livery: Livery) -> None:
    zigzag = " ".join(f"{x * 22} {x % 2 * 18}" for x in range(-12, 13))
    for y in range(-170, 70, 34):
        with canvas.at(0, y):
            canvas.sharp_line(f"M -264 0 L {zigzag}", GOLD, 5)
        with canvas.at(0, y + 11):
            canvas.sharp_line(f"M -264 0 L {zigzag}", livery.trim, 5)


def lattice(canvas: Canvas, livery: Livery) -> None:
    for x, y in staggered(36, 26, -160, 90):
        canvas.line(lozenge(x, y, 18, 26), GOLD, 2.5)
        canvas.fill(lozenge(x, y, 5, 8), IVORY if y % 52 < 26 else livery.trim)


def palmettes(canvas: Canvas, livery: Livery) -> None:
    for x, y in staggered(56, 34, -140, 110):
        for _ in canvas.fanned((-64, -32, 0, 32, 64), x, y):
            canvas.fill(petal(27, 7), GOLD)
        canvas.fill(circle(x, y, 5), livery.trim)


def madras(canvas: Canvas, livery: Livery) -> None:
    """The checked cotton of the French Antilles."""
    for _ in canvas.fanned((45, 135)):
        for x in range(-REACH, REACH + 1, 52):
            canvas.fill(box(x + 26, 0, 3, REACH), livery.trim)
    for _ in canvas.fanned((45, 135)):
        for x in range(-REACH, REACH + 1, 52):
            for thread in (-6, 0, 6):
                canvas.fill(box(x + thread, 0, 1.7, REACH), GOLD)
