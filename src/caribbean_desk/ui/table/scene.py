"""The scene: items that listen to the stage's models, and decide nothing."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen

from caribbean_desk.ui.art.deck import ASPECT, DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around
from caribbean_desk.ui.kit.theme import colour
from caribbean_desk.ui.shared.stakes import spot_lettering, spots_at
from caribbean_desk.ui.table import places, signs
from caribbean_desk.ui.table.cards import SHOE_CARD_WIDTH, HandRow
from caribbean_desk.ui.table.celebration import celebrate
from caribbean_desk.ui.table.motion import Motion
from caribbean_desk.ui.table.sprite import Sprite, SpriteScene
from caribbean_desk.ui.table.stacks import SpotStack
from caribbean_desk.ui.table.stage import Caption, Stage, Text
from engine.tables import Table


class TableScene(SpriteScene):
    def __init__(
        self, stage: Stage, art: DeckArt, motion: Motion, table: Table, seats: int
    ) -> None:
        super().__init__()
        self.rules, self.seats = table, seats
        self._motion = motion
        self.setItemIndexMethod(self.ItemIndexMethod.NoIndex)  # Few items, and most of them move.
        self.hands = [
            HandRow(self, art, motion, model, fan)
            for model, fan in (
                (stage.dealer, places.DEALER),
                (stage.mine, places.MINE),
                (stage.friend, places.FRIEND),
            )
        ]
        for stakes, spots, purse, size in (
            (stage.my_stakes, places.MY_SPOTS, places.MY_PURSE, 1.0),
            (stage.friend_stakes, places.FRIEND_SPOTS, places.FRIEND_PLATE, 0.74),
        )[:seats]:
            for spot in spots_at(table):
                name = signs.Lettering(self, spots[spot], spot_lettering(table, spot))
                stakes.watch(spot, SpotStack(self, motion, name, purse, size).show)
        self.signs: dict[Caption, signs.Sign] = {
            Caption.DEALER_HAND: signs.HandName(self, places.DEALER.caption, 440, 26),
            Caption.VERDICT: signs.Verdict(self, places.VERDICT, 180, 104),
            Caption.MY_HAND: signs.HandName(self, places.MINE.caption, 440, 26),
            Caption.FRIEND: signs.SeatPlate(self, places.FRIEND_PLATE, places.SIDE_WIDTH, 62),
            Caption.FRIEND_RESULT: signs.SeatResult(self, places.FRIEND_RESULT, 284, 40),
            Caption.FRIEND_HAND: signs.HandName(self, places.FRIEND.caption, 284, 26),
        }
        for caption, sign in self.signs.items():
            stage.captions.watch(caption, sign.show_text)
        stage.captions.watch(Caption.VERDICT, self._mark_the_moment)
        centre, line = (places.PAYS_IN_ROOM, 19.5) if seats > 1 else (places.PAYS_ALONE, 27)
        self.pay_board = signs.PayBoard(self, stage.pays, table, centre, line)
        self._shoe = _Shoe(self, art)
        art.changed.connect(self._redraw_all)

    def _mark_the_moment(self, verdict: Text) -> None:
        if verdict.grand:
            celebrate(self, self._motion, self.signs[Caption.MY_HAND].text.title)

    def _redraw_all(self) -> None:
        for item in self.items():
            if isinstance(item, Sprite):
                item.redraw()


class _Shoe(Sprite):
    def __init__(self, scene: SpriteScene, art: DeckArt) -> None:
        super().__init__(scene, around(QPointF(), 124, 140), layer=1)
        self._art = art
        self.setPos(places.SHOE)

    def draw(self, painter: QPainter) -> None:
        card = around(QPointF(), SHOE_CARD_WIDTH, SHOE_CARD_WIDTH * ASPECT)
        box = card.adjusted(-7, -8, 26, 8)
        wood = QLinearGradient(box.topLeft(), box.bottomRight())
        wood.setColorAt(0, colour(theme.WOOD_LIGHT))
        wood.setColorAt(1, colour(theme.WOOD))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(theme.WOOD_DARK, 0.3))
        painter.drawRoundedRect(box.adjusted(-2, 1, 3, 5), 11, 11)
        painter.setPen(QPen(colour(theme.BRASS_DARK), 1.2))
        painter.setBrush(wood)
        painter.drawRoundedRect(box, 9, 9)
        painter.setPen(QPen(colour(theme.WOOD_LIGHT), 0.5))
        painter.setBrush(colour(theme.IVORY))
        for behind in range(10, 0, -2):
            painter.drawRoundedRect(card.translated(behind, 0), 4, 4)
        self._art.paint(painter, None, card)
        lid = QRectF(card.right() + 8, box.top(), box.right() - card.right() - 8, box.height())
        painter.setPen(QPen(colour(theme.BRASS_DARK), 1.2))
        painter.setBrush(wood)
        painter.drawRoundedRect(lid, 7, 7)
