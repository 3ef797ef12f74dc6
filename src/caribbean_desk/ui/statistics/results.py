"""The balance beside what was to be expected, and where the difference came from."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.statistics import Split, Statistics
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.drawing import Drawing
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Rule
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.charts import Chart, hand_ticks, line_pen, round_ticks
from caribbean_desk.ui.shared.net_breakdown import split_line, split_parts
from caribbean_desk.ui.statistics.hand_tile import HandTile, PastHands
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, count, gain
from caribbean_desk.ui.text.poker import hand_name
from engine.ranking import arranged


class ResultsTab(QWidget):
    def __init__(self, past: PastHands) -> None:
        super().__init__()
        self._past = past
        self._title, self._when = heading(wrap=False), Label("", Type.SMALL, theme.MUTED, RIGHT)
        self.chart = Chart(tr("Chart of the balance"))
        self.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.chart.pointed.connect(self._read_out)
        self.chart.chosen.connect(self._open)
        self._pens = (
            line_pen(theme.BRASS, 1.8, Qt.PenStyle.SolidLine),
            line_pen(theme.GAIN, 1.3, Qt.PenStyle.DashLine),
            line_pen(theme.LOSS, 1.5, Qt.PenStyle.DotLine),
        )
        self._names = (tr("Real"), tr("Expected with best play"), tr("Expected as you played"))
        self._values = [Label(style=Type.STRONG) for _ in self._names]
        legend = row(STRETCH)
        for pen, name, value in zip(self._pens, self._names, self._values, strict=True):
            words = column(Label(name, Type.SMALL, theme.MUTED), value, gap=0)
            legend.add(_line_sample(pen), words, STRETCH)
        drawn = column(row(self._title, STRETCH, self._when), gap=4, margin=(14, 10))
        drawn.add(self.chart, stretch=1).add(legend)
        self._tiles, self._split = Refilled(), Refilled()
        left = column().add(Panel(drawn), stretch=1).add(self._tiles)
        right = Panel(column(self._split, margin=(14, 10)), 330)
        self.setLayout(row().add(left, stretch=1).add(right))

    def fill(self, statistics: Statistics) -> None:
        self._statistics, course = statistics, statistics.course
        self._lines: list[Sequence[float]] = [course.real, course.best_play, course.as_played]
        self._title.say(tr("Balance") if statistics.one_session else tr("Net of all sessions"))
        hands = len(statistics.hands)
        low, high = min(map(min, self._lines)), max(map(max, self._lines))
        up = round_ticks(low, high, 1, partial(chips, signed=not statistics.one_session))
        self.chart.frame(range(hands + 1), hand_ticks(hands), up, (0, hands))
        for line, pen in reversed(list(zip(self._lines, self._pens, strict=True))):
            self.chart.add_line(line, pen, shaded=line is course.real)
        self._tiles.refill(self._notable_hands())
        self._split.refill(_split_itemised(statistics.split))

    def _read_out(self, stop: int) -> None:
        signed = not self._statistics.one_session
        values = [chips(line[stop], signed, decimals=True) for line in self._lines]
        when = tr("After hand {number}", number=count(stop)) if stop else tr("At the start")
        self._when.say(when)
        for label, value in zip(self._values, values, strict=True):
            label.say(value)
        story = ". ".join((when, *map(": ".join, zip(self._names, values, strict=True))))
        self.chart.setAccessibleDescription(story)
        if self.chart.hasFocus():
            announce.announce(self.chart, story)

    def _open(self, stop: int) -> None:
        self._past.replay([hand.id for hand in self._statistics.hands], max(stop - 1, 0))

    def _notable_hands(self) -> Box:
        best, win = self._statistics.best_hand, self._statistics.biggest_win
        tiles = row()
        for title, figures in ((tr("Best hand"), best), (tr("Biggest win"), win)):
            if figures and (hand := self._past.history.fetch([figures.id]).get(figures.id)):
                final = hand.reveal.mine.final
                text = gain(figures.net) if tiles.count() else hand_name(final)
                replay = partial(self._past.replay, [hand.id], 0)
                tiles.add(HandTile(self._past.cards, arranged(final), title, text, replay))
        return tiles


def _line_sample(pen: QPen) -> Drawing:
    def draw(painter: QPainter, where: QRectF) -> None:
        painter.setPen(pen)
        painter.drawLine(QPointF(0, where.center().y()), QPointF(where.right(), where.center().y()))

    return Drawing(draw, 8, 24)


def _split_itemised(split: Split) -> Box:
    meanings = (
        tr("What best play would expect from them."),
        tr("What yours gave up against best play."),
        tr("How the cards still hidden fell for you."),
    )
    body = column(heading(tr("Where the net came from")), gap=6)
    for part, meaning in zip(split_parts(split, Type.STRONG), meanings, strict=True):
        body.add(STRETCH, part.add(note(meaning)))
    body.add(STRETCH, Rule(), split_line(split, tr("Net"), split.net, Type.HEADING), STRETCH)
    return body.add(paragraph(_conclusion(split), theme.MUTED))


def _conclusion(split: Split) -> str:
    if not split.decisions:
        return tr("Your decisions cost nothing: all of this net is down to the cards.")
    return tr(
        "Only the decisions are in your hands. Without their cost, the same luck would have "
        "left you at {net}.",
        net=gain(split.net - split.decisions),
    )
