"""The four queens' heads, in the coordinates of `faces`."""

from . import faces, patterns
from .canvas import Canvas
from .palette import BRONZE, CHESTNUT, GOLD, INK, IVORY, Livery, Skin
from .shapes import circle, lozenge, petal, symmetric


def flapper(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """A black bob under a sunburst tiara."""
    for angles, length, colour in (
        (range(-50, 51, 20), 84, livery.trim),
        (range(-60, 61, 20), 92, GOLD),
    ):
        for _ in canvas.fanned(angles, 0, -18):
            canvas.inked(symmetric(f"M 0 0 L 9 {16 - length} 0 {-length}"), colour, 2.4)
    canvas.inked(symmetric("M 0 -66 C 50 -66 64 -24 64 14 Q 62 46 30 48 L 0 40"), INK)
    _neck_and_face(canvas, skin)
    for _ in canvas.both_sides():
        canvas.fill("M -1 -62 L 40 -52 54 0 Q 54 34 28 32 Q 44 18 39 -24 L -1 -27 Z", INK)
        canvas.line("M 52 -14 Q 59 8 53 26", livery.trim, 2.4)
        canvas.inked(lozenge(43, 56, 6, 13), GOLD, 2.2)
    canvas.cord("M -49 -33 Q 0 -52 49 -33", GOLD, 7)
    canvas.inked(lozenge(0, -46, 11, 16), IVORY, 2.4)


def beauty(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """Long waves under a pearl coronet."""
    waves = symmetric(
        "M 0 -68 C 44 -68 60 -40 60 -16 C 60 0 74 8 70 28 C 68 44 86 54 76 74 Q 62 94 30 78 L 0 60"
    )
    with canvas.panel(waves, CHESTNUT):
        for _ in canvas.both_sides():
            canvas.line("M 51 -14 C 50 4 64 10 60 30 C 58 46 74 56 66 74", BRONZE, 2.6)
            canvas.line("M 49 30 C 46 48 62 58 54 78 M 37 48 Q 46 64 42 76", BRONZE, 2.6)
    _neck_and_face(canvas, skin)
    for _ in canvas.both_sides():
        canvas.fill("M -1 -62 L 36 -56 52 -20 45 10 C 44 -26 14 -22 -1 -44 Z", CHESTNUT)
        canvas.line("M 45 10 C 44 -26 14 -22 0 -43")
        canvas.line("M 10 -47 Q 24 -35 42 -31", BRONZE, 2.6)
    coronet = symmetric("M 0 -100 Q 10 -66 27 -94 Q 30 -62 54 -80 L 42 -46 Q 22 -56 0 -56")
    canvas.inked(coronet, GOLD)
    for _ in canvas.both_sides():
        for x, y in ((0, -102), (27, -96), (54, -82)):
            canvas.inked(circle(x, y, 6.5), IVORY, 2.4)
    canvas.beads("M -35 -59 Q 0 -73 35 -59", 5, 4.5, livery.robe)


def creole(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """A madras head-tie with three points, a diadem and gold hoops."""
    for _ in canvas.fanned((-36, 36, 0), 0, -30):
        with canvas.panel(petal(84, 44), livery.robe), canvas.at(scale=0.6):
            patterns.madras(canvas, livery)
    canvas.inked(symmetric("M 0 -50 L 50 -36 Q 58 0 44 22 L 0 22"), INK)
    _neck_and_face(canvas, skin)
    for _ in canvas.both_sides():
        faces.hoop(canvas, 49)
        wrap = "M 52 -10 C 72 -50 44 -78 -22 -70 L -22 -52 Q 30 -38 52 -10 Z"
        with canvas.panel(wrap, livery.robe), canvas.at(scale=0.6):
            patterns.madras(canvas, livery)
    for _ in canvas.fanned((-60, 60, -30, 30, 0), 0, -42):
        canvas.inked(petal(36, 13), GOLD, 2.2)
    canvas.inked(circle(0, -45, 8), livery.trim, 2.4)


def sovereign(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """A halo of natural hair around a tall diadem."""
    canvas.fill(circle(0, -14, 66), INK)
    for _ in canvas.fanned(range(-132, 133, 22), 0, -14):
        canvas.fill(circle(0, -61, 15), INK)
        canvas.line("M -5 -61 Q 0 -69 5 -61", BRONZE, 2)
    _neck_and_face(canvas, skin)
    canvas.fill(symmetric("M 0 -62 L 50 -56 46 -4 Q 38 -38 0 -38"), INK)
    for _ in canvas.both_sides():
        canvas.inked(circle(45, 28, 6), GOLD, 2.2)
        canvas.inked(lozenge(45, 48, 9, 15), livery.trim, 2.2)
    diadem = symmetric("M 0 -108 L 14 -72 30 -88 33 -60 54 -66 46 -28 Q 28 -44 0 -44")
    canvas.inked(diadem, GOLD)
    canvas.inked(lozenge(0, -68, 7, 15), livery.trim, 2)
    for _ in canvas.both_sides():
        canvas.dots("M 21 -56 L 40 -47", 2, 4, livery.robe)


def _neck_and_face(canvas: Canvas, skin: Skin) -> None:
    with canvas.inside(circle(0, 30, 48)):
        faces.neck(canvas, skin)
    faces.woman(canvas, skin)
