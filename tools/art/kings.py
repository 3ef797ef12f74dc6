"""The four kings' heads, in the coordinates of `faces`."""

from . import faces
from .canvas import Canvas
from .palette import CHESTNUT, GOLD, INK, IVORY, SILVER, TEAL, Livery, Skin
from .shapes import box, circle, lozenge, petal, symmetric


def elder(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """A long white beard under a five-pointed crown."""
    for _ in canvas.both_sides():
        with canvas.panel("M 0 -44 L 50 -44 C 62 -10 66 24 76 56 Q 56 70 20 60 Z", SILVER):
            canvas.line("M 47 -26 Q 54 20 64 62 M 44 10 L 52 64", INK, 2)
    faces.man(canvas, skin)
    beard = symmetric("M 0 50 Q 16 50 20 36 Q 40 34 45 10 C 54 60 28 90 0 112")
    with canvas.panel(beard, SILVER):
        for _ in canvas.both_sides():
            canvas.line("M 36 44 Q 32 72 12 98 M 22 58 Q 18 80 4 102 M 8 62 L 5 82", INK, 2)
    _moustache(canvas, SILVER)
    points = symmetric("M 0 -108 L 15 -70 31 -100 38 -66 62 -92 49 -40 0 -40")
    canvas.inked(points, GOLD)
    for _ in canvas.both_sides():
        canvas.fill(lozenge(27, -66, 4, 9), livery.robe)
        canvas.inked(circle(62, -92, 5), IVORY, 2.4)
        canvas.inked(circle(31, -100, 5), IVORY, 2.4)
    canvas.fill(lozenge(0, -72, 6, 14), livery.robe)
    _circlet(canvas, livery.robe)


def emperor(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """A beard of curls under an arched crown."""
    for _ in canvas.both_sides():
        _curls(canvas, "M 62 42 Q 62 0 49 -26", 5)
    faces.man(canvas, skin)
    canvas.inked(symmetric("M 0 50 Q 16 50 20 38 Q 40 36 45 16 Q 46 80 0 84"), CHESTNUT)
    _curls(canvas, "M -40 44 C -30 92 30 92 40 44", 8)
    _moustache(canvas, CHESTNUT)
    dome = symmetric("M 0 -88 C 30 -106 80 -94 48 -44 L 0 -44")
    with canvas.panel(dome, livery.robe):
        canvas.cord(dome, GOLD, 15)
        for _ in canvas.both_sides():
            canvas.cord("M 22 -44 Q 36 -76 20 -94", GOLD, 5)
        canvas.cord("M 0 -44 L 0 -90", GOLD, 9)
    canvas.inked(circle(0, -98, 9), GOLD)
    _circlet(canvas, livery.trim)


def builder(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """In profile, with a square beard and a crown stepped like a skyscraper."""
    faces.profile(canvas, skin)
    hair = "M -46 -40 L 6 -40 Q -6 -20 -4 10 L -14 62 Q -44 72 -68 56 C -56 26 -60 -14 -46 -40 Z"
    with canvas.panel(hair, SILVER):
        canvas.line("M -14 -40 Q -24 20 -28 70 M -26 -40 Q -38 20 -42 70", INK, 2)
        canvas.line("M -38 -40 Q -48 20 -56 70", INK, 2)
    beard = "M -6 8 Q 6 34 24 38 Q 28 52 43 51 L 54 92 Q 26 102 2 90 Q -16 50 -6 8 Z"
    with canvas.panel(beard, SILVER):
        canvas.line("M 4 44 Q 4 70 16 98 M 18 54 L 29 98 M 32 60 L 42 98", INK, 2)
    canvas.inked("M 45 29 Q 26 26 14 48 Q 34 46 47 36 Z", SILVER, 2.4)
    faces.profile_ear(canvas, skin)
    with canvas.at(-4, 0):
        for x, top in ((42, -80), (22, -95), (0, -110)):
            for _ in canvas.both_sides():
                canvas.inked(
                    f"M {x - 12} -44 L {x - 12} {top + 9} {x} {top} "
                    f"{x + 12} {top + 9} {x + 10} -44 Z",
                    GOLD,
                )
                canvas.line(f"M {x} -58 L {x} {top + 16}", livery.robe, 5)
        _circlet(canvas, livery.trim)


def islander(canvas: Canvas, livery: Livery, skin: Skin) -> None:
    """Long locks under a crown of palm leaves."""
    for _ in canvas.both_sides():
        for x, y in ((76, 46), (64, 62), (50, 70)):
            lock = f"M 42 -34 Q {x - 6} -6 {x} {y}"
            canvas.cord(lock, "#3A2A26", 8)
            canvas.inked(circle(x, y, 6), GOLD, 2.4)
    faces.man(canvas, skin)
    canvas.inked(symmetric("M 0 52 Q 18 52 22 38 Q 40 38 45 16 C 46 60 22 74 0 84"), INK)
    _moustache(canvas, INK)
    leaves = (((-39, -13, 13, 39), TEAL), ((-52, 52, -26, 26, 0), GOLD))
    with canvas.inside(box(0, -80, 90, 40)):
        for angles, colour in leaves:
            for _ in canvas.fanned(angles, 0, -16):
                canvas.inked(petal(94, 24), colour)
                canvas.line("M 0 -30 L 0 -74", INK, 2)
    _circlet(canvas, livery.trim)


def _circlet(canvas: Canvas, jewel: str) -> None:
    canvas.inked(box(0, -41, 52, 10, 4), GOLD)
    for x in (-38, 0, 38):
        canvas.inked(lozenge(x, -41, 9, 6), jewel, 1.6)
    canvas.dots("M -19 -41 L 19 -41", 2, 3, INK)


def _moustache(canvas: Canvas, colour: str) -> None:
    for _ in canvas.both_sides():
        canvas.inked("M 0 31 C 12 24 22 38 35 31 C 30 46 10 43 0 37 Z", colour, 2.2)


def _curls(canvas: Canvas, line: str, count: int) -> None:
    for _ in canvas.following(line, count):
        canvas.inked(circle(0, 0, 12), CHESTNUT, 2.4)
        canvas.line("M -6 1 C -5 -8 7 -7 5 2 Q 2 6 -1 2", GOLD, 1.8)
