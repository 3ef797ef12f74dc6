"""Cards on the felt: the item, and the row of them that follows a hand's model."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap, QTransform

from caribbean_desk.ui.art.deck import ASPECT, CORNER, DeckArt, Wanted
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.hand import HandModel, LaidCard
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.motion import Beat, Motion
from caribbean_desk.ui.table.places import Fan
from caribbean_desk.ui.table.sprite import Sprite, SpriteScene
from caribbean_desk.ui.text.language import tr
from engine.cards import Card
from engine.view import View

SHOE_CARD_WIDTH = 62

_HALO = 12
_LAYER = 10
_LIFTED, _LIT = 16, 7


@lru_cache(maxsize=12)
def _halo(width: float, density: float, lit: bool) -> QPixmap:
    """A soft shadow, or a glow. It is blurred by being drawn small and enlarged."""
    card = QRectF(_HALO, _HALO, width, width * ASPECT)
    size = card.adjusted(-_HALO, -_HALO, _HALO, _HALO).size()
    small = QPixmap((size / 2).toSize())
    small.fill(Qt.GlobalColor.transparent)
    with QPainter(small) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(0.5, 0.5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(theme.BRASS_LIGHT, 0.22) if lit else colour(theme.WOOD_DARK, 0.12))
        for spread in (7, 5, 3, 1, 0):
            outline = card.adjusted(-spread, -spread, spread, spread).translated(0, 0 if lit else 3)
            painter.drawRoundedRect(outline, 8 + spread, 8 + spread)
    return small.scaled((size * density).toSize(), mode=Qt.TransformationMode.SmoothTransformation)


def cards_wanted(view: View, density: float) -> list[Wanted]:
    """The pictures that the table needs for a view, at this many device pixels to the unit."""
    hands: list[Sequence[Card | None]] = []
    if view.upcard:
        hands = [view.cards, (None, view.upcard)]
    elif last := view.last:
        hands = [last.mine.final, last.dealer, last.other.final if last.other else ()]
    fans = zip((places.MINE, places.DEALER, places.FRIEND), hands, strict=False)
    laid = [(card, fan.card_width) for fan, hand in fans for card in hand]
    return [(card, round(width * density)) for card, width in ((None, SHOE_CARD_WIDTH), *laid)]


class CardItem(Sprite):
    def __init__(self, scene: SpriteScene, art: DeckArt, width: float, card: LaidCard) -> None:
        self._card = around(QPointF(), width, width * ASPECT)
        self._whole = self._card.adjusted(-_HALO, -_HALO, _HALO, _HALO)
        super().__init__(scene, self._whole, _LAYER)
        self._art = art
        self.shown = card

    def show_card(self, card: LaidCard) -> None:
        if card != self.shown:
            self.shown = card
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        marked, width = self.shown.lit or self.shown.lifted, self._card.width()
        halo = _halo(width, self.table.density, marked)
        painter.drawPixmap(self._whole, halo, QRectF(halo.rect()))
        self._art.paint(painter, self.shown.face, self._card)
        if marked:
            painter.setPen(QPen(colour(theme.BRASS_DARK), 2.5))
            painter.drawRoundedRect(self._card, width * CORNER, width * CORNER)
        if self.shown.lifted:
            band = around(QPointF(), width, 28)
            painter.fillRect(band, colour(theme.NIGHT, 0.94))
            painter.setPen(colour(theme.BRASS_LIGHT))
            painter.setFont(theme.font(Type.STRONG, 16))
            painter.drawText(band, Qt.AlignmentFlag.AlignCenter, tr("Swap").upper())


class HandRow:
    """Deals, turns, swaps, sorts and sweeps card items as the model's signals say."""

    def __init__(
        self, scene: SpriteScene, art: DeckArt, motion: Motion, model: HandModel, fan: Fan
    ) -> None:
        self._scene, self._art, self._motion = scene, art, motion
        self._model, self._fan = model, fan
        self.items: list[CardItem] = []
        self._faces: dict[CardItem, LaidCard] = {}
        """What each item is to show, which a card still turning does not show yet."""
        model.rowsInserted.connect(lambda _, row, __: self._deal(row))
        model.dataChanged.connect(self._change)
        model.rowsMoved.connect(lambda _, source, __, ___, target: self._move(source, target))
        model.rowsRemoved.connect(lambda: self._sweep())
        model.modelReset.connect(lambda: self._reset())
        self._reset()

    def _reset(self) -> None:
        for item in self.items:
            self._drop(item)
        self.items = [self._make(card) for card in self._model.rows]
        for row, item in enumerate(self.items):
            item.setPos(self._resting_place(row))
            item.setZValue(_LAYER + row)

    def _deal(self, row: int) -> None:
        item = self._make(self._model.rows[row])
        item.setPos(places.SHOE)
        item.setScale(SHOE_CARD_WIDTH / self._fan.card_width)
        self.items.insert(row, item)
        self._settle(row, Beat.FLIGHT)

    def _change(self, index: QModelIndex, *_: object) -> None:
        row = index.row()
        item, card = self.items[row], self._model.rows[row]
        before, self._faces[item] = self._faces[item], card
        if before.face is None and card.face is not None:
            self._turn(item)
        elif before.face != card.face:
            self._send_away(self.items.pop(row))
            self._deal(row)
        else:
            item.show_card(card)
            self._settle(row, Beat.LIFT)

    def _turn(self, item: CardItem) -> None:
        def frame(progress: float) -> None:
            if progress >= 0.5:
                item.show_card(self._faces[item])
            item.setTransform(QTransform.fromScale(max(abs(1 - 2 * progress), 0.02), 1))

        self._motion.run((item, "turn"), Beat.TURN, frame)

    def _move(self, source: int, target: int) -> None:
        self.items.insert(target, self.items.pop(source))
        for row in range(len(self.items)):
            self._settle(row, Beat.FLIGHT)

    def _sweep(self) -> None:
        swept, self.items = self.items, []
        for item in swept:
            self._send_away(item)

    def _settle(self, row: int, beat: Beat) -> None:
        item = self.items[row]
        start, size, end = item.pos(), item.scale(), self._resting_place(row)
        item.setZValue(_LAYER + row)

        def frame(progress: float) -> None:
            item.setPos(start + (end - start) * progress)
            item.setScale(size + (1 - size) * progress)

        self._motion.run((item, "move"), beat, frame)

    def _send_away(self, item: CardItem) -> None:
        start = item.pos()
        end = start + (places.MUCK - start) * 0.3

        def frame(progress: float) -> None:
            item.setPos(start + (end - start) * progress)
            item.setOpacity(1 - progress)

        self._motion.run((item, "move"), Beat.SWEEP, frame, lambda: self._drop(item))

    def _resting_place(self, row: int) -> QPointF:
        card = self._model.rows[row]
        return self._fan.slot(row) - QPointF(0, _LIFTED if card.lifted else _LIT * card.lit)

    def _make(self, card: LaidCard) -> CardItem:
        item = CardItem(self._scene, self._art, self._fan.card_width, card)
        self._faces[item] = card
        return item

    def _drop(self, item: CardItem) -> None:
        for motion in ("move", "turn"):
            self._motion.cancel((item, motion))
        del self._faces[item]
        item.remove()
