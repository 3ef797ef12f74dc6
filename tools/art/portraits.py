"""The companions' portraits: medallions in the inks of the deck."""

from collections.abc import Callable, Iterator

from . import png
from .canvas import Canvas, Picture
from .palette import (
    BLUE,
    BRONZE,
    CHESTNUT,
    CORAL,
    GOLD,
    GREEN,
    INK,
    IVORY,
    LAGOON,
    NAVY,
    RED,
    SILVER,
    STEEL,
    TEAL,
    WINE,
)
from .shapes import circle, oval, petal, symmetric

SIZE = 256
_LIME, _VIOLET, _SLATE = "#8FC45A", "#8E55B5", "#5C7F9C"


def files() -> Iterator[tuple[str, bytes]]:
    for name, (draw, sky) in PORTRAITS.items():
        picture = Picture(SIZE, SIZE)
        with picture as canvas:
            canvas.inked(circle(0, 0, 125), GOLD)
            with canvas.panel(circle(0, 0, 116), sky):
                for _ in canvas.fanned(range(0, 360, 24)):
                    canvas.fill("M 0 0 L -13 -130 13 -130 Z", "#70FBF6E9")
                draw(canvas)
        yield f"{name}.png", png.encode(png.with_palette(picture.image()))


def _eye(canvas: Canvas, x: float, y: float, size: float, gaze: float = 0) -> None:
    canvas.inked(circle(x, y, size), IVORY)
    canvas.fill(circle(x + gaze, y + 1, size * 0.58), INK)
    canvas.fill(circle(x + gaze + size * 0.2, y - size * 0.18, size * 0.18), IVORY)


def _parrot(canvas: Canvas) -> None:
    for turn, ink in ((-75, BLUE), (-50, GOLD), (-24, RED)):
        with canvas.at(-14, -44, turn):
            canvas.inked(petal(72, 30), ink)
    canvas.inked("M -78 130 C -84 20 -66 -76 4 -76 C 64 -76 60 10 36 44 Q 62 80 56 130 Z", RED)
    for y, ink, count in ((104, BLUE, 5), (76, GOLD, 4), (48, GREEN, 3)):
        for place in range(count):
            with canvas.at(-70 + 21 * place, y, 180):
                canvas.inked(petal(44, 24), ink, 2.5)
    canvas.inked("M 42 -48 C 0 -62 -26 -36 -16 -4 Q -2 26 40 18 Z", IVORY)
    canvas.inked("M 34 -2 Q 30 40 68 36 Q 78 20 72 2 Z", NAVY)
    canvas.inked("M 40 -52 C 104 -58 116 6 86 46 Q 82 4 32 2 Q 26 -28 40 -52 Z", GOLD)
    canvas.fill(circle(52, -36, 3.5), INK)
    _eye(canvas, 8, -26, 14, 2)


def _turtle(canvas: Canvas) -> None:
    with canvas.panel(oval(0, 82, 122, 104), CHESTNUT):
        for _ in canvas.fanned(range(-90, 91, 30), 0, 82):
            canvas.inked("M -20 -96 L 20 -96 13 -58 -13 -58 Z", BRONZE, 2.5)
    canvas.inked(oval(0, 108, 82, 62), GOLD)
    canvas.line("M 0 70 L 0 130 M -66 96 Q 0 112 66 96", BRONZE)
    canvas.inked(symmetric("M 0 0 L 30 0 Q 28 50 38 66 Q 22 84 0 84"), _LIME)
    canvas.line("M -18 56 Q 0 64 18 56 M -14 69 Q 0 75 14 69", GREEN)
    canvas.inked(symmetric("M 0 -84 C 50 -84 66 -44 64 -14 C 62 26 30 42 0 42"), _LIME)
    canvas.fill(circle(0, -70, 7), GREEN)
    for _ in canvas.both_sides():
        canvas.fill(circle(19, -68, 4.5), GREEN)
        canvas.fill(oval(44, 4, 10, 7), CORAL)
        _eye(canvas, 28, -26, 18, -2)
        canvas.line("M 14 -55 Q 32 -56 46 -43")
        canvas.fill(circle(6, 0, 2.5), INK)
    canvas.line("M -18 16 Q 0 28 18 16")


def _octopus(canvas: Canvas) -> None:
    arms = (
        "M 36 26 C 90 50 108 0 88 -24 Q 76 -34 74 -18",
        "M 28 36 C 52 88 104 84 94 54",
        "M 10 40 C 4 84 30 110 50 94",
    )
    for _ in canvas.both_sides():
        for arm in arms:
            canvas.cord(arm, _VIOLET, 19)
            canvas.dots(arm, 8, 3.6, IVORY)
    canvas.inked(symmetric("M 0 -98 C 74 -98 80 -26 52 8 C 62 44 26 54 0 54"), _VIOLET)
    for x, y, size in ((-24, -70, 9), (4, -80, 5), (-42, -48, 5), (30, -64, 7)):
        canvas.fill(circle(x, y, size), CORAL)
    for side in (-1, 1):
        _eye(canvas, 24 * side, -10, 18, 3)
    canvas.inked("M -16 22 Q 0 28 16 22 Q 12 42 0 42 Q -12 42 -16 22 Z", WINE)


