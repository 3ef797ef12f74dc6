"""What the court figures hold. The hand grips the origin, with 250 units of room above it."""

from .canvas import Canvas
from .palette import (
    BRONZE,
    CHESTNUT,
    CORAL,
    GOLD,
    INK,
    IVORY,
    LAGOON,
    RED,
    STEEL,
    TEAL,
    WINE,
    Livery,
)
from .shapes import box, circle, lozenge, oval, petal, symmetric


def sword(canvas: Canvas, livery: Livery) -> None:
    with canvas.panel(symmetric("M 0 -256 L 17 -224 14 -36 0 -36"), IVORY):
        canvas.fill(box(10, -140, 10, 120), STEEL)
        canvas.line("M 0 -250 L 0 -36", INK, 2)
    canvas.cord("M 0 -30 L 0 30", livery.robe, 10)
    canvas.inked(symmetric("M 0 -50 Q 22 -38 40 -54 Q 42 -26 0 -27"), GOLD)
    canvas.inked(circle(0, -38, 6), livery.trim, 2)
    canvas.inked(circle(0, 36, 10), GOLD)


def sceptre(canvas: Canvas, livery: Livery) -> None:
    _shaft(canvas, -170, GOLD)
    for y in (-60, -100, -140):
        canvas.inked(lozenge(0, y, 13, 11), livery.trim)
    for _ in canvas.fanned(range(0, 360, 30), 0, -204):
        canvas.inked("M -9 -22 L 0 -46 9 -22 Z", GOLD, 2.4)
    canvas.inked(circle(0, -204, 26), GOLD)
    canvas.inked(circle(0, -204, 15), livery.robe)


def axe(canvas: Canvas, livery: Livery) -> None:
    for _ in canvas.both_sides():
        with canvas.panel("M 0 -204 Q 20 -204 30 -232 Q 62 -190 30 -148 Q 20 -176 0 -176 Z", STEEL):
            canvas.line("M 30 -232 Q 62 -190 30 -148", IVORY, 15)
    _shaft(canvas, -226, GOLD)
    canvas.inked(lozenge(0, -238, 9, 18), GOLD)
    canvas.inked(lozenge(0, -190, 14, 20), livery.robe)


def trident(canvas: Canvas, livery: Livery) -> None:
    _shaft(canvas, -224, GOLD)
    canvas.cord("M -31 -208 C -36 -140 36 -140 31 -208", GOLD, 9)
    for x, y in ((-31, -204), (0, -222), (31, -204)):
        canvas.inked(symmetric("M 0 -34 L 12 2 0 -3").translated(x, y), GOLD)
    canvas.inked(lozenge(0, -155, 13, 17), livery.trim)


def halberd(canvas: Canvas, livery: Livery) -> None:
    blade = "M 0 -192 Q 22 -190 34 -216 Q 60 -176 34 -136 Q 22 -162 0 -160 L -38 -186 Z"
    with canvas.panel(blade, STEEL):
        canvas.line("M 34 -216 Q 60 -176 34 -136", IVORY, 14)
    _shaft(canvas, -196, BRONZE)
    canvas.inked(symmetric("M 0 -258 L 12 -214 0 -192"), STEEL)
    canvas.inked(symmetric("M 0 -132 Q 14 -124 16 -92 L 0 -92"), livery.trim)
    canvas.inked(circle(0, -130, 8), GOLD)


def cutlass(canvas: Canvas, livery: Livery) -> None:
    blade = "M -11 -34 Q -22 -150 0 -210 L 30 -252 C 36 -180 12 -140 12 -34 Z"
    with canvas.panel(blade, IVORY):
        canvas.line("M -11 -34 Q -22 -150 0 -210 L 30 -252", STEEL, 22)
    canvas.cord("M 0 -30 L 0 30", livery.trim, 10)
    canvas.cord("M -28 -40 Q -20 -30 10 -33 C 50 -34 46 34 0 34", GOLD, 7)


def fan(canvas: Canvas, livery: Livery) -> None:
    _shaft(canvas, -110, GOLD)
    for angle, length in ((-27, 100), (27, 100), (-14, 124), (14, 124), (0, 144)):
        with canvas.at(0, -96, angle):
            canvas.inked(petal(length, 32), livery.trim)
            canvas.line(f"M 0 0 L 0 {-0.6 * length}", INK, 2)
            canvas.inked(oval(0, -0.68 * length, 8, 12), GOLD, 2)
            canvas.fill(oval(0, -0.68 * length, 4, 6), livery.robe)
    canvas.inked(lozenge(0, -98, 15, 20), GOLD)


