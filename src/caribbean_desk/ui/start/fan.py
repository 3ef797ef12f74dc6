"""The royal flush over the game's name."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from caribbean_desk.ui.art.deck import ASPECT, CORNER, DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, around, rounded
from caribbean_desk.ui.kit.theme import colour, px
from engine.hands.cards import parse_cards


def fan(art: DeckArt) -> Drawing:
    def draw(painter: QPainter, where: QRectF) -> None:
        width, reach = px(108), px(246)
        card = around(QPointF(0, -reach), width, width * ASPECT)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(where.width() / 2, reach + px(88))
        painter.rotate(-30)
        for face in parse_cards("Ts Js Qs Ks As"):
            painter.rotate(10)
            for spread in map(px, (1, 2, 4)):
                shadow = card.adjusted(-spread, -spread / 2, spread, spread * 1.5)
                rounded(painter, shadow, width * CORNER + spread, colour(theme.WOOD_DARK, 0.1))
            art.paint(painter, face, card)

    picture = Drawing(draw, 205)
    art.changed.connect(picture.update)
    return picture
