"""Compact PNG encoding: flat inks and their blends fit in a small palette."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage, QImageWriter

PALETTE_SIZE = 56


def encode(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(100)
    if not writer.write(image):
        raise OSError(writer.errorString())
    return bytes(buffer.data().data())


def with_palette(image: QImage) -> QImage:
    """Qt's own conversion falls back on a fixed colour cube, which would shift every ink."""
    source = image.convertToFormat(QImage.Format.Format_ARGB32)
    pixels = np.frombuffer(source.constBits(), np.uint32)
    colours, colour_of_pixel, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    palette, entry_of_colour = _choose_palette(colours, counts)
    entries = entry_of_colour[colour_of_pixel].tobytes()
    width, height = image.width(), image.height()
    indexed = QImage(entries, width, height, width, QImage.Format.Format_Indexed8).copy()
    indexed.setColorTable(palette)
    return indexed


def _choose_palette(
    colours: NDArray[np.uint32], counts: NDArray[np.intp]
) -> tuple[list[int], NDArray[np.uint8]]:
    """Keep adding the colour that is worst served, weighted by how much of it there is."""
    channels = colours.view(np.uint8).reshape(-1, 4).astype(np.int64)
    error = np.full(len(colours), 4 * 256**2)
    entry_of_colour = np.zeros(len(colours), np.uint8)
    palette: list[int] = []
    while len(palette) < PALETTE_SIZE and error.any():
        worst = np.argmax(error * counts)
        distance = ((channels - channels[worst]) ** 2).sum(axis=1)
        entry_of_colour[distance < error] = len(palette)
        error = np.minimum(error, distance)
        palette.append(int(colours[worst]))
    return palette, entry_of_colour
