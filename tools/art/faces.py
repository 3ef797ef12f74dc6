"""Faces, drawn about the bridge of the nose: the brow is at y = -40 and the chin at y = 63."""

from .canvas import Canvas
from .palette import CORAL, GOLD, INK, IVORY, RED, Skin
from .shapes import circle, oval, path, symmetric

SQUARE_JAW = symmetric("M 0 -56 C 28 -56 45 -44 45 -14 C 45 14 44 32 32 47 C 22 59 12 63 0 63")
OVAL_JAW = symmetric("M 0 -56 C 28 -56 44 -44 44 -12 C 44 16 38 34 24 49 C 15 58 8 62 0 62")
PROFILE = path(
    "M -32 -54 L 30 -54 C 38 -40 42 -24 41 -10 Q 40 -2 44 5 L 54 21 Q 55 27 44 29 "
    "Q 43 33 47 37 L 43 42 Q 47 46 43 49 Q 40 51 41 55 C 42 66 30 67 20 64 "
    "C 0 60 -26 48 -32 20 Z"
)
BLUSH = CORAL.replace("#", "#70")


def neck(canvas: Canvas, skin: Skin) -> None:
    with canvas.panel(symmetric("M 0 20 L 21 20 21 66 Q 22 80 40 86 L 0 100"), skin.light):
        canvas.fill(oval(0, 48, 34, 26), skin.shade)


def man(canvas: Canvas, skin: Skin) -> None:
    for _ in canvas.both_sides():
        canvas.inked(oval(45, 8, 8, 13), skin.shade)
    with canvas.panel(SQUARE_JAW, skin.light):
        _shade_one_side(canvas, skin)
    for _ in canvas.both_sides():
        _eye(canvas)
        canvas.fill("M 8 -11 L 9 -17 Q 24 -25 38 -13 Q 24 -17 8 -11 Z", INK)
    canvas.line("M 6 -6 Q 6 10 10 20 Q 12 26 5 26 Q 0 30 -5 26 Q -11 26 -10 21", INK, 2.6)
    canvas.fill(symmetric("M 0 38 Q 6 35 15 40 Q 9 49 0 49"), skin.lips)
    canvas.line("M -16 39 Q 0 45 16 39", INK, 2.4)


def woman(canvas: Canvas, skin: Skin) -> None:
    with canvas.panel(OVAL_JAW, skin.light):
        _shade_one_side(canvas, skin)
        for _ in canvas.both_sides():
            canvas.fill(circle(27, 23, 10), BLUSH)
    for _ in canvas.both_sides():
        _eye(canvas)
        canvas.line("M 30 -2 L 37 -5", INK, 3)
        canvas.line("M 9 -15 Q 23 -26 36 -15", INK, 2.6)
    canvas.line("M 5 2 Q 5 14 7 21 Q 4 27 -5 24", INK, 2.3)
    canvas.fill(symmetric("M 0 36 Q 6 30 15 39 Q 8 49 0 49"), RED)
    canvas.line("M -15 38.5 Q 0 43 15 38.5", INK, 1.8)


def profile(canvas: Canvas, skin: Skin) -> None:
    with canvas.panel(PROFILE, skin.light):
        canvas.fill("M -40 -60 L -2 -60 C -8 0 -8 40 24 70 L -40 70 Z", skin.shade)
        canvas.fill("M 48 33 Q 40 35 30 40 Q 38 49 48 49 Z", skin.lips)
    with canvas.panel("M 12 0 Q 22 -9 33 -4 Q 34 1 32 5 Q 22 6 12 0 Z", IVORY):
        canvas.fill(oval(28, -1, 5, 6.5), INK)
    canvas.line("M 10 0 Q 22 -10 35 -4", INK, 3.6)
    canvas.fill("M 39 -13 L 38 -19 Q 22 -24 8 -12 Q 22 -17 39 -13 Z", INK)
    canvas.line("M 43 42 Q 35 42 29 39 M 44 24 Q 36 25 37 18", INK, 2.4)


def profile_ear(canvas: Canvas, skin: Skin) -> None:
    canvas.inked(oval(-13, 9, 8, 12), skin.light, 2.5)
    canvas.line("M -11 4 Q -18 6 -12 14", INK, 2)


def hoop(canvas: Canvas, x: float) -> None:
    canvas.cord(circle(x, 34, 12), GOLD, 3.5)


def _shade_one_side(canvas: Canvas, skin: Skin) -> None:
    canvas.fill("M 60 -60 L 6 -60 6 4 9 24 0 28 0 70 60 70 Z", skin.shade)


def _eye(canvas: Canvas) -> None:
    almond = "M 9 1 Q 20 -11 33 -1 Q 22 9 9 1 Z"
    canvas.fill(almond, IVORY)
    with canvas.inside(almond):
        canvas.fill(circle(20.5, -1.5, 5.8), INK)
    canvas.line(almond, INK, 1.6)
    canvas.line("M 9 1 Q 20 -11 33 -1", INK, 3.4)
