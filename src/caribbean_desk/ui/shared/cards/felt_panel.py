"""The table's felt and rail, and single cards that lie on it and can be pressed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from caribbean_desk.ui.art.deck import ASPECT, CORNER, DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.drawing import Cached, rounded
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import colour, px, zoom
from caribbean_desk.ui.shared.cards.felt import paint_cloth
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name
from engine.hands.cards import Card

_USUAL = theme.Felt(theme.FELT_LIGHT, theme.FELT, theme.FELT_DARK)
_NARROWEST = 30
_MARGIN = 4
"""Round a card, for its shadow and its ring."""


class FeltPanel(Holder):
    """`backdrop` paints on the felt, under the widgets."""

    def __init__(
        self,
        layout: QLayout,
        shades: theme.Felt = _USUAL,
        backdrop: Callable[[QPainter, QRectF], object] | None = None,
    ) -> None:
        super().__init__(layout)
        self._shades, self._backdrop, self._cloth = shades, backdrop, Cached(self._paint)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._cloth(painter, QRectF(self.rect()))

    def _paint(self, painter: QPainter, where: QRectF) -> None:
        whole = QRectF(where.topLeft(), where.size() / zoom.factor)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(zoom.factor, zoom.factor)
        paint_cloth(painter, whole, self._shades)
        if self._backdrop:
            self._backdrop(painter, whole)


class Markable(Pressable):
    """Checkable, but only by `setChecked`: a press runs its action without toggling it."""

    def __init__(self, action: Callable[[], object] | None) -> None:
        super().__init__(action)
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        """Qt would toggle it here."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double-click is one press: a second would take a card back."""


class CardPlace(Markable):
    """A card, or the outline of one while the place is empty. Checked, it has a brass ring."""

    def __init__(self, art: DeckArt, action: Callable[[], object] | None) -> None:
        super().__init__(action)
        self.card: Card | None = None
        self.face_down = False
        self._art = art
        self.setEnabled(action is not None)
        art.changed.connect(self.update)

    def lay(self, card: Card | None, name: str, ringed: bool = False) -> None:
        self.card = card
        self.setAccessibleName(name)
        self.setChecked(ringed)
        self.update()

    def draw(self, painter: QPainter) -> None:
        margin = px(_MARGIN)
        face = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        if self.card or self.face_down:
            for spread in (px(1), px(2)):
                shadow = face.translated(0, spread / 2)
                rounded(painter, *_grown(shadow, spread), colour(theme.WOOD_DARK, 0.22))
            self._art.paint(painter, self.card, face)
        else:
            rounded(
                painter, *_grown(face, -0.5), colour(theme.NIGHT, 0.25), colour(theme.BRASS, 0.45)
            )
        if self.hasFocus():
            _paint_ring(painter, face, theme.IVORY, Qt.PenStyle.DotLine)
        elif self.isChecked() or (self.underMouse() and self.isEnabled()):
            _paint_ring(painter, face, theme.BRASS if self.isChecked() else theme.LINE)
        if self.isChecked() and not self.card:
            painter.setPen(colour(theme.BRASS))
            painter.setFont(theme.font(theme.Type.DISPLAY))
            painter.drawText(face, Qt.AlignmentFlag.AlignCenter, "?")


class CardRow(QWidget):
    """Places side by side, as large as there is room for, up to `widest` each.

    The last one stands a little apart if `last_apart`. `tags` go under them, one each.
    """

    def __init__(
        self,
        places: Sequence[CardPlace],
        widest: int,
        tags: Sequence[QWidget] = (),
        last_apart: bool = False,
    ) -> None:
        super().__init__()
        self.places, self._tags, self._widest = places, tags, widest
        self._across = len(places) + 0.4 * last_apart
        for widget in (*places, *tags):
            widget.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return self._size_for(px(self._widest))

    def minimumSizeHint(self) -> QSize:
        return self._size_for(px(_NARROWEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        margins = 2 * px(_MARGIN)
        tallest = self.height() - self._tag_height() - margins
        width = int(min(self.width() / self._across - margins, tallest / ASPECT))
        step, height = width + margins, round(width * ASPECT) + margins
        first = round((self.width() - step * self._across) / 2)
        lefts = [first + step * place for place in range(len(self.places))]
        lefts[-1] = first + round(step * (self._across - 1))
        top = (self.height() - height - self._tag_height()) // 2
        for left, place in zip(lefts, self.places, strict=True):
            place.setGeometry(left, top, step, height)
        for left, tag in zip(lefts, self._tags, strict=False):
            # A word may be wider than its card.
            spread = min(step // 2, left, self.width() - left - step)
            tag.setGeometry(left - spread, top + height, step + 2 * spread, self._tag_height())

    def lay_plain(self, faces: Sequence[Card | None]) -> None:
        """For cards that are only looked at. None lies face down."""
        for place, card in zip(self.places, faces, strict=True):
            place.face_down = card is None
            place.lay(card, card_name(card) if card else tr("face down"))

    def _tag_height(self) -> int:
        return max((tag.sizeHint().height() for tag in self._tags), default=0)

    def _size_for(self, width: int) -> QSize:
        margins = 2 * px(_MARGIN)
        height = round(width * ASPECT) + margins + self._tag_height()
        return QSize(round((width + margins) * self._across), height)


def _paint_ring(
    painter: QPainter, face: QRectF, ink: str, line: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> None:
    ring, corner = _grown(face, px(2.4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour(ink), px(2.6), line))
    painter.drawRoundedRect(ring, corner, corner)


def _grown(face: QRectF, spread: float) -> tuple[QRectF, float]:
    """A card's outline, and the radius of its corners."""
    return face.adjusted(-spread, -spread, spread, spread), face.width() * CORNER + spread
