"""The balance, and the rising antes of a tournament. They are painted, so they lay nothing out."""

from itertools import groupby

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, fill, write
from caribbean_desk.ui.kit.labels import LEFT
from caribbean_desk.ui.kit.theme import Type, px, zoom
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips
from engine.chips import Chips


class Balance(Drawing):
    def __init__(self) -> None:
        super().__init__(self._paint, 38)
        self._shown = ""

    def minimumSizeHint(self) -> QSize:
        return QSize(px(56), px(38))

    def name_amount(self, amount: Chips) -> None:
        self.setAccessibleName(f"{tr('Balance')}: {chips(amount)}")

    def show_amount(self, amount: Chips) -> None:
        self._shown = chips(amount)
        self.update()

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        split, size = area.height() * 0.34, px(20 if zoom.compact else 24)
        above = area.adjusted(0, 0, 0, split - area.height())
        write(painter, above, tr("Balance"), Type.SMALL, px(11), theme.MUTED, LEFT)
        below = area.adjusted(0, split, 0, 0)
        write(painter, below, self._shown, Type.TITLE, size, theme.IVORY, LEFT)


class AnteLadder(Drawing):
    """A bar for each deal, under its ante."""

    def __init__(self) -> None:
        super().__init__(self._paint, 38)
        self._antes: tuple[Chips, ...] = ()
        self._deal = 0

    def show_deal(self, antes: tuple[Chips, ...], deal: int) -> None:
        self._antes, self._deal = antes, deal
        coming = ", ".join(map(chips, antes[deal - 1 :]))
        self.setAccessibleName(tr("Antes from this deal on: {antes}", antes=coming))
        self.setToolTip(self.accessibleName())
        self.update()

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        antes = self._antes
        step, tallest = (area.width() - px(6)) / len(antes), area.height() - px(16)
        for ante, run in groupby(range(len(antes)), antes.__getitem__):
            places, top = list(run), area.bottom() - px(2) - tallest * ante / max(antes)
            for place in places:
                past = theme.BRASS_DARK if place < self._deal else theme.LINE
                bar = QRectF(place * step + px(4), top, step - px(2), area.bottom() - top)
                fill(painter, bar, theme.IVORY if place == self._deal - 1 else past)
            label = QRectF(places[0] * step, top - px(14), len(places) * step + px(6), px(14))
            ink = theme.IVORY if self._deal - 1 in places else theme.MUTED
            write(painter, label, chips(ante), Type.SMALL, px(11), ink)
