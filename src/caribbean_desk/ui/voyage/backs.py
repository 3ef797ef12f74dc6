"""The card backs that stars earn, in a row to choose from."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from caribbean_desk.study.voyage import Back, itinerary
from caribbean_desk.ui.art.deck import ASPECT
from caribbean_desk.ui.art.pictures import paint_picture
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.drawing import rounded, write
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.preferences import CARD_BACK
from caribbean_desk.ui.text.language import in_language, tr, tr_n

_WIDTH, _RING = 22, 3


def card_backs(context: Context, stars: int) -> list["BackButton"]:
    ours = Back("", {"en": tr("Classic")}, 0)
    return [BackButton(context, back, stars) for back in (ours, *itinerary().backs)]


class BackButton(Pressable):
    """Until it is earned it is dim, and bears its price."""

    def __init__(self, context: Context, back: Back, stars: int) -> None:
        super().__init__(self._use)
        self._context, self._back = context, back
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setChecked(context.store.settings[CARD_BACK] == back.id)
        self.setEnabled(stars >= back.stars)
        name = tr("Card back: {name}", name=in_language(back.name))
        price = tr_n("{n} star", "{n} stars", back.stars)
        self.setAccessibleName(name if self.isEnabled() else f"{name}, {price}")
        self.setToolTip(self.accessibleName())

    def sizeHint(self) -> QSize:
        return QSize(px(_WIDTH + 2 * _RING), px(_WIDTH * ASPECT + 2 * _RING))

    def draw(self, painter: QPainter) -> None:
        whole, back, ring = QRectF(self.rect()), self._back, px(_RING)
        if self.isChecked() or self.hasFocus():
            rounded(painter, whole, px(4), theme.IVORY if self.hasFocus() else theme.BRASS)
        picture = f"backs/{back.id}" if back.id else "../cards/back"
        face = whole.adjusted(ring, ring, -ring, -ring)
        paint_picture(picture, painter, face, 1 if self.isEnabled() else 0.3)
        if not self.isEnabled():
            write(painter, whole, f"{back.stars}\n★", Type.STRONG, px(11), theme.IVORY)

    def _use(self) -> None:
        self._context.store.settings[CARD_BACK] = self._back.id
        self._context.deck.choose_back(self._back.id)
