"""The application's icon: an ivory spade on the felt, with a palm where there is room for it."""

import struct
from collections.abc import Iterator

from PySide6.QtGui import QImage

from . import png
from .canvas import Canvas, Picture
from .ornaments import draw_palm
from .palette import CORAL, FELT, GOLD, IVORY, TEAL
from .pips import SIGNS, draw_pip
from .shapes import box, circle

SIZES = (16, 32, 48, 64, 128, 256, 512)
LARGEST_IN_ICO = 256
SMALLEST_WITH_PALM = 48
# The 32 and 64 pixel entries are macOS's 16 and 32 points at double density.
ICNS_TYPES = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09"}


def files() -> Iterator[tuple[str, bytes]]:
    pngs = {size: png.encode(draw(size)) for size in SIZES}
    for size, content in pngs.items():
        yield f"icon-{size}.png", content
    yield "icon.ico", _ico({size: pngs[size] for size in SIZES if size <= LARGEST_IN_ICO})
    yield "icon.icns", _icns(pngs)


def draw(size: int) -> QImage:
    picture = Picture(size, size)
    with picture as canvas, canvas.at(scale=size / 128):
        if size >= SMALLEST_WITH_PALM:
            _detailed(canvas)
        else:
            _plain(canvas, pixel=128 / size)
    return picture.image()


def _plain(canvas: Canvas, pixel: float) -> None:
    canvas.fill(box(0, 0, 64, 64, 26), GOLD)
    canvas.fill(box(0, 0, 64 - pixel, 64 - pixel, 26 - pixel), FELT)
    draw_pip(canvas, "spades", IVORY, 96)


def _detailed(canvas: Canvas) -> None:
    canvas.fill(box(0, 0, 60, 60, 26), GOLD)
    felt = box(0, 0, 56, 56, 22)
    canvas.fill(felt, FELT)
    with canvas.inside(felt):
        for _ in canvas.fanned(range(0, 360, 20)):
            canvas.fill("M 0 0 L -6 -90 6 -90 Z", TEAL)
    with canvas.at(scale=0.96):
        canvas.line(SIGNS["spades"], FELT, 7)
        canvas.fill(SIGNS["spades"], IVORY)
    with canvas.inside(box(0, -4, 30, 18)):
        canvas.fill(circle(0, 14, 21), CORAL)
    with canvas.at(0, -14, scale=0.45):
        draw_palm(canvas, FELT)
    canvas.line("M -29 15 L 29 15", FELT, 3)


def _ico(pngs: dict[int, bytes]) -> bytes:
    header = struct.pack("<3H", 0, 1, len(pngs))
    entry = struct.Struct("<4B2H2I")
    offset = len(header) + entry.size * len(pngs)
    for size, content in pngs.items():
        side = size % 256  # The format writes 256 as 0.
        header += entry.pack(side, side, 0, 0, 1, 32, len(content), offset)
        offset += len(content)
    return header + b"".join(pngs.values())


def _icns(pngs: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, pngs[size]) for size, kind in ICNS_TYPES.items()))
