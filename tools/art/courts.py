"""The twelve court cards: who wears and holds what, and how a figure is doubled and framed."""

from collections.abc import Callable
from dataclasses import dataclass

from . import attributes, garments, jacks, kings, patterns, queens
from .canvas import Canvas
from .palette import BRONZE, CINNAMON, COCOA, GOLD, HONEY, INK, IVORY, SAND, Livery, Skin
from .shapes import box, circle, lozenge, path, petal


@dataclass(frozen=True)
class Figure:
    head: Callable[[Canvas, Livery, Skin], None]
    skin: Skin
    pattern: patterns.Pattern
    attribute: Callable[[Canvas, Livery], None]


FIGURES = {
    ("king", "spades"): Figure(kings.elder, COCOA, patterns.scales, attributes.sword),
    ("king", "hearts"): Figure(kings.emperor, SAND, patterns.lattice, attributes.sceptre),
    ("king", "diamonds"): Figure(kings.builder, HONEY, patterns.chevrons, attributes.axe),
    ("king", "clubs"): Figure(kings.islander, CINNAMON, patterns.palmettes, attributes.trident),
    ("queen", "spades"): Figure(queens.flapper, SAND, patterns.palmettes, attributes.fan),
    ("queen", "hearts"): Figure(queens.beauty, HONEY, patterns.scales, attributes.hibiscus),
    ("queen", "diamonds"): Figure(queens.creole, CINNAMON, patterns.madras, attributes.mirror),
    ("queen", "clubs"): Figure(queens.sovereign, COCOA, patterns.lattice, attributes.heliconia),
    ("jack", "spades"): Figure(jacks.guard, HONEY, patterns.chevrons, attributes.halberd),
    ("jack", "hearts"): Figure(jacks.minstrel, SAND, patterns.palmettes, attributes.cuatro),
    ("jack", "diamonds"): Figure(jacks.corsair, HONEY, patterns.lattice, attributes.cutlass),
    ("jack", "clubs"): Figure(jacks.fisherman, COCOA, patterns.madras, attributes.parrot),
}
GARMENTS = {"king": garments.royal_mantle, "queen": garments.gown, "jack": garments.doublet}

# The frame steps around the two indices.
FRAME = path(
    "M -112 -339 L 210 -339 226 -323 226 112 210 128 144 128 128 144 128 323 112 339 "
    "-210 339 -226 323 -226 -112 -210 -128 -144 -128 -128 -144 -128 -323 Z"
)
SASH_TILT = 9
UPPER_HALF = path("M -250 -363 L 250 -363 250 40 -250 -40 Z")
HEAD_Y = -204
HEAD_SCALE = 1.15
HAND = (164, -70)


def draw_court(canvas: Canvas, rank: str, suit: str, livery: Livery) -> None:
    with canvas.panel(FRAME, livery.sky):
        for _ in canvas.both_ends():
            with canvas.inside(UPPER_HALF):
                _sunburst(canvas)
                _figure(canvas, rank, FIGURES[rank, suit], livery)
        _sash(canvas, livery)


def _sunburst(canvas: Canvas) -> None:
    for _ in canvas.fanned(range(0, 360, 15), 0, HEAD_Y):
        canvas.fill("M 0 0 L -16 -320 16 -320 Z", IVORY)


def _figure(canvas: Canvas, rank: str, figure: Figure, livery: Livery) -> None:
    GARMENTS[rank](canvas, livery, figure.skin, figure.pattern)
    with canvas.at(0, HEAD_Y, scale=HEAD_SCALE):
        figure.head(canvas, livery, figure.skin)
    with canvas.at(*HAND):
        garments.sleeve(canvas, livery)
        figure.attribute(canvas, livery)
        garments.fist(canvas, figure.skin)


def _sash(canvas: Canvas, livery: Livery) -> None:
    """Hides the seam between the two halves."""
    with canvas.at(turn=SASH_TILT):
        canvas.inked(box(0, 0, 250, 17), GOLD)
        canvas.fill(box(0, 0, 250, 10), INK)
        for x in range(-240, 241, 24):
            canvas.fill(lozenge(x, 0, 9, 6), IVORY)
        canvas.inked(circle(0, 0, 34), GOLD)
        canvas.inked(circle(0, 0, 26), livery.robe, 2)
        for _ in canvas.fanned(range(0, 360, 45)):
            canvas.fill(petal(24, 9), IVORY)
        canvas.fill(circle(0, 0, 6), BRONZE)