def _pelican(canvas: Canvas) -> None:
    canvas.inked(oval(-34, 124, 84, 56), SILVER)
    for turn in (-120, -95, -70):
        with canvas.at(-52, -56, turn):
            canvas.inked(petal(52, 20), GOLD)
    neck = "M -80 100 C -92 50 -52 30 -66 -24 C -80 -98 14 -104 16 -44 C 0 0 -34 30 -4 100"
    canvas.inked(neck, IVORY)
    for x in range(-84, 30, 22):
        with canvas.at(x, 88, 180):
            canvas.inked(petal(44, 24), STEEL, 2.5)
    with canvas.panel("M -14 -30 C -22 56 66 62 104 -8 Z", CORAL):
        canvas.line("M 2 -16 C 8 34 56 32 82 -4 M 20 -14 Q 36 20 62 -6", WINE, 2)
    canvas.inked("M 4 -58 Q 70 -40 106 -20 Q 114 -8 104 4 L 98 -8 -14 -28 Q -10 -48 4 -58 Z", GOLD)
    _eye(canvas, -28, -52, 12, 2)
    canvas.line(circle(-28, -52, 18), BRONZE, 4)
    canvas.line("M -42 -40 Q -62 10 -44 44", BRONZE, 2.5)


def _shark(canvas: Canvas) -> None:
    canvas.inked("M -24 -56 Q -8 -104 26 -112 Q 14 -84 26 -56 Z", NAVY)
    for _ in canvas.both_sides():
        canvas.inked("M 66 30 Q 110 50 122 100 L 60 88 Z", NAVY)
    with canvas.panel(symmetric("M 0 -72 C 66 -68 90 20 80 130 L 0 130"), _SLATE):
        canvas.inked(symmetric("M 0 -12 Q 50 -6 90 26 L 90 140 0 140"), IVORY)
    with canvas.panel(symmetric("M 0 26 Q 34 26 58 16 Q 46 70 0 70"), WINE):
        for x in range(-48, 49, 16):
            canvas.inked(f"M {x - 9} 14 L {x + 9} 14 {x} {46 - abs(x) / 5} Z", IVORY, 2)
            canvas.inked(f"M {x - 1} 76 L {x + 17} 76 {x + 8} {54 - abs(x + 8) / 4} Z", IVORY, 2)
    for _ in canvas.both_sides():
        _eye(canvas, 36, -26, 13, -2)
        canvas.inked("M 18 -31 L 52 -41 Q 34 -50 18 -31 Z", NAVY)
        canvas.line("M 7 0 L 12 4")
        canvas.inked("M 0 94 L 32 80 32 108 Z", NAVY)
    canvas.inked(circle(0, 94, 7), NAVY)


def _crab(canvas: Canvas) -> None:
    for _ in canvas.both_sides():
        for y in (44, 60, 76):
            canvas.cord(f"M 50 {y} Q {130 - y / 2} {y - 6} {126 - y / 2} {y + 34}", WINE, 9)
        canvas.cord("M 56 30 Q 88 22 78 -14", RED, 14)
        pincers = "C 36 -12 40 -66 62 -78 Q 60 -46 72 -38 Q 84 -50 82 -72"
        canvas.inked(f"M 78 -4 {pincers} C 112 -52 108 -8 78 -4", RED)
        canvas.cord("M 20 10 L 22 -22", RED, 9)
        _eye(canvas, 22, -32, 16, -2)
        canvas.line("M 6 -44 L 36 -54", INK, 6)
    with canvas.panel(symmetric("M 0 0 C 60 0 82 28 76 50 C 64 88 30 94 0 94"), RED):
        canvas.inked(oval(0, 104, 66, 34), CORAL)
        canvas.dots("M -50 28 Q 0 4 50 28", 7, 3.5, GOLD)
    canvas.line("M -20 52 Q 0 38 20 52", INK, 4)


PORTRAITS: dict[str, tuple[Callable[[Canvas], None], str]] = {
    "parrot": (_parrot, LAGOON),
    "turtle": (_turtle, "#F9DCCB"),
    "octopus": (_octopus, "#F8E4B8"),
    "pelican": (_pelican, TEAL),
    "shark": (_shark, "#B9DDF2"),
    "crab": (_crab, "#D3EBD9"),
}
