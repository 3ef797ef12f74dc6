"""The corner indices: one bold geometric stroke, drawn here so that no font is needed."""

from .canvas import Canvas
from .shapes import box

WIDTH, HEIGHT = 96, 100
WEIGHT = 17

# Centre lines, with y from 0 to HEIGHT. Diagonals overshoot, to be cut off square.
STROKES = {
    "2": "M -25 32 C -25 1 25 1 25 31 C 25 52 -3 66 -21 91.5 L 34 91.5",
    "3": "M -29 8.5 L 19 8.5 -6 43 C 36 38 37 91.5 -1 91.5 Q -21 91.5 -27 73",
    "4": "M 15 110 L 15 -10 M 17 -2 L -27 70 38 70",
    "5": "M 29 8.5 L -17 8.5 -21 48 C 6 30 27 45 27 65 C 27 97 -18 100 -27 74",
    "6": (
        "M 20 -10 L -20 49 M -26 66 C -26 32 26 32 26 66 C 26 100 -26 100 -26 66 Q -26 58 -20 49"
    ),
    "7": "M -33 8.5 L 23 8.5 -18 110",
    "8": (
        "M 0 46 C -29 46 -29 8.5 0 8.5 C 29 8.5 29 46 0 46 "
        "C -35 46 -35 91.5 0 91.5 C 35 91.5 35 46 0 46 Z"
    ),
    "9": "M -20 110 L 20 51 M 26 34 C 26 68 -26 68 -26 34 C -26 0 26 0 26 34 Q 26 42 20 51",
    "10": (
        "M -30 -10 L -30 110 M -28 2 L -60 30 "
        "M -3 32 C -3 0.7 38 0.7 38 32 L 38 68 C 38 99.3 -3 99.3 -3 68 Z"
    ),
    "jack": "M -6 8.5 L 30.5 8.5 M 22 0 L 22 66 C 22 100 -25 100 -25 66",
    "queen": ("M -30 42 C -30 -3 30 -3 30 42 L 30 56 C 30 101 -30 101 -30 56 Z M -3 58 L 40 110"),
    "king": "M -26 -10 L -26 110 M 34 -10 L -24 62 M -5 40 L 37 110",
    "ace": "M -36 110 L 1 -4 M -1 -4 L 36 110 M -22 72 L 22 72",
}


def draw_rank(canvas: Canvas, rank: str, colour: str) -> None:
    """Draw a rank hanging from the origin."""
    with canvas.inside(box(0, HEIGHT / 2, WIDTH / 2, HEIGHT / 2)):
        canvas.sharp_line(STROKES[rank], colour, WEIGHT)
