"""The four jacks' heads, in the coordinates of `faces`."""

from . import faces
from .canvas import Canvas
from .palette import BRONZE, CHESTNUT, GOLD, INK, IVORY, STEEL, Livery, Skin
from .shapes import circle, oval, petal, symmetric


def guard(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """In profile, under a crested morion."""
    faces.profile(canvas, skin)
    canvas.inked("M -44 -36 L 8 -36 Q -2 -14 0 12 L -16 14 -22 44 Q -58 36 -44 -36 Z", INK)
    faces.profile_ear(canvas, skin)
    canvas.fill("M 45 30 Q 32 28 20 36 Q 34 37 46 34 Z", INK)
    with canvas.at(0, 4):
        _morion(canvas, livery)


def _morion(canvas: Canvas, livery: Livery) -> None:
    with canvas.panel("M -56 -44 C -72 -128 60 -128 46 -44 Z", livery.robe):
        for _ in canvas.fanned(range(-75, 76, 15), -5, -44):
            canvas.line("M 0 0 L 0 -80", livery.trim, 3)
    with canvas.panel("M -48 -34 C -50 -100 42 -100 40 -34 Z", STEEL):
        canvas.line("M -30 -52 Q -24 -70 -6 -73", IVORY, 5)
    canvas.inked("M -74 -50 Q -4 -32 68 -56 C 50 -18 -50 -12 -74 -50 Z", GOLD)
    canvas.dots("M -44 -36 Q -2 -27 40 -39", 6, 2.4, INK)


def minstrel(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """In profile, under a plumed beret."""
    faces.profile(canvas, skin)
    hair = "M -46 -40 L 26 -40 Q 4 -24 -2 -4 Q -4 22 -8 40 C -20 66 -70 62 -62 30 Q -58 0 -46 -40 Z"
    with canvas.panel(hair, BRONZE):
        canvas.line("M -6 -34 Q -16 -10 -18 34 Q -22 48 -34 50 M -22 -34 Q -30 0 -31 36", INK, 2)
        canvas.line("M -36 -34 Q -44 0 -48 28 Q -48 40 -40 38", INK, 2)
    beret = "M -46 -36 C -92 -50 -60 -88 4 -88 C 66 -88 76 -56 40 -42 Z"
    canvas.inked(beret, livery.robe)
    canvas.cord("M -46 -33 L 39 -40", livery.trim, 9)
    canvas.dots("M -42 -33.5 L 35 -39.5", 7, 2.6, GOLD)
    with canvas.panel("M 22 -50 C 26 -112 -50 -122 -84 -76 C -44 -90 -14 -70 22 -50 Z", IVORY):
        quill = "M 22 -50 C 0 -92 -44 -104 -84 -76"
        canvas.line(quill, INK, 2)
        for _ in canvas.following(quill, 10):
            canvas.line("M 14 -18 L 0 0 14 18", BRONZE, 1.8)
    canvas.inked(circle(22, -48, 9), GOLD)


def corsair(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """A tricorn and one earring."""
    canvas.inked(symmetric("M 0 -50 L 52 -40 Q 60 10 68 44 Q 50 62 24 50 L 0 40"), CHESTNUT)
    faces.man(canvas, skin)
    faces.hoop(canvas, -48)
    for _ in canvas.both_sides():
        canvas.fill("M 2 31 Q 14 30 26 33 Q 14 39 2 35 Z", INK)
    canvas.inked(symmetric("M 0 -56 L 46 -50 47 -18 Q 28 -32 0 -32"), livery.robe)
    canvas.inked(oval(0, -72, 42, 30), INK)
    brim = symmetric("M 0 -36 C 26 -50 56 -40 84 -30 C 78 -70 42 -88 22 -84 Q 8 -80 0 -66")
    with canvas.panel(brim, INK):
        canvas.line(brim, GOLD, 13)
    for _ in canvas.fanned(range(0, 360, 45), 38, -62):
        canvas.fill(petal(13, 7), IVORY)
    canvas.fill(circle(38, -62, 4), livery.robe)


def fisherman(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """Under a bakoua, the plaited hat of Martinique."""
    with canvas.panel(oval(0, -32, 82, 28), BRONZE):
        for _ in canvas.fanned(range(0, 360, 12), 0, -32):
            canvas.line("M 0 0 L 0 90", CHESTNUT, 1.6)
    faces.man(canvas, skin)
    canvas.fill(symmetric("M 0 -56 L 46 -50 46 4 40 2 37 -28 0 -33"), INK)
    with canvas.panel(symmetric("M 0 -110 Q 22 -104 44 -50 L 0 -50"), GOLD):
        for y in range(-98, -60, 9):
            canvas.line(f"M -44 {y + 4} Q 0 {y - 4} 44 {y + 4}", BRONZE, 2.2)
        canvas.cord("M -50 -60 Q 0 -72 50 -60", livery.trim, 10)
    canvas.inked(symmetric("M 0 -60 Q 62 -60 84 -30 Q 46 -44 0 -42"), GOLD)
