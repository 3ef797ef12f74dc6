"""The whole deck laid out, a suit to a row, to pick cards from."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.art.deck import ASPECT, CORNER, DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.theme import colour, px, zoom
from caribbean_desk.ui.shared.felt_panel import Markable
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name
from engine.cards import DECK, RANKS, SUITS, Card

_WIDTH, _GAP, _ROW = 45, 3, 44
_ROWS = [[card for card in DECK if SUITS[card.suit] == suit] for suit in "shcd"]
_STEPS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class DeckPicker(QWidget):
    """Tab stops here once, and the arrows move from card to card."""

    def __init__(self, art: DeckArt, pick: Callable[[Card], object]) -> None:
        super().__init__()
        self._art = art
        self.setAccessibleName(tr("The deck"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.cards = {
            card: _DeckCard(self, art, card, partial(pick, card)) for suit in _ROWS for card in suit
        }
        self.stop_at(self.cards[_ROWS[0][-1]])
        self._face_down: list[_DeckCard] = []
        # Decoding all 52 pictures at once would freeze the window, so they turn up one by one.
        self._turning = QTimer(self, interval=0)
        self._turning.timeout.connect(self._turn_one)
        self._lay_out()
        zoom.changed.connect(self._lay_out)
        art.changed.connect(self._lay_out)

    def mark_taken(self, taken: Collection[Card | None]) -> None:
        for card, button in self.cards.items():
            button.setChecked(card in taken)

    def stop_at(self, chosen: QWidget) -> None:
        for button in self.cards.values():
            stops = button is chosen
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if stops else Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        across, down = px(_WIDTH) + px(_GAP), px(_ROW) * (len(_ROWS) - 1)
        return QSize(across * len(RANKS) - px(_GAP), down + round(px(_WIDTH) * ASPECT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, step = self.focusWidget(), _STEPS.get(Qt.Key(event.key()))
        if not step or not isinstance(focused, _DeckCard):
            event.ignore()
            return
        down = next(down for down, suit in enumerate(_ROWS) if focused.card in suit) + step[0]
        card = _ROWS[down % len(_ROWS)][(focused.card.rank + step[1]) % len(RANKS)]
        self.cards[card].setFocus()

    def _lay_out(self) -> None:
        width = px(_WIDTH)
        for down, suit in enumerate(_ROWS):
            for across, card in enumerate(suit):
                left, top = across * (width + px(_GAP)), down * px(_ROW)
                self.cards[card].setGeometry(left, top, width, round(width * ASPECT))
                self.cards[card].face_up = False
        self._face_down = list(reversed(self.cards.values()))
        self._turning.start()
        self.updateGeometry()

    def _turn_one(self) -> None:
        button = self._face_down.pop()
        button.face_up = True
        button.repaint()
        if not self._face_down:
            self._turning.stop()


class _DeckCard(Markable):
    def __init__(self, picker: DeckPicker, art: DeckArt, card: Card, pick: Callable[[], object]):
        super().__init__(pick)
        self._picker, self._art, self.card, self.face_up = picker, art, card, False
        self.setParent(picker)
        self.setAccessibleName(card_name(card))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._picker.stop_at(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        face, corner = QRectF(self.rect()), self.width() * CORNER
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._art.paint(painter, self.card if self.face_up else None, face)
            hover = colour(theme.BRASS, 0.5 if self.underMouse() or self.hasFocus() else 0)
            painter.setBrush(colour(theme.FELT_DARK, 0.85) if self.isChecked() else hover)
            painter.setPen(QPen(colour(theme.INK), 1))
            painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
            showing = QRectF(0, 0, self.width(), px(_ROW))
            if self.isChecked():
                painter.setPen(colour(theme.BRASS))
                painter.setFont(theme.font(theme.Type.HEADING))
                painter.drawText(showing, Qt.AlignmentFlag.AlignCenter, "✓")
            if self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(colour(theme.IVORY if self.isChecked() else theme.INK), px(4)))
                painter.drawRoundedRect(showing.adjusted(1, 1, -1, -px(2)), corner, corner)
