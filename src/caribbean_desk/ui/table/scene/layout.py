"""Where everything lies on the felt, for any size of window and up to five friends.

Lengths are in table units, in which text is about 12 high. A small window has fewer units, so its
cards shrink and its type does not. The dealer and the player share the middle. The pay table and
the friends stand in a wing on each side or, in a tall window, in rows above.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from caribbean_desk.ui.art.deck import ASPECT
from caribbean_desk.ui.kit.drawing import around
from caribbean_desk.ui.shared.tables.stakes import Spot
from engine.hands.cards import HAND_SIZE
from engine.tables.side_bets import SideKind

ROOMY = QSizeF(1000, 470)
"""A felt larger than this is magnified."""
SMALLEST = QSizeF(780, 320)
"""One smaller than this, as with very large type, is shrunk."""

_MARGIN, _GAP = 16, 8
_TALLEST, _WIDEST_MIDDLE = 520, 540
_SHORTEST_PAYS, _FOLDED_PAYS = 172, 44
_SPEECH = 54
_LOWEST_CHAIR, _USUAL_CHAIR, _USUAL_PAYS = 96, 150, 230
_CLEARANCE = 20
"""Between the player's cards and a neighbour's, where they must share a row."""
_CROWD = 4
"""With so many friends, the pay table folds to one line."""
_CARD_STEP = 1.05
_DEALER_SHARE = 0.9
_SMALL_CARD, _NARROWEST_FAN = 60, 4.5
"""Below this width the player's cards overlap a little, down to a fan of so many cards' widths."""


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
    def area(self) -> QRectF:
        return self.outline(0) | self.outline(HAND_SIZE - 1)

    @property
    def caption(self) -> QRectF:
        return around(QPointF(self.centre.x(), self.area.bottom() + 6), self.area.width(), 21)


class Chair(NamedTuple):
    """A friend's place: cards tucked behind a name plate, and their bet towards the dealer."""

    area: QRectF
    plate: QRectF
    cards: Fan
    bet: QRectF
    speech: QRectF
    """Above the cards if there is room, and else over the plate. It never covers a card."""


