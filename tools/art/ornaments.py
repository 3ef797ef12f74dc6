"""The aces and the back, and the palm that they share with the icon."""

from .canvas import Canvas
from .palette import BRASS, BRONZE, CORAL, GOLD, INK, IVORY, NAVY, WINE
from .patterns import staggered
from .pips import SIGNS, draw_pip
from .shapes import box, circle, lozenge, petal, symmetric


def draw_palm(canvas: Canvas, colour: str) -> None:
    """A palm tree whose crown is at the origin, 100 units wide."""
    canvas.fill(petal(40, 11), colour)
    for _ in canvas.both_sides():
        canvas.fill("M 0 0 Q 6 -34 32 -35 Q 16 -20 0 0 Z", colour)
        canvas.fill("M 0 0 Q 26 -30 50 -8 Q 26 -13 0 0 Z", colour)
        canvas.fill("M 0 0 Q 36 -10 44 22 Q 26 4 0 0 Z", colour)
        canvas.fill("M 0 0 Q 24 6 23 34 Q 14 14 0 0 Z", colour)
    for step in range(7):
        width = 3.6 + 0.45 * step
        ring = symmetric(f"M 0 2 L {width} 0 {width - 1} 7 0 9")
        canvas.fill(ring.translated(0, 4 + 8.6 * step), colour)


def draw_ace(canvas: Canvas, suit: str, colour: str) -> None:
    if suit == "spades":
        _ace_of_spades(canvas)
        return
    for _ in canvas.fanned(range(0, 360, 10)):
        canvas.fill(lozenge(0, -166, 2.6, 12), BRASS)
    canvas.line(circle(0, 0, 146), BRASS, 2.5)
    draw_pip(canvas, suit, colour, 200)


def _ace_of_spades(canvas: Canvas) -> None:
    for angle in range(0, 360, 6):
        with canvas.at(turn=angle):
            canvas.fill(petal(176 if angle % 12 else 200, 6).translated(0, -14), BRASS)
    spade = SIGNS["spades"]
    with canvas.at(0, -6, scale=3.9):
        canvas.line(spade, IVORY, 5)
        canvas.fill(spade, INK)
        inlay = symmetric("M 0 -44 C 13 -25 40 -12 40 11 C 40 30 16 35 7 18 Q 4 13 0 13")
        canvas.line(inlay, GOLD, 0.9)
        canvas.fill(lozenge(0, 41, 2.6, 5.5), GOLD)
        for _ in canvas.both_sides():
            canvas.line(
                "M 11 14 C 17 30 35 25 35 12 C 35 2 21 2 21 12 C 21 18 29 18 29 12", GOLD, 1.2
            )
            canvas.fill(circle(27.5, 11.5, 2), CORAL)
    with canvas.at(0, -58, scale=1.5):
        draw_palm(canvas, IVORY)
    canvas.fill(lozenge(0, -140, 7, 12), CORAL)
    for _ in canvas.both_ends():
        canvas.fill(lozenge(0, 262, 10, 18), INK)
        for _ in canvas.both_sides():
            canvas.fill("M 18 259 L 84 262 18 265 Z", BRONZE)


def draw_back(canvas: Canvas) -> None:
    field = box(0, 0, 228, 341, 16)
    canvas.fill(field, WINE)
    with canvas.inside(box(0, 0, 208, 321)):
        for _ in canvas.both_ends():
            with canvas.inside(box(0, -170, 250, 170)):
                _shells(canvas)
    canvas.sharp_line(box(0, 0, 209, 322), GOLD, 5)
    canvas.line(box(0, 0, 219, 332, 8), CORAL, 2)
    canvas.fill(box(0, 0, 208, 13), GOLD)
    canvas.fill(box(0, 0, 208, 8), NAVY)
    canvas.fill(lozenge(0, 0, 184, 262), WINE)
    canvas.fill(lozenge(0, 0, 172, 245), GOLD)
    canvas.fill(lozenge(0, 0, 163, 232), NAVY)
    canvas.sharp_line(lozenge(0, 0, 152, 216), BRASS, 2)
    for _ in canvas.both_ends():
        with canvas.at(0, -104, scale=1.3):
            draw_palm(canvas, IVORY)
    for _ in canvas.fanned(range(0, 360, 20)):
        canvas.fill("M -6 -28 L 0 -50 6 -28 Z", GOLD)
    canvas.fill(circle(0, 0, 25), CORAL)
    for _ in canvas.both_sides():
        canvas.fill(lozenge(96, 0, 24, 9), GOLD)


def _shells(canvas: Canvas) -> None:
    for x, y in staggered(84, 42, -336, 43):
        canvas.fill(circle(x, y, 42), WINE)
        for _ in canvas.fanned((-36, -18, 0, 18, 36), x, y + 40):
            canvas.fill(petal(72, 9), CORAL)
        canvas.line(circle(x, y, 42), GOLD, 3)
