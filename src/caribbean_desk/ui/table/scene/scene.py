"""The scene: items that listen to the stage's models, and decide nothing."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPen

from caribbean_desk.ui.art.deck import ASPECT, DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, rounded
from caribbean_desk.ui.kit.theme import colour
from caribbean_desk.ui.shared.tables.stakes import Spot, meter_spot, spot_lettering, spots_at
from caribbean_desk.ui.table.presenter.motion import Counter, Motion
from caribbean_desk.ui.table.presenter.stage import Stage, Tier, Verdict
from caribbean_desk.ui.table.scene import signs
from caribbean_desk.ui.table.scene.cards import HandRow
from caribbean_desk.ui.table.scene.celebration import Banner, celebrate
from caribbean_desk.ui.table.scene.layout import Layout
from caribbean_desk.ui.table.scene.pay_board import PayBoard
from caribbean_desk.ui.table.scene.sprite import Sprite, SpriteScene
from caribbean_desk.ui.table.scene.stacks import SpotStack
from caribbean_desk.ui.text.language import tr
from engine.session.policy import Policy
from engine.tables.table import Table

if TYPE_CHECKING:
    from caribbean_desk.ui.table.scene.chairs import ChairItems


SHOE_CARD = 62 / 95
"""The width of the card in the shoe, as a share of the shoe's."""


class TableScene(SpriteScene):
    """Nothing has a place until `arrange` is called."""

    def __init__(
        self, stage: Stage, art: DeckArt, motion: Motion, table: Table, policy: Policy
    ) -> None:
        super().__init__()
        self.rules, self.policy, self.stage, self._motion = table, policy, stage, motion
        self.setItemIndexMethod(self.ItemIndexMethod.NoIndex)  # Few items, and most of them move.
        self.dealer = HandRow(self, art, motion, stage.dealer)
        self.mine = HandRow(self, art, motion, stage.mine)
        self._stacks = {
            spot: SpotStack(self, motion, signs.Lettering(self, spot_lettering(table, spot)))
            for spot in spots_at(table)
        }
        for spot, stack in self._stacks.items():
            stage.stakes[spot].watch(stack.show)
        self._dealer_name, self._my_name = signs.HandName(self), signs.HandName(self)
        self._verdict, self.banner = signs.VerdictSign(self), Banner(self, layer=41)
        self._motto = signs.Motto(self, bleed=10)
        stage.dealer_name.watch(self._dealer_name.show_value)
        stage.my_name.watch(self._my_name.show_value)
        stage.verdict.watch(self._show_verdict)
        stage.cheered.watch(self._cheer)
        self.pays = PayBoard(self, table, opacity=0.4, layer=0)
        self._open_pays = PayBoard(self, table, opacity=1, layer=50)
        for board in (self.pays, self._open_pays):
            stage.paying.watch(board.light)
        stage.pays_open.watch(self._open_pays.setVisible)
        self._lamp, self._meter = signs.Lamp(self), signs.MeterSign(self, tr("Jackpot"), True)
        self._lamp_spot = meter_spot(table)
        self._lamp.hide()
        if self._lamp_spot:
            stage.stakes[self._lamp_spot].watch(lambda on: self._lamp.setVisible(on.amount > 0))
            stage.meter.watch(Counter(motion, self._meter.show_value).count_to)
        self._pot = signs.MeterSign(self, tr("Pot"), decimals=False)
        self._pot_chips = SpotStack(self, motion)
        self._pot_chips.resting.setOpacity(0)  # Hide these chips until they move.
        if policy.pot:
            counter = Counter(motion, self._pot.show_value)
            stage.pot.watch(lambda pot: counter.count_to(pot.amount))
            stage.pot.watch(self._pot_chips.show)
        self._shoe, self._reach = _Shoe(self, art), QRectF()
        self.chairs: list[ChairItems] = []
        self._speech: Sprite | None = None
        if stage.friends:
            self._add_friends(art)
        art.changed.connect(self._redraw_all)

    def arrange(self, layout: Layout) -> None:
        self.dealer.place(layout.dealer, layout.shoe)
        self.mine.place(layout.mine, layout.shoe)
        for spot, stack in self._stacks.items():
            stack.place(layout.spots[spot], layout.purse, layout.bank)
        for items, chair in zip(self.chairs, layout.chairs, strict=False):
            items.place(chair, layout)
        plates = (chair.plate.center() for chair in layout.chairs)
        self._pot_chips.place(layout.limits, layout.purse, layout.bank, *plates)
        for sprite, where in (
            (self._pot, layout.limits),
            (self._dealer_name, layout.dealer.caption),
            (self._my_name, layout.mine.caption),
            (self._verdict, layout.verdict),
            (self._motto, layout.verdict),
            (self.banner, layout.banner),
            (self.pays, layout.pays),
            (self._open_pays, layout.open_pays),
            (self._lamp, layout.spots[self._lamp_spot or Spot.ANTE]),
            (self._meter, layout.meter),
            (self._shoe, layout.shoe),
            (self._speech, layout.speech),
        ):
            if sprite:
                sprite.place(where)
        self._shoe.setVisible(layout.shows_shoe)
        mine = layout.mine.area
        self._reach = QRectF(mine.left(), 0, mine.width(), layout.whole.height())

    def _add_friends(self, art: DeckArt) -> None:
        from caribbean_desk.ui.table.scene.chairs import ChairItems, SpeechBubble

        self.chairs = [
            ChairItems(self, art, self._motion, each, self.policy.face_up)
            for each in self.stage.friends
        ]
        self._speech = speech = SpeechBubble(self)
        self.stage.speech.watch(speech.show_value)

    def _show_verdict(self, verdict: Verdict) -> None:
        self._verdict.show_value(verdict)
        self._motto.setVisible(not verdict.words)
        self.banner.show_value(verdict)
        self.banner.setOpacity(1)
        self.banner.setVisible(verdict.tier is Tier.JACKPOT)

    def _cheer(self, cheered: bool) -> None:
        if cheered:
            celebrate(self, self._motion, self.banner, self.stage.verdict.value, self._reach)

    def _redraw_all(self) -> None:
        for item in self.items():
            if isinstance(item, Sprite):
                item.redraw()


class _Shoe(Sprite):
    def __init__(self, scene: SpriteScene, art: DeckArt) -> None:
        super().__init__(scene, layer=1, bleed=4)
        self._art = art

    def draw(self, painter: QPainter) -> None:
        scale = self.area.width() * SHOE_CARD / 62
        painter.scale(scale, scale)
        card = around(QPointF(-9.5, 0), 62, 62 * ASPECT)
        box = card.adjusted(-7, -8, 26, 8)
        wood = QLinearGradient(box.topLeft(), box.bottomRight())
        wood.setColorAt(0, colour(theme.WOOD_LIGHT))
        wood.setColorAt(1, colour(theme.WOOD))
        rounded(painter, box.adjusted(-2, 1, 3, 5), 11, colour(theme.WOOD_DARK, 0.3))
        rounded(painter, box, 9, wood, theme.BRASS_DARK, 1.2)
        painter.setPen(QPen(colour(theme.WOOD_LIGHT), 0.5))
        painter.setBrush(colour(theme.IVORY))
        for behind in range(10, 0, -2):
            painter.drawRoundedRect(card.translated(behind, 0), 4, 4)
        self._art.paint(painter, None, card)
        lid = QRectF(card.right() + 8, box.top(), box.right() - card.right() - 8, box.height())
        rounded(painter, lid, 7, wood, theme.BRASS_DARK, 1.2)
