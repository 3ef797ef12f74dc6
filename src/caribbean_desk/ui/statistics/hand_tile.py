"""A hand worth a second look."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from caribbean_desk.storage.history import History
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.labels import LEFT
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.shared.small_cards import HAND_WIDTH, SmallCards
from engine.cards import Cards


class HandTile(Pressable):
    def __init__(
        self, small: SmallCards, cards: Cards, title: str, text: str, action: Callable[[], object]
    ) -> None:
        super().__init__(action)
        self._small, self._cards, self._title, self._words = small, cards, title, text
        self.setAccessibleName(f"{title}: {text}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        zoom.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(50))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        words = face.adjusted(px(HAND_WIDTH + 22), px(7), -px(8), -px(7))
        words.setHeight(words.height() / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(colour(theme.RAISED if self.underMouse() else theme.PANEL))
            focus = QPen(colour(theme.IVORY), px(1.6))
            painter.setPen(focus if self.hasFocus() else QPen(colour(theme.LINE, 0.8)))
            painter.drawRoundedRect(face, px(10), px(10))
            self._small.paint(painter, self._cards, QPointF(px(11), face.center().y()))
            lines = ((self._title, Type.STRONG, theme.BRASS), (self._words, Type.BODY, theme.IVORY))
            for text, style, ink in lines:
                painter.setFont(theme.fitted(theme.font(style), text, words.width()))
                painter.setPen(colour(ink))
                painter.drawText(words, LEFT, text)
                words.translate(0, words.height())


class PastHands(NamedTuple):
    """What a tab needs in order to show a past hand and open its replay."""

    history: History
    cards: SmallCards
    replay: Callable[[Sequence[int], int], object]
