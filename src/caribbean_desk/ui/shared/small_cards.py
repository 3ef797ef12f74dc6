"""Cards small enough for a row of a table, where a shrunken face could not be read."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.poker import card_sign
from engine.cards import HAND_SIZE, Card, Cards, parse_cards

_WIDTH, _HEIGHT, _STEP = 21, 30, 23
HAND_WIDTH = _STEP * (HAND_SIZE - 1) + _WIDTH

_SAMPLE_WIDTH = 40
_PALEST_INK = 0.6


class SmallCards:
    def __init__(self, art: DeckArt) -> None:
        self._inks = [_ink(art, three) for three in parse_cards("3c 3d 3h 3s")]

    def paint(self, painter: QPainter, cards: Cards, left_middle: QPointF) -> None:
        width, height = px(_WIDTH), px(_HEIGHT)
        rank_font, suit_font = theme.font(Type.STRONG, px(13)), theme.font(Type.BODY, px(14))
        for place, card in enumerate(cards):
            left = left_middle.x() + place * px(_STEP)
            face = QRectF(left, round(left_middle.y() - height / 2), width, height)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(theme.IVORY))
            painter.drawRoundedRect(face, px(3), px(3))
            painter.setPen(self._inks[card.suit])
            sign = card_sign(card)
            painter.setFont(rank_font)
            painter.drawText(face.adjusted(0, 0, 0, -height * 0.42), CENTRE, sign[:-1])
            painter.setFont(suit_font)
            painter.drawText(face.adjusted(0, height * 0.42, 0, 0), CENTRE, sign[-1])


def _ink(art: DeckArt, three: Card) -> QColor:
    """The colour of a three's middle pip, so that suits match whichever deck is in use."""
    face = art.picture(three, _SAMPLE_WIDTH).toImage()
    pip = face.pixelColor(face.rect().center())
    return pip if pip.lightnessF() < _PALEST_INK else colour(theme.INK)
