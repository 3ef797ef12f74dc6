"""Chips on the felt: a stack, and the spot that follows one stake of a model."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from caribbean_desk.ui.art.chips import SQUASH, as_chips, paint_edge, paint_face
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.stakes import Party, Stake
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.motion import Beat, Motion
from caribbean_desk.ui.table.sprite import Sprite, SpriteScene
from engine.chips import Chips

_RADIUS, _THICKNESS = 23, 3.8
_TALLEST = 6
# Where the piles of a stack stand, back to front, and their size, for each number of piles.
_CLUSTERS = (
    (((0, -4),), 1.0),
    (((-17, -5), (17, 0)), 0.92),
    (((-22, -6), (22, -6), (0, 5)), 0.82),
)


def piles_of(chips: tuple[Chips, ...]) -> list[list[Chips]]:
    """One pile for each value, largest first. The last pile takes any that are left over."""
    piles = [list(same) for _, same in groupby(sorted(chips, reverse=True))]
    last = len(_CLUSTERS) - 1
    if len(piles) > last:
        piles[last:] = [[chip for pile in piles[last:] for chip in pile]]
    return [pile[-_TALLEST:] for pile in piles]


class StackItem(Sprite):
    def __init__(self, scene: SpriteScene, size: float, layer: float) -> None:
        super().__init__(scene, QRectF(-44, -44, 88, 80), layer)
        self._size = size
        self.stake = Stake()
        self.hide()

    def show_stake(self, stake: Stake) -> None:
        self.stake = stake
        self.setVisible(stake.amount > 0)
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        painter.scale(self._size, self._size)
        piles = piles_of(self.stake.laid or as_chips(self.stake.amount))
        stands, size = _CLUSTERS[len(piles) - 1]
        for pile, stand in zip(reversed(piles), stands, strict=True):
            painter.save()
            painter.scale(size, size)
            painter.translate(*stand)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(theme.WOOD_DARK, 0.35))
            painter.drawEllipse(QPointF(1, _THICKNESS + 2), _RADIUS + 2, _RADIUS * SQUASH + 1)
            for height, value in enumerate(pile):
                painter.translate(0, -_THICKNESS if height else 0)
                paint_edge(painter, value, _RADIUS, _THICKNESS, height)
            painter.scale(1, SQUASH)
            paint_face(painter, pile[-1], _RADIUS)
            painter.restore()
        if self.stake.intended:  # Veiled, since they are not paid for yet.
            painter.save()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(self.boundingRect(), colour(theme.FELT, 0.4))
            painter.restore()
        self._draw_amount(painter)

    def _draw_amount(self, painter: QPainter) -> None:
        text = str(self.stake)
        painter.setFont(
            theme.fitted(theme.font(Type.STRONG, round(14 / self._size**0.5)), text, 76)
        )
        tag = around(QPointF(0, 24), QFontMetricsF(painter.font()).horizontalAdvance(text) + 12, 18)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(theme.NIGHT))
        painter.drawRoundedRect(tag, 9, 9)
        painter.setPen(colour(theme.IVORY))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)


class SpotStack:
    """Slides the difference to or from whoever moved the chips."""

    def __init__(
        self, scene: SpriteScene, motion: Motion, lettering: Sprite, purse: QPointF, size: float
    ) -> None:
        self._motion = motion
        self._ends = {Party.PLAYER: purse, Party.DEALER: places.BANK}
        self._amount: Chips = 0
        self._lettering = lettering
        self.resting = StackItem(scene, size, layer=2 + lettering.y() / 1000)
        self.resting.setPos(lettering.pos())
        self._sliding = StackItem(scene, size, layer=30)

    def show(self, stake: Stake) -> None:
        paid = 0 if stake.intended else stake.amount
        difference, self._amount = paid - self._amount, paid
        if not (difference and stake.moved_by):
            self._motion.cancel(self)
            self._land(stake)
            return
        here, there = self.resting.pos(), self._ends[stake.moved_by]
        self._sliding.show_stake(Stake(abs(difference)))
        self._rest(Stake(paid - max(difference, 0)))

        def frame(progress: float) -> None:
            away = 1 - progress if difference > 0 else progress
            self._sliding.setPos(here + (there - here) * away)
            self._sliding.setOpacity(min(1, 4 * (1 - away)))

        self._motion.run(self, Beat.CHIPS, frame, lambda: self._land(stake))

    def _land(self, stake: Stake) -> None:
        self._sliding.hide()
        self._rest(stake)

    def _rest(self, stake: Stake) -> None:
        self.resting.show_stake(stake)
        self._lettering.setVisible(not stake.amount)