class Layout:
    """`covered` is the width of the panel on the right, which the felt leaves bare."""

    def __init__(
        self,
        size: QSizeF,
        covered: float,
        friends: int,
        spots: Sequence[Spot],
        face_up: bool = False,
    ) -> None:
        self.whole = QRectF(QPointF(), size)
        free = self.whole.adjusted(_MARGIN, _MARGIN, -max(covered + _GAP, _MARGIN), -_MARGIN)
        side_bets = [spot for spot in spots if spot.is_side_bet]
        pays = QSizeF(146 + 52 * len(side_bets), _SHORTEST_PAYS)
        beside = 2 if free.width() - pays.width() > 320 else 1
        above = _USUAL_PAYS + (_USUAL_CHAIR if friends > beside else 0)
        if free.height() - above >= ROOMY.height() and free.height() > free.width():
            height = min(free.height(), above + free.width())
            free = around(free.center(), free.width(), height)
            middle = free.adjusted(0, above + _GAP, 0, 0)
            self._lay_middle(middle, spots, side_bets)
            band = QRectF(free.topLeft(), middle.topRight())
            self._lay_rows(band, friends, min(friends, beside), pays, face_up)
        else:
            free = around(free.center(), free.width(), min(free.height(), _TALLEST))
            left, middle, right = _columns(free, friends, pays.width(), size.width() / 2)
            self._lay_middle(middle, spots, side_bets)
            if friends > 2:
                self._clear_my_row(left, right, friends)
            self._lay_wings(left, right, friends, pays, face_up)
        self.open_pays = around(middle.center(), pays.width() + 40, min(free.height(), 290))
        """Where the pay table opens, if its own place holds only one line."""
        self.bank = QPointF(middle.center().x(), self.dealer.area.top())
        self.purse = QPointF(70, size.height() + 20)

    def _lay_middle(self, middle: QRectF, spots: Sequence[Spot], side_bets: list[Spot]) -> None:
        x, height = middle.center().x(), middle.height() - 10
        side_by_side = middle.width() / (1 + (HAND_SIZE - 1) * _CARD_STEP)
        overlapping = min(middle.width() / _NARROWEST_FAN, _SMALL_CARD)
        card = min(max(side_by_side, overlapping), height * 0.205)
        small = min(card * _DEALER_SHARE, middle.width() / (HAND_SIZE * _CARD_STEP))
        between = min(height - (card + small) * ASPECT, max(215, card * 2.1))
        top = middle.top() + (height - between - (card + small) * ASPECT) / 2
        self.dealer = Fan(QPointF(x, top + small * ASPECT / 2), small, small * _CARD_STEP)
        top = self.dealer.area.bottom()
        step = min(card * _CARD_STEP, (middle.width() - card) / (HAND_SIZE - 1))
        self.mine = Fan(QPointF(x, top + between + card * ASPECT / 2), card, step)

        # Between the hands, from the top: the dealer's hand's name, the verdict, Bet and Ante.
        top, between = top + 18, between - 28
        self.verdict = QRectF(middle.left(), top, middle.width(), between * 0.26)
        row = QRectF(middle.left(), self.verdict.bottom() + 2, middle.width(), between * 0.3)
        field = around(row.center(), min(middle.width() * 0.34, 132), row.height())
        self.banner = around((self.verdict | row).center(), self.mine.area.width(), between * 0.62)
        ante = min(between * 0.44 - 5, middle.width() / 5.5)
        y = row.bottom() + 3 + ante / 2
        self.spots = {Spot.RAISE: field, Spot.ANTE: around(QPointF(x, y), ante, ante)}
        steps = [1, 2, -2, 3, -3] if Spot.FEE in spots else [1, -1, 2, -2, 3]
        apart = min(ante * 1.4, middle.width() / (7 if 3 in steps[: len(side_bets)] else 5))
        for spot, away in (*zip(side_bets, steps, strict=False), (Spot.FEE, -1)):
            if spot in spots:
                self.spots[spot] = around(QPointF(x + away * apart, y), ante * 0.92, ante * 0.92)

        beside = (self.mine.area.width() - field.width()) / 2 - _GAP
        sign = QRectF(0, row.top(), min(beside, 118), min(row.height(), 46))
        self.limits = sign.translated(field.left() - _GAP - sign.width(), 0)
        self.meter = sign.translated(field.right() + _GAP, 0)
        self.shoe = around(row.center(), row.height() * 0.92, row.height() + 4)
        self.shoe.moveRight(self.mine.area.right() - 3)
        has_meter = any(Spot(kind) in spots for kind in SideKind if kind.rules.meter)
        self.shows_shoe = not (has_meter and self.shoe.intersects(self.meter))
        self.speech = QRectF(middle.left(), y - 26, x - middle.left() - ante / 2 - 4, 58)

    def _clear_my_row(self, left: QRectF, right: QRectF, friends: int) -> None:
        """End both wings above the player's cards or, failing that, overlap those cards more."""
        floor = self.mine.area.top() - _GAP
        lowest = min((floor - left.top() - _FOLDED_PAYS) / 2, (floor - right.top() + _GAP) / 3)
        if friends >= _CROWD and lowest - _GAP >= _LOWEST_CHAIR:
            left.setBottom(floor)
            right.setBottom(floor)
        else:
            width = right.left() - left.right() - 2 * _CLEARANCE
            step = (width - self.mine.card_width) / (HAND_SIZE - 1)
            self.mine = self.mine._replace(step=min(step, self.mine.step))

    def _lay_rows(
        self, band: QRectF, friends: int, on_top: int, pays: QSizeF, face_up: bool
    ) -> None:
        """The pay table and a friend or two, and then the rest."""
        top = QRectF(band.left(), band.top(), band.width(), _USUAL_PAYS - _GAP)
        self.pays = around(top.center(), pays.width() + (0 if friends else 60), top.height())
        if friends:
            self.pays.moveLeft(top.left())
        top.setLeft(self.pays.right() + 2 * _GAP)
        below = band.adjusted(0, _USUAL_PAYS, 0, -_GAP)
        areas = [*_cells(top, on_top), *reversed(_cells(below, friends - on_top))]
        width = min((area.width() for area in areas), default=0)
        self.chairs = [
            _chair(around(area.center(), width, area.height()), width, face_up, bet_on_left=False)
            for area in areas
        ]

    def _lay_wings(
        self, left: QRectF, right: QRectF, friends: int, pays: QSizeF, face_up: bool
    ) -> None:
        on_left = (friends + 1) // 2 if friends < 3 else friends // 2
        spare = left.height() - on_left * (118 + _GAP)
        pays_fit = friends < _CROWD and left.width() >= pays.width() - 14 and spare >= pays.height()
        tallest = 205 if friends else 290
        whole = min(spare, tallest if on_left < 2 else pays.height() + 10)
        height = whole if pays_fit else _FOLDED_PAYS
        self.pays = QRectF(left.left(), left.top(), left.width(), height)
        if not friends:
            self.pays.moveCenter(left.center())
        left = left.adjusted(0, height + _GAP, 0, 0)
        if 2 * on_left == friends:  # Facing each other.
            right = QRectF(right.left(), left.top(), right.width(), left.height())
        width = right.width() or left.width()  # Both wings' cards are of one size.
        places = [(area, False) for area in reversed(_rows(left, on_left))]
        places += [(area, True) for area in _rows(right, friends - on_left)]
        self.chairs = [_chair(area, width, face_up, bet_on_left) for area, bet_on_left in places]
        """Clockwise, from the player's left."""