def hibiscus(canvas: Canvas, livery: Livery) -> None:
    canvas.cord("M 0 40 Q -6 -70 0 -170", TEAL, 5)
    for angle, y in ((38, -48), (-38, -76)):
        with canvas.at(-2, y, angle):
            canvas.inked(petal(66, 28), TEAL)
            canvas.line("M 0 -6 L 0 -50", LAGOON, 2)
    for _ in canvas.fanned(range(0, 360, 72), 0, -184):
        canvas.inked("M 0 0 C -40 -26 -24 -52 0 -47 C 26 -54 36 -24 0 0 Z", CORAL)
    for _ in canvas.fanned(range(0, 360, 72), 0, -184):
        canvas.fill(petal(32, 14), livery.robe)
    canvas.fill(circle(0, -184, 9), WINE)
    canvas.cord("M 0 -184 Q 8 -210 22 -228", GOLD, 2.5)
    canvas.beads("M 15 -234 Q 27 -240 30 -226", 3, 4.5, GOLD)


def mirror(canvas: Canvas, livery: Livery) -> None:
    _shaft(canvas, -120, GOLD)
    canvas.inked(lozenge(0, -104, 15, 24), livery.trim)
    for _ in canvas.fanned((-40, 40, 0), 0, -214):
        canvas.inked(petal(38, 16), GOLD, 2.4)
    canvas.inked(oval(0, -170, 42, 54), GOLD)
    canvas.dots(oval(0, -170, 35.5, 47.5), 21, 2.2, INK)
    with canvas.panel(oval(0, -170, 29, 41), LAGOON):
        canvas.line("M -30 -156 L 20 -212", IVORY, 10)
        canvas.line("M -28 -138 L 32 -204", IVORY, 3)


def heliconia(canvas: Canvas, livery: Livery) -> None:
    canvas.cord("M 0 40 L 0 -220", TEAL, 5)
    for step in reversed(range(6)):
        with (
            canvas.facing((-1) ** step),
            canvas.at(0, -66 - 28 * step, scale=1 - 0.07 * step),
            canvas.panel("M -5 4 C 30 6 46 -22 50 -58 Q 26 -28 -5 -30 Z", CORAL),
        ):
            canvas.line("M 50 -58 Q 26 -28 -5 -30", GOLD, 14)


def cuatro(canvas: Canvas, livery: Livery) -> None:
    """The small four-stringed guitar, held up by the neck."""
    body = symmetric(
        "M 0 -104 C 34 -104 38 -132 28 -152 C 22 -166 46 -176 44 -204 C 42 -232 20 -236 0 -236"
    )
    with canvas.panel(body, GOLD):
        canvas.line(body, BRONZE, 12)
    canvas.inked(box(0, -50, 9, 86), CHESTNUT)
    canvas.inked(circle(0, -156, 16), livery.robe, 2)
    canvas.fill(circle(0, -156, 11), INK)
    for x in (-5.4, -1.8, 1.8, 5.4):
        canvas.line(f"M {x} -202 L {x} 30", IVORY, 1.2)
    canvas.inked(box(0, -204, 17, 4, 2), CHESTNUT, 2)
    canvas.inked(box(0, 42, 13, 15, 4), GOLD)


def parrot(canvas: Canvas, livery: Livery) -> None:
    _shaft(canvas, -120, BRONZE)
    with canvas.at(14, -140, 170):
        canvas.inked(petal(96, 22), livery.trim)
    canvas.cord("M -30 -122 L 34 -122", GOLD, 6)
    canvas.inked("M -20 -234 C -48 -236 -48 -208 -38 -198 Q -34 -210 -18 -208 Z", IVORY)
    canvas.inked(
        "M -24 -230 C -14 -256 24 -250 24 -212 C 40 -170 26 -128 4 -128 "
        "C -30 -136 -32 -176 -20 -202 Z",
        RED,
    )
    with canvas.panel("M 6 -200 C 44 -200 44 -146 36 -108 C 4 -132 -14 -184 6 -200 Z", TEAL):
        canvas.inked(circle(14, -196, 36), GOLD, 2)
        canvas.inked(circle(14, -200, 20), RED, 2)
    canvas.inked(circle(-8, -224, 8), IVORY, 2)
    canvas.fill(circle(-9, -224, 3.6), INK)


def _shaft(canvas: Canvas, top: float, colour: str) -> None:
    canvas.cord(f"M 0 44 L 0 {top}", colour, 9)
