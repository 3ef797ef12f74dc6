"""Chips on the felt: a stack, and the spot that follows one stake of a model."""

from itertools import groupby

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from caribbean_desk.ui.art.chips import SQUASH, as_chips, paint_edge, paint_face
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, oval, rounded
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.table.presenter.motion import Beat, Motion
from caribbean_desk.ui.table.presenter.stage import ChipStack, Party
from caribbean_desk.ui.table.scene.sprite import Sprite, SpriteScene
from engine.chips import Chips

_RADIUS, _THICKNESS = 23, 5
_LAYER = 17
"""Over the cards, which would hide the amount as they rise."""
_TALLEST = 8
_TAG_HEIGHT = 15
# Where the piles of a stack stand, back to front, and their size, for each number of piles.
_CLUSTERS = (
    (((0, 0),), 1.0),
    (((-21, -5), (21, 1)), 0.86),
    (((-23, -13), (23, -13), (0, 4)), 0.78),
)


def piles_of(chips: tuple[Chips, ...]) -> list[list[Chips]]:
    """One pile for each value, largest first. The last pile takes any that are left over."""
    piles = [list(same) for _, same in groupby(sorted(chips, reverse=True))]
    last = len(_CLUSTERS) - 1
    if len(piles) > last:
        piles[last:] = [[chip for pile in piles[last:] for chip in pile]]
    return [pile[-_TALLEST:] for pile in piles]


class StackItem(Sprite):
    """The amount is written under the chips or, on a wide spot, beside them."""

    def __init__(self, scene: SpriteScene, layer: float) -> None:
        super().__init__(scene, layer, bleed=30)
        self.stake = ChipStack()
        self.hide()

    def show_stake(self, stake: ChipStack) -> None:
        self.stake = stake
        self.setVisible(stake.amount > 0)
        self.redraw()

    def look(self) -> str:
        return f"stack {self.stake} {QLocale().name()} {self.stake.laid} {self.stake.intended}"

    def draw(self, painter: QPainter) -> None:
        width, height = self.area.width(), self.area.height()
        if width > height + 1:
            radius, room = min(height * 0.4, 19), width * 0.5
            base, tag = QPointF(-width * 0.22, height * 0.08), QPointF(width * 0.26, 0)
        else:
            radius, room = min(height * 0.34, 20), width + 8
            tag = QPointF(0, height / 2 - 2)
            base = tag - QPointF(0, _TAG_HEIGHT / 2 + radius * 0.95)
        painter.save()
        painter.translate(base)
        painter.scale(radius / _RADIUS, radius / _RADIUS)
        self._draw_piles(painter)
        painter.restore()
        self._draw_amount(painter, tag, room)

    def _draw_piles(self, painter: QPainter) -> None:
        piles = piles_of(self.stake.laid or as_chips(self.stake.amount))
        stands, size = _CLUSTERS[len(piles) - 1]
        # The tallest stands at the back, where it hides no other.
        for pile, stand in zip(sorted(piles, key=len, reverse=True), stands, strict=True):
            painter.save()
            painter.scale(size, size)
            painter.translate(*stand)
            shadow = around(QPointF(1, _THICKNESS + 1), 2 * _RADIUS + 4, 2 * _RADIUS * SQUASH + 2)
            oval(painter, shadow, colour(theme.WOOD_DARK, 0.35))
            for height, value in enumerate(pile):
                if height:
                    painter.translate((height * 7 % 3 - 1) * 0.7, -_THICKNESS)
                paint_edge(painter, value, _RADIUS, _THICKNESS, height)
            painter.scale(1, SQUASH)
            paint_face(painter, pile[-1], _RADIUS)
            painter.restore()
        if self.stake.intended:  # Faded, since they are not paid for yet.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(around(QPointF(), 200, 200), colour(theme.NIGHT, 0.4))

    def _draw_amount(self, painter: QPainter, centre: QPointF, room: float) -> None:
        text = str(self.stake)
        painter.setFont(theme.fitted(theme.font(Type.STRONG, 11), text, room))
        width = QFontMetricsF(painter.font()).horizontalAdvance(text) + 10
        tag = around(centre, width, _TAG_HEIGHT)
        rounded(painter, tag, _TAG_HEIGHT / 2, theme.NIGHT)
        painter.setPen(colour(theme.IVORY))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)


class SpotStack:
    """Slides the difference to or from whoever moved the chips. `lettering` shows while bare."""

    def __init__(self, scene: SpriteScene, motion: Motion, lettering: Sprite | None = None) -> None:
        self._motion, self._lettering = motion, lettering
        self._ends: dict[Party | int | None, QPointF] = {}
        self._amount: Chips = 0
        self.resting, self._sliding = StackItem(scene, _LAYER), StackItem(scene, layer=30)

    def place(self, spot: QRectF, purse: QPointF, bank: QPointF, *friends: QPointF) -> None:
        self._ends = {Party.PLAYER: purse, Party.DEALER: bank, **dict(enumerate(friends))}
        self.resting.setZValue(_LAYER + spot.center().y() / 1000)
        for sprite in filter(None, (self.resting, self._sliding, self._lettering)):
            sprite.place(spot)

    def show(self, stake: ChipStack) -> None:
        paid = 0 if stake.intended else stake.amount
        difference, self._amount = paid - self._amount, paid
        if not (difference and stake.moved_by in self._ends):
            self._motion.cancel(self)
            self._land(stake)
            return
        here, there = self.resting.pos(), self._ends[stake.moved_by]
        self._sliding.show_stake(ChipStack(abs(difference)))
        self._rest(ChipStack(paid - max(difference, 0)))

        def frame(progress: float) -> None:
            away = 1 - progress if difference > 0 else progress
            self._sliding.setPos(here + (there - here) * away)
            self._sliding.setOpacity(min(1, 6 * (1 - away)))

        self._motion.run(self, Beat.CHIPS, frame, lambda: self._land(stake))

    def _land(self, stake: ChipStack) -> None:
        self._sliding.hide()
        self._rest(stake)

    def _rest(self, stake: ChipStack) -> None:
        self.resting.show_stake(stake)
        if self._lettering:
            self._lettering.setVisible(not stake.amount)
