"""A few cards in a row, away from the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from caribbean_desk.ui.art.deck import ASPECT, DeckArt
from caribbean_desk.ui.kit.drawing import Drawing
from caribbean_desk.ui.kit.labels import named
from caribbean_desk.ui.kit.theme import px
from caribbean_desk.ui.shared.cards.hand import LaidCard
from engine.hands.cards import Card


def card_strip(
    art: DeckArt, faces: Sequence[Card | None], width: int, step: float = 1.06
) -> Drawing:
    """`width` is one card's, and `step` the distance between two as a share of that."""

    def draw(painter: QPainter, where: QRectF) -> None:
        apart = (where.width() - px(width)) // (len(faces) - 1)
        for place, face in enumerate(faces):
            art.paint(painter, face, QRectF(place * apart, 0, px(width), where.height()))

    strip = Drawing(draw, round(width * ASPECT), round(width * (1 + step * (len(faces) - 1))))
    art.changed.connect(strip.update)
    return named(strip, ", ".join(str(LaidCard(face)) for face in faces))
