"""The list of things to practise, each with how far the player has got."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from caribbean_desk.study.drills import Drill
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import write
from caribbean_desk.ui.kit.labels import LEFT, Label, note
from caribbean_desk.ui.kit.layouts import STRETCH, column
from caribbean_desk.ui.kit.surfaces import Panel, Rule
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.learn.words import Lesson, lesson_title
from caribbean_desk.ui.shared.felt_panel import Markable
from caribbean_desk.ui.text.language import tr

LESSONS: tuple[Lesson, ...] = (None, *Drill)


class LessonList(Panel):
    def __init__(self, chosen: Callable[[Lesson], object]) -> None:
        self.tiles = {
            lesson: _Tile(lesson_title(lesson), partial(chosen, lesson)) for lesson in LESSONS
        }
        mistakes, *drills = self.tiles.values()
        body = column(
            mistakes,
            Rule(),
            column(Label(tr("Drills"), Type.STRONG, theme.BRASS), margin=(10, 2)),
            *drills,
            STRETCH,
            column(note(tr("Choose with ↑ and ↓")), margin=(8, 2)),
            gap=5,
            margin=8,
        )
        super().__init__(body, 190)

    def mark(self, current: Lesson) -> None:
        for lesson, tile in self.tiles.items():
            tile.setChecked(lesson is current)


class _Tile(Markable):
    def __init__(self, title: str, action: Callable[[], object]) -> None:
        super().__init__(action)
        self._title, self.status, self._share = title, "", 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        zoom.changed.connect(self.updateGeometry)

    def show_progress(self, status: str, done: int, total: int) -> None:
        self.status, self._share = status, done / (total or 1)
        self.setAccessibleName(f"{self._title}. {status}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(160), px(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inner = face.adjusted(px(10), px(7), -px(10), -px(9))
        on = self.isChecked()
        ink, faint = (theme.INK, theme.INK) if on else (theme.IVORY, theme.MUTED)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(theme.IVORY, 1 if on else 0.12 if self.underMouse() else 0))
            painter.drawRoundedRect(face, px(8), px(8))
            bar = QRectF(inner.left(), inner.bottom() - px(4), inner.width(), px(4))
            for share, fill in ((1, colour(ink, 0.16)), (self._share, colour(theme.BRASS_DARK))):
                painter.setBrush(fill)
                bar.setWidth(inner.width() * share)
                painter.drawRoundedRect(bar, px(2), px(2))
            line = QRectF(inner.left(), inner.top(), inner.width(), px(18))
            write(painter, line, self._title, Type.STRONG, px(13), ink, LEFT)
            write(painter, line.translated(0, px(17)), self.status, Type.SMALL, px(11), faint, LEFT)
            if self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(colour(ink), px(2)))
                painter.drawRoundedRect(face.adjusted(px(2), px(2), -px(2), -px(2)), px(6), px(6))
