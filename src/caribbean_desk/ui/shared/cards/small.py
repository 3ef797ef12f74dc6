"""Cards small enough for a row of a table, where a shrunken face could not be read."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, rounded
from caribbean_desk.ui.kit.labels import CENTRE
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name, card_names, card_sign
from engine.hands.cards import HAND_SIZE, Card, Cards, parse_cards

_WIDTH, _STEP, _GAP = 21, 23, 9
HEIGHT = 30
HAND_WIDTH = _STEP * (HAND_SIZE - 1) + _WIDTH
POSITION_WIDTH = HAND_WIDTH + _GAP + _STEP + 2

_SAMPLE_WIDTH = 40
_PALEST_INK = 0.6


class SmallCards:
    """An upcard always has a gold face and a ring, and a discard is struck through."""

    def __init__(self, art: DeckArt) -> None:
        self._inks = [_ink(art, three) for three in parse_cards("3c 3d 3h 3s")]

    def paint(
        self,
        painter: QPainter,
        cards: Cards,
        left_middle: QPointF,
        upcard: Card | None = None,
        discard: Card | None = None,
    ) -> None:
        """An upcard that is not among the cards comes after them, set apart."""
        cards = tuple(sorted(cards, key=lambda card: card == discard))
        lefts = {card: place * px(_STEP) for place, card in enumerate(cards)}
        if upcard:
            lefts.setdefault(upcard, len(cards) * px(_STEP) + px(_GAP))
        top = round(left_middle.y() - px(HEIGHT) / 2)
        for card, left in lefts.items():
            face = QRectF(left_middle.x() + left, top, px(_WIDTH), px(HEIGHT))
            self.paint_one(painter, card, face, is_upcard=card == upcard)
            if card == discard:
                painter.fillRect(face, colour(theme.FAINT, 0.45))
                painter.setPen(QPen(colour(theme.CORAL), px(2)))
                painter.drawLine(face.bottomLeft(), face.topRight())

    def paint_one(
        self, painter: QPainter, card: Card, face: QRectF, is_upcard: bool = False
    ) -> None:
        if is_upcard:
            rounded(painter, face, px(3), theme.BRASS_LIGHT, theme.BRASS_DARK, px(2))
        else:
            rounded(painter, face, px(3), theme.IVORY, colour(theme.INK, 0.4), 0)
        painter.setPen(self._inks[card.suit])
        sign, height = card_sign(card), face.height()
        painter.setFont(theme.font(Type.STRONG, round(min(height * 0.43, face.width() * 0.62))))
        painter.drawText(face.adjusted(0, 0, 0, -height * 0.42), CENTRE, sign[:-1])
        painter.setFont(theme.font(Type.BODY, round(height * 0.47)))
        painter.drawText(face.adjusted(0, height * 0.42, 0, 0), CENTRE, sign[-1])

    def picture(
        self, cards: Cards, upcard: Card | None = None, discard: Card | None = None
    ) -> Drawing:
        def draw(painter: QPainter, where: QRectF) -> None:
            self.paint(painter, cards, QPointF(1, where.center().y()), upcard, discard)

        picture = Drawing(draw, HEIGHT + 4, (POSITION_WIDTH if upcard else HAND_WIDTH) + 4)
        picture.setAccessibleName(position_in_words(cards, upcard))
        picture.setToolTip(picture.accessibleName())
        return picture


def position_in_words(cards: Cards, upcard: Card | None) -> str:
    shown = [tr("Upcard: {card}", card=card_name(upcard))] if upcard else []
    return ". ".join([card_names(cards), *shown])


def _ink(art: DeckArt, three: Card) -> QColor:
    """The colour of a three's middle pip, so that suits match whichever deck is in use."""
    face = art.picture(three, _SAMPLE_WIDTH).toImage()
    pip = face.pixelColor(face.rect().center())
    return pip if pip.lightnessF() < _PALEST_INK else colour(theme.INK)
