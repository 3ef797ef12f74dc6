"""The whole deck laid out, a suit to a row, to pick cards from."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import rounded
from caribbean_desk.ui.kit.theme import colour, px
from caribbean_desk.ui.shared.cards.felt_panel import Markable
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name
from engine.hands.cards import DECK, RANKS, SUITS, Card

_USUAL, _SMALLEST = (48, 56), (26, 32)
"""The room for one card, with the gap round it."""
_ROWS = [[card for card in DECK if SUITS[card.suit] == suit] for suit in "shcd"]
_STEPS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class DeckPicker(QWidget):
    """Tab stops here once, and the arrows move from card to card."""

    def __init__(self, faces: SmallCards, pick: Callable[[Card], object]) -> None:
        super().__init__()
        self.setAccessibleName(tr("The deck"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.cards = {
            card: _DeckCard(self, faces, card, partial(pick, card)) for row in _ROWS for card in row
        }
        self.set_tab_stop(self.cards[_ROWS[0][-1]])

    def mark(self, taken: Collection[Card | None], seen: Collection[Card]) -> None:
        for card, button in self.cards.items():
            button.seen, name = card in seen, card_name(card)
            button.setChecked(card in taken or button.seen)
            button.setAccessibleName(tr("{card}, seen", card=name) if button.seen else name)
            button.update()

    def set_tab_stop(self, chosen: QWidget) -> None:
        for button in self.cards.values():
            stops = button is chosen
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if stops else Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(px(_USUAL[0]) * len(RANKS), px(_USUAL[1]) * len(_ROWS))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_SMALLEST[0]) * len(RANKS), px(_SMALLEST[1]) * len(_ROWS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = min(self.width() // len(RANKS), px(_USUAL[0])), self.height() // len(_ROWS)
        left = (self.width() - width * len(RANKS)) // 2
        for down, suit in enumerate(_ROWS):
            for card in suit:
                self.cards[card].setGeometry(left + card.rank * width, down * height, width, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, step = self.focusWidget(), _STEPS.get(Qt.Key(event.key()))
        if not step or not isinstance(focused, _DeckCard):
            event.ignore()
            return
        down = next(down for down, suit in enumerate(_ROWS) if focused.card in suit) + step[0]
        card = _ROWS[down % len(_ROWS)][(focused.card.rank + step[1]) % len(RANKS)]
        self.cards[card].setFocus()


class _DeckCard(Markable):
    def __init__(
        self, picker: DeckPicker, faces: SmallCards, card: Card, pick: Callable[[], object]
    ) -> None:
        super().__init__(pick)
        self._picker, self._faces, self.card = picker, faces, card
        self.setParent(picker)
        self.seen = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._picker.set_tab_stop(self)

    def draw(self, painter: QPainter) -> None:
        gap = max(self.width() / 16, 2)
        face = QRectF(self.rect()).adjusted(gap, gap, -gap, -gap)
        painter.setOpacity(0.45 if self.seen else 0.22 if self.isChecked() else 1)
        self._faces.paint_one(painter, self.card, face)
        painter.setOpacity(1)
        if self.seen:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(colour(theme.IVORY), gap * 0.75, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(face, px(4), px(4))
        if self.hasFocus() or self.underMouse():
            rounded(painter, face, px(4), colour(theme.BRASS, 0.3), theme.BRASS, gap * 1.5)