def _columns(
    free: QRectF, friends: int, pays: float, window_middle: float
) -> tuple[QRectF, QRectF, QRectF]:
    if friends > 1:
        left = right = min(max(free.width() * 0.24, 134), 230)
        if friends < _CROWD and free.width() - pays - right >= 320:
            left = max(left, pays)
    else:
        left, right = max(pays, free.width() * (0.3 if friends else 0.26)), 0
    start, end = free.left() + left + _GAP, free.right() - (right + _GAP if right else 0)
    width = min(end - start, _WIDEST_MIDDLE)
    nearest_the_middle = max(start + width / 2, min(window_middle, end - width / 2))
    x = (start + end) / 2 if friends else nearest_the_middle
    return (
        QRectF(free.left(), free.top(), left, free.height()),
        around(QPointF(x, free.center().y()), width, free.height()),
        QRectF(free.right() - right, free.top(), right, free.height()),
    )


def _rows(wing: QRectF, count: int) -> list[QRectF]:
    height = (wing.height() + _GAP) / max(count, 1)
    return [
        QRectF(wing.left(), wing.top() + row * height, wing.width(), height - _GAP)
        for row in range(count)
    ]


def _cells(line: QRectF, count: int) -> list[QRectF]:
    step = (line.width() + 2 * _GAP) / max(count, 1)
    first = QPointF(line.left() + step / 2 - _GAP, line.center().y())
    width = min(step - 2 * _GAP, 230)
    return [around(first + QPointF(at * step, 0), width, line.height()) for at in range(count)]


def _chair(room: QRectF, width: float, face_up: bool, bet_on_left: bool) -> Chair:
    """Open cards lie side by side and clear of the plate, over the place of the bet."""
    plate, bet = QRectF(0, 0, room.width(), 37), min(width * 0.25, 48)
    height = room.height() - plate.height() - 6
    across = room.width() if face_up else room.width() - bet - 6
    card = min((width - bet - 6) / 2.8, height / ASPECT / 0.8, _SMALL_CARD - 8)
    showing, step = min(card * ASPECT * 0.94, height), min((across - card) / 4, card * 0.7)
    if face_up:
        step = min(width / HAND_SIZE, height / ASPECT, _SMALL_CARD - 20)
        card, showing = step - 1.5, step * ASPECT
    area = around(room.center(), room.width(), showing + plate.height() + 6)
    plate.moveBottomLeft(area.bottomLeft())
    left = area.right() - across - 3 if bet_on_left else area.left() + 3
    middle = area.center().x() if face_up else left + across / 2
    stake = QRectF(
        area.left() if bet_on_left else area.right() - bet, plate.top() - bet - 9, bet, bet
    )
    speech = QRectF(room.left(), area.top() + 5 - _SPEECH, room.width(), _SPEECH)
    if speech.top() < room.top() - _SPEECH / 2:
        speech.moveTop(plate.top())
        speech.setHeight(plate.height() + 5)
    fan = Fan(QPointF(middle, area.top() + 6 + card * ASPECT / 2), card, step)
    return Chair(area, plate, fan, stake, speech)
