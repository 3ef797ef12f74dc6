"""Invisible widgets over the scene's items. Through them the mouse, Tab and a screen reader
all reach the same cards and spots, which Qt would otherwise leave out of its accessibility tree.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QLabel, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.models import Cell
from caribbean_desk.ui.shared.cards.hand import HandModel
from caribbean_desk.ui.shared.tables.stakes import Spot, side_spots_at, spot_lettering
from caribbean_desk.ui.table.presenter.stage import ChipStack, Friend, Stage
from caribbean_desk.ui.table.scene.layout import Chair, Layout
from caribbean_desk.ui.table.scene.pay_board import pays_aloud
from caribbean_desk.ui.table.scene.view import FeltView
from caribbean_desk.ui.text.companions import about_companion
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips
from caribbean_desk.ui.text.reasons import what_it_gives_back
from caribbean_desk.ui.text.tables import limits_of
from engine.hands.cards import HAND_SIZE
from engine.tables.table import Table

W = TypeVar("W", bound=QWidget)
Act = Callable[[], object]
Area = Callable[[Layout], QRectF]


class Hotspot(Pressable):
    def __init__(self, put: Act, take: Act | None = None, is_round: bool = False) -> None:
        super().__init__(put)
        self._take, self._is_round = take, is_round

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton and self._take:
            self._take()
        else:
            super().mousePressEvent(event)

    def draw(self, painter: QPainter) -> None:
        if self.hasFocus() or (self._take and self.underMouse() and self.isEnabled()):
            painter.setPen(QPen(theme.colour(theme.IVORY, 1 if self.hasFocus() else 0.6), 2))
            corner = self.height() / 2 if self._is_round else theme.px(10)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)


class Squeezer(QWidget):
    """Lies over a bought card. Dragging slides its back off, and letting go turns it."""

    held = Signal(bool)
    slid = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self._start = QPointF()
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._start = event.position()
        self.held.emit(True)
        self.slid.emit(0)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.slid.emit((event.position() - self._start).manhattanLength() / self.height() / 1.5)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.held.emit(False)


class Hotspots(QObject):
    spot_clicked = Signal(object, bool)
    """With whether the click was to take a chip off."""
    card_clicked = Signal(int)
    pays_clicked = Signal()
    friend_clicked = Signal(int)
    """With the friend's place in the stage's seating."""

    def __init__(self, view: FeltView, stage: Stage, table: Table) -> None:
        super().__init__(view)
        self._view, self._stage, self._table = view, stage, table
        self._areas: dict[QWidget, Area] = {}
        self._name_hand(stage.dealer, lambda at: at.dealer.area, lambda: tr("Dealer's cards"))
        self._name(stage.dealer_name, lambda at: at.dealer.caption)
        self._name(stage.verdict, lambda at: at.verdict)
        self.spots = {
            at: self._add_spot(at) for at in (Spot.RAISE, Spot.ANTE, *side_spots_at(table))
        }
        self.cards = [self._add_card(place) for place in range(HAND_SIZE)]
        self.squeezer = self._add(Squeezer(), self._squeezed_area)
        _follow(stage.mine, self._name_my_cards)
        self._name(stage.my_name, lambda at: at.mine.caption)
        self.pays = self._add(Hotspot(self.pays_clicked.emit), lambda at: at.pays)
        self.pays.setAccessibleName(tr("Pay table"))
        self.pays.setAccessibleDescription(pays_aloud(table))
        stage.returns.watch(lambda _: self._describe_side_bets())
        if limits := limits_of(table):
            self._add_label(lambda at: at.limits).setAccessibleName(", ".join(limits))
        if table.starting_meter:
            self._name(stage.meter, lambda at: at.meter, _meter_aloud)
        self._name(stage.pot, lambda at: at.limits, _pot_aloud)
        self.friends = [self._add_friend(*each) for each in enumerate(stage.friends)]
        cover = self._add(Hotspot(self.pays_clicked.emit), lambda at: at.open_pays)
        cover.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cover.setAccessibleName(tr("Close the pay table"))
        stage.pays_open.watch(cover.setVisible)  # No click may reach a spot that it hides.
        view.fitted.connect(self._place)

    def allow(self, betting: bool, swapping: bool) -> None:
        for hotspot in self.spots.values():
            hotspot.setEnabled(betting)
        for hotspot in self.cards:
            shape = Qt.CursorShape.PointingHandCursor if swapping else Qt.CursorShape.ArrowCursor
            hotspot.setCursor(shape)  # It stays enabled, so that Tab reaches it.

    def _add(self, widget: W, area: Area) -> W:
        widget.setParent(self._view.viewport())
        self._areas[widget] = area
        return widget

    def _add_label(self, area: Area) -> QLabel:
        label = self._add(QLabel(), area)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return label

    def _add_spot(self, spot: Spot) -> Hotspot:
        put, take = (partial(self.spot_clicked.emit, spot, taking) for taking in (False, True))
        hotspot = self._add(Hotspot(put, take, spot is not Spot.RAISE), lambda at: at.spots[spot])
        name = spot_lettering(self._table, spot)
        self._stage.stakes[spot].watch(lambda stake: hotspot.setAccessibleName(f"{name}: {stake}"))
        return hotspot

    def _add_card(self, place: int) -> Hotspot:
        hotspot = Hotspot(partial(self.card_clicked.emit, place))
        return self._add(hotspot, lambda at: at.mine.outline(place))

    def _add_friend(self, place: int, friend: Friend) -> Hotspot:
        def of_chair(part: Callable[[Chair], QRectF]) -> Area:
            return lambda at: part(at.chairs[place]) if place < len(at.chairs) else QRectF()

        def describe(_: object) -> None:
            plate = friend.plate.value
            hotspot.setVisible(bool(plate.name))
            hotspot.setAccessibleName(str(plate))
            hotspot.setToolTip(plate.result or about_companion(plate.companion))

        def bet(stake: ChipStack) -> str:
            name = friend.plate.value.name
            return tr("{name}'s bet: {stake}", name=name, stake=str(stake)) if stake.amount else ""

        hotspot = Hotspot(partial(self.friend_clicked.emit, place))
        self._add(hotspot, of_chair(lambda chair: chair.plate))
        friend.plate.watch(describe)
        self._name(friend.plate, of_chair(lambda chair: chair.plate), lambda plate: plate.result)
        self._name(friend.stake, of_chair(lambda chair: chair.bet), bet)
        self._name_hand(
            friend.hand,
            of_chair(lambda chair: chair.cards.area),
            lambda: tr("{name}'s cards", name=friend.plate.value.name),
        )
        return hotspot

    def _place(self) -> None:
        for widget, area in self._areas.items():
            widget.setGeometry(self._view.to_screen(area(self._view.places).adjusted(-2, -2, 2, 2)))

    def _name(self, cell: Cell[Any], area: Area, spell: Callable[[Any], str] = str) -> None:
        label = self._add_label(area)

        def name(value: object) -> None:
            label.setAccessibleName(spell(value))
            label.setVisible(bool(label.accessibleName()))

        cell.watch(name)

    def _name_hand(self, hand: HandModel, area: Area, whose: Callable[[], str]) -> None:
        label = self._add(Hotspot(lambda: None), area)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

        def name() -> None:
            label.setVisible(bool(hand.rows))
            label.setAccessibleName(f"{whose()}: {', '.join(map(str, hand.rows))}")

        _follow(hand, name)

    def _name_my_cards(self) -> None:
        cards = self._stage.mine.rows
        for place, hotspot in enumerate(self.cards):
            hotspot.setVisible(place < len(cards))
        for place, card in enumerate(cards):
            name = tr("Your card {number}: {card}", number=place + 1, card=card)
            self.cards[place].setAccessibleName(name)
        self.squeezer.setGeometry(self._view.to_screen(self._squeezed_area(self._view.places)))
        self.squeezer.setVisible(any(card.squeezed for card in cards))

    def _squeezed_area(self, layout: Layout) -> QRectF:
        places = [place for place, card in enumerate(self._stage.mine.rows) if card.squeezed]
        return layout.mine.outline(places[0]) if places else QRectF()

    def _describe_side_bets(self) -> None:
        for spot, share in self._stage.returns.value.items():
            text = what_it_gives_back(spot_lettering(self._table, spot), share)
            self.spots[spot].setToolTip(text)
            self.spots[spot].setAccessibleDescription(text)


def _pot_aloud(pot: ChipStack) -> str:
    return f"{tr('Pot')}: {pot}" if pot.amount else ""


def _meter_aloud(meter: int) -> str:
    return tr("The jackpot stands at {meter}", meter=chips(meter, decimals=True))


def _follow(hand: HandModel, update: Callable[[], None]) -> None:
    rows = hand.rowsInserted, hand.rowsRemoved, hand.rowsMoved
    for signal in (*rows, hand.dataChanged, hand.modelReset):
        signal.connect(lambda: update())
    update()
