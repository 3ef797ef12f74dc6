"""Invisible widgets over the scene's items. Through them the mouse, Tab and a screen reader
all reach the same cards and spots, which Qt would otherwise leave out of its accessibility tree.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.shared.hand import HandModel
from caribbean_desk.ui.shared.stakes import Spot, Stake, spot_lettering
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.scene import TableScene
from caribbean_desk.ui.table.stage import Stage, Text
from caribbean_desk.ui.table.view import FeltView
from caribbean_desk.ui.text.language import tr
from engine.cards import HAND_SIZE

W = TypeVar("W", bound=QWidget)
Act = Callable[[], object]


class Hotspot(Pressable):
    def __init__(self, put: Act, take: Act | None = None, rounded: bool = False) -> None:
        super().__init__(put)
        self._take, self._rounded = take, rounded

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton and self._take:
            self._take()
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or (self._take and self.underMouse() and self.isEnabled()):
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour(theme.IVORY, 1 if self.hasFocus() else 0.6), 2))
                corner = self.height() / 2 if self._rounded else theme.px(10)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)


class Hotspots:
    def __init__(
        self,
        view: FeltView,
        scene: TableScene,
        stage: Stage,
        on_spot: Callable[[Spot, bool], object],
        on_card: Callable[[int], object],
    ) -> None:
        """`on_spot` is told whether the click was to take a chip off."""
        self._view, self._table = view, scene.rules
        self._areas: dict[QWidget, QRectF] = {}
        self._name_hand(stage.dealer, places.DEALER, tr("Dealer's cards"))
        self.spots = {
            spot: self._add(
                Hotspot(
                    partial(on_spot, spot, False),
                    partial(on_spot, spot, True),
                    rounded=spot is not Spot.RAISE,
                ),
                places.MY_SPOTS[spot],
            )
            for spot in (Spot.RAISE, Spot.ANTE, Spot.BONUS)
        }
        for spot, hotspot in self.spots.items():
            stage.my_stakes.watch(spot, partial(self._name_stake, hotspot, spot, ""))
        self.cards = [
            self._add(Hotspot(partial(on_card, place)), places.MINE.outline(place))
            for place in range(HAND_SIZE)
        ]
        _follow(stage.mine, partial(self._name_my_cards, stage.mine))
        if scene.seats > 1:
            self._name_hand(stage.friend, places.FRIEND, tr("Your friend's cards"))
            for spot in (Spot.ANTE, Spot.BONUS):
                label = self._add_label(places.FRIEND_SPOTS[spot])
                whose = tr("Your friend") + ", "
                stage.friend_stakes.watch(spot, partial(self._name_stake, label, spot, whose))
        for caption, sign in scene.signs.items():
            label = self._add_label(sign.sceneBoundingRect())
            stage.captions.watch(caption, partial(_name_caption, label))
        board = self._add_label(scene.pay_board.sceneBoundingRect())
        board.setAccessibleName(tr("Pay table"))
        board.setAccessibleDescription("; ".join(map(str, stage.pays.rows)))
        view.fitted.connect(lambda: self._place())

    def allow(self, betting: bool, swapping: bool) -> None:
        for hotspot in self.spots.values():
            hotspot.setEnabled(betting)
        for hotspot in self.cards:
            hotspot.setEnabled(swapping)

    def _add(self, widget: W, area: QRectF) -> W:
        widget.setParent(self._view.viewport())
        self._areas[widget] = area.adjusted(-4, -4, 4, 4)
        return widget

    def _add_label(self, area: QRectF) -> QLabel:
        label = self._add(QLabel(), area)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return label

    def _place(self) -> None:
        for widget, area in self._areas.items():
            widget.setGeometry(self._view.to_screen(area))

    def _name_hand(self, hand: HandModel, fan: places.Fan, whose: str) -> None:
        label = self._add_label(fan.outline(0) | fan.outline(HAND_SIZE - 1))

        def name() -> None:
            label.setVisible(bool(hand.rows))
            label.setAccessibleName(f"{whose}: {', '.join(map(str, hand.rows))}")

        _follow(hand, name)

    def _name_my_cards(self, hand: HandModel) -> None:
        for place, hotspot in enumerate(self.cards):
            hotspot.setVisible(place < len(hand.rows))
        for place, card in enumerate(hand.rows):
            name = tr("Your card {number}: {card}", number=place + 1, card=card)
            self.cards[place].setAccessibleName(name)

    def _name_stake(self, widget: QWidget, spot: Spot, whose: str, stake: Stake) -> None:
        widget.setAccessibleName(f"{whose}{spot_lettering(self._table, spot)}: {stake}")


def _name_caption(label: QLabel, text: Text) -> None:
    label.setVisible(bool(text.title))
    label.setAccessibleName(str(text))


def _follow(hand: HandModel, update: Callable[[], None]) -> None:
    rows = hand.rowsInserted, hand.rowsRemoved, hand.rowsMoved
    for signal in (*rows, hand.dataChanged, hand.modelReset):
        signal.connect(lambda: update())
    update()
