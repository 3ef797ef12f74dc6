"""The twelve hands in a row, each as large as it is worth, ticked or crossed once it is played."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, around, oval, write
from caribbean_desk.ui.kit.marks import marks_aloud, paint_mark
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.table.duel.presenter import DuelStep
from caribbean_desk.ui.text.numbers import count
from engine.session.view import View


class Ladder(Drawing):
    def __init__(self) -> None:
        super().__init__(self._paint, 40, 230)
        self._worths: tuple[int, ...] = ()
        self._marks: list[bool] = []
        self._current: int | None = None

    def refresh(self, view: View, step: DuelStep) -> None:
        judged = len(view.answered) - (step is DuelStep.CHOICES)
        self._worths = view.policy.points
        self._current = None if step is DuelStep.VERDICT else judged
        self._marks = [bool(answer.points) for answer in view.me.answers[:judged]]
        self.setAccessibleName(marks_aloud(self._marks, len(self._worths)))
        self.update()

    def _paint(self, painter: QPainter, where: QRectF) -> None:
        sizes = [2 + worth for worth in self._worths]
        unit, left = min(where.width() / (sum(sizes) or 1), where.height() / max(sizes or [1])), 0.0
        for at, (worth, size) in enumerate(zip(self._worths, sizes, strict=True)):
            across = size * unit - px(2)
            spot = around(QPointF(left + size * unit / 2, where.center().y()), across, across)
            left += size * unit
            if at < len(self._marks):
                paint_mark(painter, spot, self._marks[at])
                continue
            is_next = at == self._current
            oval(painter, spot, theme.BRASS_LIGHT if is_next else theme.NIGHT, theme.BRASS_DARK)
            ink = theme.INK if is_next else theme.BRASS
            write(painter, spot, count(worth), Type.STRONG, round(across * 0.66), ink)
