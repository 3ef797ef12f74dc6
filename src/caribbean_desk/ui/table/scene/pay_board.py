"""The pay table on the felt, with a column for the raise and one for each side bet."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import write
from caribbean_desk.ui.kit.labels import LEFT, RIGHT
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.tables.stakes import Spot, side_spots_at, spot_name
from caribbean_desk.ui.table.scene.signs import paint_plaque
from caribbean_desk.ui.table.scene.sprite import Sprite, SpriteScene
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import pay_line_name
from caribbean_desk.ui.text.tables import prizes_of
from engine.hands.ranking import CATEGORIES, Category
from engine.tables.table import BonusKind, Table

_BRIEF_HEIGHT = 100
"""Any lower, and it shows only the line that is lit."""


def _prizes(table: Table) -> dict[Category, dict[Spot, str]]:
    """As written on the felt, best hand first. Empty where nothing is paid."""
    columns = Spot.RAISE, *side_spots_at(table)
    return {
        hand: dict(zip(columns, prizes_of(table, hand, lambda n: f"{count(n)}:1"), strict=True))
        for hand in reversed(CATEGORIES)
    }


def pays_aloud(table: Table) -> str:
    lines = []
    for hand, prizes in _prizes(table).items():
        line = tr("{hand}: {odds} to 1", hand=pay_line_name(hand), odds=table.raise_pays[hand])
        paid = filter(prizes.get, side_spots_at(table))
        lines.append(", ".join([line, *(f"{spot_name(table, at)} {prizes[at]}" for at in paid)]))
    return "; ".join(lines)


class PayBoard(Sprite):
    def __init__(self, scene: SpriteScene, table: Table, opacity: float, layer: float) -> None:
        super().__init__(scene, layer)
        self._prizes, self._opacity = _prizes(table), opacity
        self._paying: dict[Spot, Category] = {}
        self._titles = [_title(table, spot) for spot in (Spot.RAISE, *side_spots_at(table))]

    def light(self, paying: dict[Spot, Category]) -> None:
        self._paying = paying
        self.redraw()

    def lit(self, hand: Category) -> list[Spot]:
        return [
            at for at, prize in self._prizes[hand].items() if prize and self._paying.get(at) is hand
        ]

    def draw(self, painter: QPainter) -> None:
        paint_plaque(painter, self.area, 10, self._opacity)
        inside = self.area.adjusted(5, 5, -5, -5)
        if self.area.height() < _BRIEF_HEIGHT:
            self._draw_brief(painter, inside.adjusted(4, 0, -4, 0))
            return
        line = QRectF(inside)
        line.setHeight(inside.height() / (len(self._prizes) + 1))
        self._draw_line(painter, line, [tr("Pays"), *self._titles], Type.HEADING, theme.BRASS)
        for hand, prizes in self._prizes.items():
            line.translate(0, line.height())
            lit = [spot in self.lit(hand) for spot in (Spot.RAISE, *prizes)]
            self._draw_line(painter, line, [pay_line_name(hand), *prizes.values()], lit=lit)

    def _draw_brief(self, painter: QPainter, inside: QRectF) -> None:
        above = inside.adjusted(0, 0, 0, -inside.height() / 2)
        write(painter, above, tr("Pays"), Type.HEADING, 13, theme.BRASS, LEFT)
        write(painter, above, "P ▸", Type.BODY, 11, theme.BRASS, RIGHT)
        lit = [
            f"{pay_line_name(hand)}  {prizes[at]}"
            for hand, prizes in self._prizes.items()
            for at in self.lit(hand)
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
        size, unit = 12 if line.height() >= 17 else 11, line.width() / sum(shares)
        edges = pairwise(accumulate(shares, initial=0))
        cells = [
            line.adjusted(start * unit, 0, end * unit - line.width(), 0) for start, end in edges
        ]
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
