"""The four suit signs, and where they sit on the numbered cards."""

from .canvas import Canvas
from .shapes import symmetric

# Each sign is 100 units tall, give or take what makes them look equal.
SIGNS = {
    "spades": symmetric(
        "M 0 -52 C 12 -30 44 -14 44 11 C 44 35 14 40 4 21 C 5 35 9 44 19 50 L 0 50"
    ),
    "hearts": symmetric("M 0 -25 C 7 -55 47 -53 47 -20 C 47 6 14 24 0 50"),
    "diamonds": symmetric("M 0 -54 Q 17 -24 42 0 Q 17 24 0 54"),
    "clubs": symmetric(
        "M 0 -50 C 22 -50 30 -25 13 -9 C 30 -19 48 -7 48 11 C 48 35 15 42 4 18 "
        "C 5 35 9 44 19 50 L 0 50"
    ),
}

COLUMN = 74
TOP_ROW = 222


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(side, row) for row in rows for side in (-1, 1)]


def _singles(*rows: float) -> list[tuple[float, float]]:
    return [(0, row) for row in rows]


# Places as (column, row), both from -1 to 1.
LAYOUTS = {
    "2": _singles(-1, 1),
    "3": _singles(-1, 0, 1),
    "4": _pairs(-1, 1),
    "5": _pairs(-1, 1) + _singles(0),
    "6": _pairs(-1, 0, 1),
    "7": _pairs(-1, 0, 1) + _singles(-1 / 2),
    "8": _pairs(-1, 0, 1) + _singles(-1 / 2, 1 / 2),
    "9": _pairs(-1, -1 / 3, 1 / 3, 1) + _singles(0),
    "10": _pairs(-1, -1 / 3, 1 / 3, 1) + _singles(-2 / 3, 2 / 3),
}


def draw_pip(canvas: Canvas, suit: str, colour: str, size: float) -> None:
    with canvas.at(scale=size / 100):
        canvas.fill(SIGNS[suit], colour)


def draw_layout(canvas: Canvas, rank: str, suit: str, colour: str) -> None:
    places = LAYOUTS[rank]
    size = 132 if len(places) <= 3 else 108 if len(places) <= 8 else 98
    for column, row in places:
        with canvas.at(column * COLUMN, row * TOP_ROW, turn=180 if row > 0 else 0):
            draw_pip(canvas, suit, colour, size)
