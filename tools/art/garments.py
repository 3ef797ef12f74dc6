"""What the court figures wear below the neck, about the middle of the card."""

from .canvas import Canvas
from .palette import GOLD, INK, IVORY, Livery, Skin
from .patterns import Pattern, staggered
from .shapes import box, circle, lozenge, oval, petal, symmetric

# Each rank has its own silhouette. All end in upright sides, so that the two halves meet.
BROAD_SHOULDERS = symmetric("M 0 -146 L 40 -144 C 140 -130 214 -100 236 -10 L 236 70 0 70")
SLOPING_SHOULDERS = symmetric(
    "M 0 -146 L 40 -144 Q 84 -130 112 -112 C 160 -122 200 -84 194 -34 L 194 70 0 70"
)
SQUARE_SHOULDERS = symmetric("M 0 -146 L 40 -144 150 -112 Q 196 -96 204 -36 L 204 70 0 70")


def royal_mantle(canvas: Canvas, livery: Livery, skin: Skin, pattern: Pattern) -> None:
    with canvas.panel(BROAD_SHOULDERS, livery.robe):
        pattern(canvas, livery)
    with canvas.panel(box(0, -40, 66, 100), livery.trim):
        for y in range(-130, 40, 22):
            canvas.line(f"M -66 {y} L 0 {y + 30} 66 {y}", GOLD, 4)
    for _ in canvas.both_sides():
        stole = "M 26 -150 Q 84 -150 128 -120 C 92 -84 84 -20 84 60 L 46 60 Q 50 -70 26 -150 Z"
        with canvas.panel(stole, IVORY):
            for x, y in ((98, -118), (68, -124), (76, -90), (66, -56), (65, -22), (65, 12)):
                canvas.fill(petal(17, 8).translated(x, y + 12), INK)
                canvas.fill(circle(x, y - 7, 2.4), INK)
    canvas.beads("M -44 -100 Q 0 -50 44 -100", 9, 6.5, GOLD)
    canvas.fill(oval(0, -140, 24, 18), skin.shade)


def gown(canvas: Canvas, livery: Livery, skin: Skin, pattern: Pattern) -> None:
    _standing_collar(canvas, livery)
    with canvas.panel(SLOPING_SHOULDERS, livery.robe):
        pattern(canvas, livery)
    with canvas.panel(symmetric("M 0 -100 L 84 -100 44 60 0 60"), livery.trim):
        for _ in canvas.fanned(range(-24, 25, 8), 0, 90):
            canvas.line("M 0 0 L 0 -200", GOLD, 2.6)
    for _ in canvas.fanned(range(98, 263, 15), 0, -134):
        canvas.inked(circle(0, -80, 13), IVORY, 2.4)
    collar = symmetric("M 0 -140 L 40 -142 84 -130 C 76 -74 36 -54 0 -54")
    with canvas.panel(collar, GOLD):
        for _ in canvas.fanned(range(105, 256, 15), 0, -134):
            canvas.fill(lozenge(0, -68, 4.5, 9), livery.robe)
    canvas.inked(
        symmetric("M 0 -160 L 23 -160 Q 22 -132 56 -128 C 50 -94 24 -80 0 -80"), skin.light
    )
    canvas.beads("M -31 -126 C -24 -92 24 -92 31 -126", 9, 5, IVORY)


def doublet(canvas: Canvas, livery: Livery, skin: Skin, pattern: Pattern) -> None:
    with canvas.panel(SQUARE_SHOULDERS, livery.robe):
        pattern(canvas, livery)
    with canvas.panel(symmetric("M 0 -140 L 40 -142 92 -128 Q 70 -50 72 60 L 0 60"), livery.trim):
        for y in range(-88, 40, 23):
            canvas.cord(f"M -44 {y} L 44 {y}", GOLD, 4)
            canvas.beads(f"M -46 {y} L 46 {y}", 3, 6.5, GOLD)
    for _ in canvas.both_sides():
        for _ in canvas.following("M 96 -122 L 146 -100", 6):
            canvas.cord("M 0 0 L 6 26", GOLD, 5)
        canvas.cord("M 84 -129 Q 120 -122 148 -104", GOLD, 13)
    canvas.inked(box(0, -144, 24, 26), skin.shade)
    for _ in canvas.both_sides():
        canvas.inked("M 0 -116 L 30 -148 66 -130 36 -96 Z", IVORY)
    canvas.inked(lozenge(0, -112, 9, 12), livery.robe, 2.4)


def sleeve(canvas: Canvas, livery: Livery) -> None:
    """A forearm that reaches the origin from the lower left."""
    with canvas.at(turn=-32):
        with canvas.panel("M -34 -19 L -150 -44 -150 50 -34 23 Z", livery.robe):
            for x, y in staggered(30, 15, -45, 50):
                canvas.fill(circle(x, y, 3), GOLD)
        canvas.inked(box(-40, 2, 8, 27, 3), GOLD)
        canvas.inked(box(-27, 2, 6, 23, 5), IVORY)


def fist(canvas: Canvas, skin: Skin) -> None:
    canvas.inked("M -28 4 Q -24 -16 -8 -20 L 8 -18 8 22 -16 26 Z", skin.light)
    for y in (17, 7, -3, -13):
        canvas.inked(box(6, y, 15, 5.5, 5.5), skin.light, 2.2)
    canvas.inked("M -22 -8 Q -18 -26 4 -25 C 12 -22 8 -14 -2 -13 L -10 -6", skin.light, 2.2)


def _standing_collar(canvas: Canvas, livery: Livery) -> None:
    for _ in canvas.both_sides():
        for _ in canvas.fanned((84, 70, 56, 42), 0, -116):
            canvas.inked(symmetric("M 0 0 L 13 -102 Q 12 -116 0 -117"), IVORY, 2.4)
            canvas.fill(lozenge(0, -98, 4.5, 10), livery.robe)
