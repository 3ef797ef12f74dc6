"""The table's felt and rail, and single cards that lie on it and can be pressed."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from caribbean_desk.ui.art.deck import ASPECT, CORNER, DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.textures import paint_wood
from caribbean_desk.ui.kit.theme import colour, px, zoom
from caribbean_desk.ui.shared.felt import paint_cloth
from engine.cards import Card

_MARGIN = 4
"""Round a card, for its shadow and its ring."""


class FeltPanel(Holder):
    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width() / zoom.factor, self.height() / zoom.factor
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, 0)
            painter.scale(zoom.factor, zoom.factor)
            paint_cloth(painter, QRectF(-width / 2, 0, width, height))


class WoodBar(Holder):
    """The wood under the felt."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wood(painter, event.rect())


class Markable(Pressable):
    """Checkable, but only by `setChecked`: a press runs its action without toggling it."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__(action)
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        """Qt would toggle it here."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double-click is one press: a second would take a card back."""


class CardPlace(Markable):
    """A card, or the outline of one while the place is empty. Checked, it has a brass ring."""

    def __init__(self, art: DeckArt, width: int, action: Callable[[], object]) -> None:
        super().__init__(action)
        self.card: Card | None = None
        self._art, self._width = art, width
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        art.changed.connect(self.update)
        zoom.changed.connect(self.updateGeometry)

    def lay(self, card: Card | None, name: str, ringed: bool = False) -> None:
        self.card = card
        self.setAccessibleName(name)
        self.setChecked(ringed)
        self.update()

    def sizeHint(self) -> QSize:
        width, margins = px(self._width), 2 * px(_MARGIN)
        return QSize(width + margins, round(width * ASPECT) + margins)

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = px(_MARGIN)
        face = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.card:
                paint_card(painter, self._art, self.card, face)
            else:
                paint_empty_place(painter, face)
            if self.hasFocus():
                paint_ring(painter, face, theme.IVORY, Qt.PenStyle.DotLine)
            elif self.isChecked() or (self.underMouse() and self.isEnabled()):
                paint_ring(painter, face, theme.BRASS if self.isChecked() else theme.LINE)
            if self.isChecked() and not self.card:
                painter.setPen(colour(theme.BRASS))
                painter.setFont(theme.font(theme.Type.DISPLAY))
                painter.drawText(face, Qt.AlignmentFlag.AlignCenter, "?")


def paint_card(painter: QPainter, art: DeckArt, card: Card, face: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(theme.WOOD_DARK, 0.22))
    for spread in (px(1), px(2)):
        _outline(painter, face.translated(0, spread / 2), spread)
    art.paint(painter, card, face)


def paint_empty_place(painter: QPainter, face: QRectF) -> None:
    painter.setBrush(colour(theme.NIGHT, 0.25))
    painter.setPen(QPen(colour(theme.BRASS, 0.45), 1))
    _outline(painter, face, -0.5)


def paint_ring(
    painter: QPainter, face: QRectF, ink: str, line: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour(ink), px(2.6), line))
    _outline(painter, face, px(2.4))


def _outline(painter: QPainter, face: QRectF, spread: float) -> None:
    corner = face.width() * CORNER + spread
    painter.drawRoundedRect(face.adjusted(-spread, -spread, spread, spread), corner, corner)
