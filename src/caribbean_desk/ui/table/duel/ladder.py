"""The twelve hands in a row, each as large as it is worth, ticked or crossed once it is played."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, around, write
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from engine.session.view import View


class Ladder(Drawing):
    def __init__(self) -> None:
        super().__init__(self._paint, 40, 230)
        self._worths: tuple[int, ...] = ()
        self._marks: list[bool] = []
        self._current = 0

    def refresh(self, view: View, judged: int) -> None:
        """`judged` is how many hands have had their verdict shown."""
        self._worths, self._current = view.policy.points, judged
        self._marks = [bool(answer.points) for answer in view.me.answers[:judged]]
        self.setAccessibleName(
            tr(
                "Right: {right}. Answered: {answered} of {all}.",
                right=sum(self._marks),
                answered=len(self._marks),
                all=len(self._worths),
            )
        )
        self.update()

    def _paint(self, painter: QPainter, where: QRectF) -> None:
        sizes = [2 + worth for worth in self._worths]
        unit, left = min(where.width() / (sum(sizes) or 1), where.height() / max(sizes or [1])), 0.0
        for at, (worth, size) in enumerate(zip(self._worths, sizes, strict=True)):
            across = size * unit - px(2)
            spot = around(QPointF(left + size * unit / 2, where.center().y()), across, across)
            left += size * unit
            if at < len(self._marks):
                shade, sign = (theme.GAIN, "✓") if self._marks[at] else (theme.LOSS, "✗")
            else:
                shade, sign = theme.BRASS_LIGHT if at == self._current else "", count(worth)
            painter.setBrush(colour(shade or theme.NIGHT))
            painter.setPen(Qt.PenStyle.NoPen if shade else QPen(colour(theme.BRASS_DARK)))
            painter.drawEllipse(spot)
            ink = theme.INK if shade else theme.BRASS
            write(painter, spot, sign, Type.STRONG, round(across * 0.66), ink)
