"""Words on the felt: hand names, the verdict, the friend's plate and the pay table."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, write
from caribbean_desk.ui.kit.labels import CENTRE, LEFT, RIGHT
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.pays import PaysModel
from caribbean_desk.ui.table.places import SIDE_WIDTH
from caribbean_desk.ui.table.sprite import Sprite, SpriteScene
from caribbean_desk.ui.table.stage import Text
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import bonus_name
from engine.tables import BonusKind, Table

_LAYER = 20


def _plate(painter: QPainter, where: QRectF, radius: float, opacity: float = 0.92) -> None:
    painter.setPen(QPen(colour(theme.BRASS_DARK), 1.2))
    painter.setBrush(colour(theme.NIGHT, opacity))
    painter.drawRoundedRect(where.adjusted(1, 1, -1, -1), radius, radius)


class Sign(Sprite):
    """Shows a caption, and hides while that is empty."""

    def __init__(self, scene: SpriteScene, centre: QPointF, width: float, height: float) -> None:
        self.area = around(QPointF(), width, height)
        super().__init__(scene, self.area, _LAYER)
        self.setPos(centre)
        self.text = Text()

    def show_text(self, text: Text) -> None:
        self.text = text
        self.setVisible(bool(text.title))
        self.redraw()


class HandName(Sign):
    def draw(self, painter: QPainter) -> None:
        name = self.text.title
        font = theme.fitted(theme.font(Type.STRONG, 15), name, self.area.width() - 24)
        pill = around(QPointF(), QFontMetricsF(font).horizontalAdvance(name) + 24, 25)
        _plate(painter, pill, 11.5)
        write(painter, pill, name, Type.STRONG, font.pixelSize(), self.text.colour)


class Verdict(Sign):
    def draw(self, painter: QPainter) -> None:
        _plate(painter, self.area, 12)
        inside = self.area.adjusted(10, 4, -10, -12)
        painter.setFont(theme.font(Type.HEADING, 18))
        painter.setPen(colour(theme.IVORY))
        above = inside.adjusted(0, 0, 0, -40)
        painter.drawText(above, CENTRE | Qt.TextFlag.TextWordWrap, self.text.title)
        below = inside.adjusted(0, above.height(), 0, 0)
        write(painter, below, self.text.figure, Type.DISPLAY, 36, self.text.colour)


class SeatPlate(Sign):
    def draw(self, painter: QPainter) -> None:
        _plate(painter, self.area, 12)
        top = self.area.adjusted(14, 5, -14, -self.area.height() / 2)
        write(painter, top, self.text.figure, Type.HEADING, 20, theme.IVORY, RIGHT)
        room = top.width() - QFontMetricsF(painter.font()).horizontalAdvance(self.text.figure) - 10
        name = QFontMetricsF(painter.font()).elidedText(
            self.text.title, Qt.TextElideMode.ElideRight, room
        )
        write(painter, top, name, Type.HEADING, 20, theme.BRASS, LEFT)
        bottom = top.translated(0, top.height() - 1)
        write(painter, bottom, self.text.detail, Type.BODY, 15, self.text.colour, LEFT)


class SeatResult(Sign):
    def draw(self, painter: QPainter) -> None:
        top = self.area.adjusted(0, 0, 0, -self.area.height() / 2)
        headline = f"{self.text.title}  {self.text.figure}"
        write(painter, top, headline, Type.STRONG, 15, self.text.colour)
        write(
            painter, top.translated(0, top.height()), self.text.detail, Type.BODY, 14, theme.IVORY
        )


class Lettering(Sprite):
    """The name of a betting spot, which chips would only half cover."""

    def __init__(self, scene: SpriteScene, spot: QRectF, name: str) -> None:
        self._area = around(QPointF(), spot.width(), spot.height())
        super().__init__(scene, self._area)
        self.setPos(spot.center())
        self._words = name.upper().split()

    def draw(self, painter: QPainter) -> None:
        usual, longest = theme.font(Type.HEADING, 15), max(self._words, key=len)
        size = theme.fitted(usual, longest, self._area.width() - 12).pixelSize()
        wide = self._area.adjusted(-50, 0, 50, 0)
        write(painter, wide, "\n".join(self._words), Type.HEADING, size, theme.BRASS)


class PayBoard(Sprite):
    def __init__(
        self, scene: SpriteScene, pays: PaysModel, table: Table, centre: QPointF, line: float
    ) -> None:
        self.area = around(QPointF(), SIDE_WIDTH, line * (len(pays.rows) + 1) + 16)
        super().__init__(scene, self.area)
        self.setPos(centre)
        self._pays, self._rules, self._line = pays, table, line
        pays.dataChanged.connect(lambda: self.redraw())

    def draw(self, painter: QPainter) -> None:
        _plate(painter, self.area, 12, opacity=0.4)
        line = QRectF(self.area.left() + 7, self.area.top() + 8, self.area.width() - 14, self._line)
        titles = (tr("Pays"), tr("Raise", "the stake"), bonus_name(self._rules))
        self._draw_line(painter, line, titles, Type.HEADING, theme.BRASS)
        bonus_odds = ":1" if self._rules.bonus_kind is BonusKind.FIFTH else ""  # Else in chips.
        for pay in self._pays.rows:
            line.translate(0, self._line)
            if pay.held:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour(theme.BRASS))
                painter.drawRoundedRect(line, 6, 6)
            bonus = f"{count(pay.bonus_pays)}{bonus_odds}" if pay.bonus_pays else ""
            cells = (pay.name, f"{count(pay.raise_pays)}:1", bonus)
            self._draw_line(painter, line, cells, Type.BODY, theme.INK if pay.held else theme.IVORY)

    def _draw_line(
        self, painter: QPainter, line: QRectF, cells: tuple[str, str, str], style: Type, ink: str
    ) -> None:
        left = line.left() + 7
        for text, width, align in zip(cells, (116, 52, 74), (LEFT, RIGHT, RIGHT), strict=True):
            write(
                painter, QRectF(left, line.top(), width, line.height()), text, style, 15, ink, align
            )
            left += width + 3
