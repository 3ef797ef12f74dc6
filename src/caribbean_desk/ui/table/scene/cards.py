"""Cards on the felt: the item, and the row of them that follows a hand's model."""

from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QEasingCurve, QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap, QTransform

from caribbean_desk.ui.art.deck import ASPECT, CORNER
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, painting, rounded, write
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.cards.hand import HandModel, LaidCard
from caribbean_desk.ui.table.presenter.motion import Beat, Motion
from caribbean_desk.ui.table.scene.layout import Fan
from caribbean_desk.ui.table.scene.sprite import Sprite, SpriteScene
from caribbean_desk.ui.text.language import tr
from engine.hands.cards import Card

_HALO = 9
_LAYER = 10
_LIFTED, _LIT = 0.13, 0.06
"""How far a card rises, as a share of its width."""


class CardArt(Protocol):
    def paint(self, painter: QPainter, card: Card | None, where: QRectF) -> None: ...


@lru_cache(maxsize=16)
def _halo(width: float, density: float, lit: bool) -> QPixmap:
    """A soft shadow, or a glow. It is blurred by being drawn small and enlarged."""
    card = QRectF(_HALO, _HALO, width, width * ASPECT)
    size = card.adjusted(-_HALO, -_HALO, _HALO, _HALO).size()
    small = QPixmap((size / 2).toSize())
    small.fill(Qt.GlobalColor.transparent)
    with painting(small) as painter:
        painter.scale(0.5, 0.5)
        shade = colour(theme.BRASS_LIGHT, 0.22) if lit else colour(theme.WOOD_DARK, 0.12)
        for spread in (5, 3.5, 2, 1, 0):
            outline = card.adjusted(-spread, -spread, spread, spread).translated(0, 0 if lit else 2)
            rounded(painter, outline, 6 + spread, shade)
    return small.scaled((size * density).toSize(), mode=Qt.TransformationMode.SmoothTransformation)


class CardItem(Sprite):
    def __init__(self, scene: SpriteScene, art: CardArt, width: float, card: LaidCard) -> None:
        super().__init__(scene, _LAYER, _HALO)
        self.place(around(QPointF(), width, width * ASPECT))
        self._art = art
        self.shown = self.wanted = card
        """They differ while it turns."""
        self.peeled = 0.0
        """How far the back has slid off a squeezed card, from 0 to 1."""

    def catch_up(self) -> None:
        if self.shown != self.wanted:
            self.shown = self.wanted
            self.redraw()

    def peel(self, share: float) -> None:
        self.peeled = min(max(share, 0), 1)
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        card, marked, width = self.area, self.shown.lit or self.shown.lifted, self.area.width()
        halo = _halo(width, self.table.density, marked)
        painter.drawPixmap(card.adjusted(-_HALO, -_HALO, _HALO, _HALO), halo, QRectF(halo.rect()))
        self._art.paint(painter, self.shown.face, card)
        if self.shown.squeezed:
            self._draw_cover(painter)
        if marked:
            rounded(painter, card, width * CORNER, None, theme.BRASS, 2)
        elif self.shown.dimmed:
            rounded(painter, card, width * CORNER, colour(theme.NIGHT, 0.23))
        if self.shown.lifted:
            band = around(QPointF(), width, 22)
            painter.fillRect(band, colour(theme.NIGHT, 0.94))
            band.adjust(width * 0.1, 0, -width * 0.1, 0)  # The next card may overlap this one.
            write(painter, band, tr("Swap").upper(), Type.STRONG, 12, theme.BRASS_LIGHT)

    def _draw_cover(self, painter: QPainter) -> None:
        """The back slides towards the lower right, so the corner's index shows first."""
        card, corner = self.area, self.area.width() * CORNER
        outline = QPainterPath()
        outline.addRoundedRect(card, corner, corner)
        cover = card.translated(card.width() * self.peeled * 0.6, card.height() * self.peeled)
        painter.save()
        painter.setClipPath(outline)
        rounded(painter, cover.translated(-1.5, -1.5), corner, colour(theme.WOOD_DARK, 0.3))
        self._art.paint(painter, None, cover)
        painter.restore()


