"""Where everything lies, in table units. The view scales the whole stage to fit the window."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from caribbean_desk.ui.art.deck import ASPECT
from caribbean_desk.ui.kit.drawing import around
from caribbean_desk.ui.shared.stakes import Spot
from engine.cards import HAND_SIZE


class Fan(NamedTuple):
    """A row of five cards."""

    centre: QPointF
    card_width: float
    step: float

    def slot(self, place: int) -> QPointF:
        return self.centre + QPointF((place - HAND_SIZE // 2) * self.step, 0)

    def outline(self, place: int) -> QRectF:
        return around(self.slot(place), self.card_width, self.card_width * ASPECT)

    @property
    def caption(self) -> QPointF:
        return self.centre + QPointF(0, self.card_width * ASPECT / 2 + 13)


STAGE = QRectF(-626, 0, 956, 600)
SIDE = -478
"""The middle of the column that holds the pay table and the friend."""
SIDE_WIDTH = 276
SIDE_COLUMN = QRectF(SIDE - SIDE_WIDTH / 2, 0, SIDE_WIDTH, 596)

DEALER = Fan(QPointF(0, 94), 112, 120)
MINE = Fan(QPointF(0, 480), 122, 128)
FRIEND = Fan(QPointF(SIDE, 504), 88, 44)

SHOE = QPointF(254, 292)
MUCK = QPointF(-250, 250)
VERDICT = QPointF(-236, 312)

MY_SPOTS = {
    Spot.RAISE: around(QPointF(0, 271), 140, 56),
    Spot.ANTE: around(QPointF(0, 341), 74, 74),
    Spot.BONUS: around(QPointF(102, 341), 62, 62),
    Spot.FEE: around(QPointF(-102, 341), 62, 62),
}
FRIEND_SPOTS = {
    spot: around(QPointF(SIDE + offset, 358), 54, 54)
    for spot, offset in ((Spot.ANTE, -99), (Spot.BONUS, -33), (Spot.RAISE, 33), (Spot.FEE, 99))
}
FRIEND_PLATE = QPointF(SIDE, 286)
FRIEND_RESULT = QPointF(SIDE, 414)

BANK = QPointF(0, 190)
MY_PURSE = QPointF(-420, 620)

PAYS_ALONE = QPointF(SIDE, 300)
PAYS_IN_ROOM = QPointF(SIDE, 130)
