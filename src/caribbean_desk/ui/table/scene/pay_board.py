"""The pay table on the felt, with a column for the raise and one for each side bet."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import write
from caribbean_desk.ui.kit.labels import LEFT, RIGHT
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.tables.stakes import Spot, side_spots_at, spot_name
from caribbean_desk.ui.table.presenter.pays import PaysModel
from caribbean_desk.ui.table.scene.signs import paint_plaque
from caribbean_desk.ui.table.scene.sprite import Sprite, SpriteScene
from caribbean_desk.ui.text.language import tr
from engine.tables.table import BonusKind, Table

_BRIEF_HEIGHT = 100
"""Any lower, and it shows only the line that is lit."""


class PayBoard(Sprite):
    def __init__(
        self,
        scene: SpriteScene,
        table: Table,
        pays: PaysModel,
        opacity: float,
        layer: float,
    ) -> None:
        super().__init__(scene, layer)
        self._rules, self._pays, self._opacity = table, pays, opacity
        self._columns = [Spot.RAISE, *side_spots_at(table)]
        pays.dataChanged.connect(lambda: self.redraw())

    def draw(self, painter: QPainter) -> None:
        paint_plaque(painter, self.area, 10, self._opacity)
        inside = self.area.adjusted(5, 5, -5, -5)
        if self.area.height() < _BRIEF_HEIGHT:
            self._draw_brief(painter, inside.adjusted(4, 0, -4, 0))
            return
        line = QRectF(inside)
        line.setHeight(inside.height() / (len(self._pays.rows) + 1))
        titles = [_title(self._rules, spot) for spot in self._columns]
        self._draw_line(painter, line, [tr("Pays"), *titles], Type.HEADING, theme.BRASS)
        for pay in self._pays.rows:
            line.translate(0, line.height())
            lit = [Spot.RAISE in pay.lit, *(spot in pay.lit for spot in self._columns)]
            self._draw_line(painter, line, [pay.name, *pay.prizes.values()], lit=lit)

    def _draw_brief(self, painter: QPainter, inside: QRectF) -> None:
        above = inside.adjusted(0, 0, 0, -inside.height() / 2)
        write(painter, above, tr("Pays"), Type.HEADING, 13, theme.BRASS, LEFT)
        write(painter, above, "P ▸", Type.BODY, 11, theme.BRASS, RIGHT)
        lit = [
            f"{pay.name}  {pay.prizes[min(pay.lit, key=self._columns.index)]}"
            for pay in self._pays.rows
            if pay.lit
        ]
        text, ink = (lit[0], theme.BRASS_LIGHT) if lit else (tr("Show the pay table"), theme.MUTED)
        write(painter, above.translated(0, above.height()), text, Type.BODY, 11, ink, LEFT)

    def _draw_line(
        self,
        painter: QPainter,
        line: QRectF,
        texts: Sequence[str],
        style: Type = Type.BODY,
        ink: str = theme.IVORY,
        lit: Sequence[bool] = (),
    ) -> None:
        shares = [96, 40, *[54] * (len(texts) - 2)]
        left, size = line.left(), 12 if line.height() >= 17 else 11
        cells = []
        for share in shares:
            cells.append(
                QRectF(left, line.top(), line.width() * share / sum(shares), line.height())
            )
            left = cells[-1].right()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(theme.BRASS))
        for place, on in enumerate(lit):
            if on and place:  # The raise's light takes in the hand's name.
                painter.drawRoundedRect(cells[place] | cells[place if place > 1 else 0], 4, 4)
        for place, (text, cell) in enumerate(zip(texts, cells, strict=True)):
            where = cell.adjusted(0, -2, -3, 2) if place else cell.adjusted(4, -2, 4, 2)
            shade = theme.INK if lit and lit[place] else ink
            write(painter, where, text, style, size, shade, RIGHT if place else LEFT)


def _title(table: Table, spot: Spot) -> str:
    if spot is Spot.BONUS and table.bonus_kind is BonusKind.COIN:
        return tr("Side bet", "a narrow column")
    return spot_name(table, spot)