class HandRow:
    """Deals, turns, swaps, sorts and sweeps card items as the model's signals say."""

    def __init__(self, scene: SpriteScene, art: CardArt, motion: Motion, model: HandModel) -> None:
        self._scene, self._art, self._motion, self._model = scene, art, motion, model
        self._fan, self._shoe = Fan(QPointF(), 1, 1), QRectF()
        self.items: list[CardItem] = []
        model.rowsInserted.connect(lambda _, row, __: self._deal(row))
        model.dataChanged.connect(self._change)
        model.rowsMoved.connect(lambda _, source, __, ___, target: self._move(source, target))
        model.rowsRemoved.connect(lambda: self._sweep())
        model.modelReset.connect(lambda: self._reset())

    def place(self, fan: Fan, shoe: QRectF) -> None:
        self._fan, self._shoe = fan, shoe
        self._reset()

    def squeeze(self, share: float) -> None:
        """Slide a bought card's back as far as the player has dragged it."""
        for item in self.items:
            if item.shown.squeezed:
                self._motion.cancel((item, "turn"))
                item.peel(share)

    def _reset(self) -> None:
        for item in self.items:
            self._drop(item)
        self.items = [self._make(card) for card in self._model.rows]
        for row, item in enumerate(self.items):
            item.setPos(self._resting_place(row))
            item.setZValue(_LAYER + row)

    def _deal(self, row: int) -> None:
        item = self._make(self._model.rows[row])
        item.setPos(self._shoe.center())
        item.setScale(self._shoe.width() * 0.7 / self._fan.card_width)
        self.items.insert(row, item)
        self._settle(row, Beat.FLIGHT)
        if item.shown.squeezed:
            slowly = QEasingCurve.Type.InQuart
            self._motion.run(
                (item, "turn"), Beat.SQUEEZE, lambda at: item.peel(at / 2), None, slowly
            )

    def _change(self, index: QModelIndex, *_: object) -> None:
        row = index.row()
        item, card = self.items[row], self._model.rows[row]
        before, item.wanted = item.wanted, card
        if before.face is None and card.face is not None:
            self._turn(item)
        elif before.face != card.face:
            self._send_away(self.items.pop(row))
            self._deal(row)
        elif before.squeezed:
            self._uncover(item)
        else:
            if item.shown.face is not None:  # Otherwise it is still turning, and will show this.
                item.catch_up()
            self._settle(row, Beat.LIFT)

    def _uncover(self, item: CardItem) -> None:
        start = item.peeled

        def frame(progress: float) -> None:
            item.peel(start + (1 - start) * progress)

        self._motion.run((item, "turn"), Beat.LIFT, frame, item.catch_up)

    def _turn(self, item: CardItem) -> None:
        def frame(progress: float) -> None:
            if progress >= 0.5:
                item.catch_up()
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
        end = start - QPointF(self._fan.card_width, self._fan.card_width / 2)

        def frame(progress: float) -> None:
            item.setPos(start + (end - start) * progress)
            item.setOpacity(1 - progress)

        self._motion.run((item, "move"), Beat.SWEEP, frame, lambda: self._drop(item))

    def _resting_place(self, row: int) -> QPointF:
        card = self._model.rows[row]
        lift = _LIFTED if card.lifted else _LIT * card.lit
        return self._fan.slot(row) - QPointF(0, lift * self._fan.card_width)

    def _make(self, card: LaidCard) -> CardItem:
        return CardItem(self._scene, self._art, self._fan.card_width, card)

    def _drop(self, item: CardItem) -> None:
        for motion in ("move", "turn"):
            self._motion.cancel((item, motion))
        item.remove()
