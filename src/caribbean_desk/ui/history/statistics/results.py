"""The balance beside what was to be expected, and where the difference came from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.statistics import Split, Statistics
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.charts import Chart, hand_ticks, line_pen, round_ticks
from caribbean_desk.ui.kit.drawing import Drawing, fill
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Divider, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, count, gain
from caribbean_desk.ui.text.poker import side_bet_name
from engine.chips import Chips
from engine.deal.settlement import Stake
from engine.tables.side_bets import SideKind


class ResultsTab(QWidget):
    def __init__(
        self, statistics: Statistics, replay: Callable[[Sequence[int], int], object]
    ) -> None:
        super().__init__()
        self._statistics, self._replay, balances = statistics, replay, statistics.balances
        self._lines = (balances.real, balances.best_play, balances.as_played)
        self._names = (tr("Real"), tr("Expected with best play"), tr("Expected as you played"))
        self._values = [Label(style=Type.STRONG) for _ in self._names]
        self._when = Label("", Type.SMALL, theme.MUTED, RIGHT)
        pens = (
            line_pen(theme.BRASS, 1.8),
            line_pen(theme.GAIN, 1.3, Qt.PenStyle.DashLine),
            line_pen(theme.LOSS, 1.5, Qt.PenStyle.DotLine),
        )
        self.chart = Chart(tr("Chart of the balance"))
        self.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.chart.pointed.connect(self._read_out)
        self.chart.chosen.connect(self._open)
        hands = balances.hands[-1]
        low, high = min(map(min, self._lines)), max(map(max, self._lines))
        up = round_ticks(low, high, 1, partial(chips, signed=not statistics.one_session))
        self.chart.frame(balances.hands, hand_ticks(hands), up, (0, hands))
        for line, pen in reversed(list(zip(self._lines, pens, strict=True))):
            self.chart.add_line(line, pen, shaded=line is balances.real, across=balances.hands)

        legend = row(gap=6)
        for pen, name, value in zip(pens, self._names, self._values, strict=True):
            reading = column(STRETCH, note(name), value, gap=0)  # Level, even if a name wraps.
            legend.add(_line_sample(pen)).add(reading, stretch=1)
        title = tr("Balance") if statistics.one_session else tr("Net of all sessions")
        drawn = column(row(heading(title, wrap=False), STRETCH, self._when), gap=4, margin=(14, 10))
        drawn.add(self.chart, stretch=1).add(legend)
        parts = column(Scrolled(_itemised(statistics.split)), margin=4)
        self.setLayout(row().add(Panel(drawn), stretch=1).add(Panel(parts, 300)))

    def _read_out(self, stop: int) -> None:
        signed, hand = not self._statistics.one_session, self._statistics.balances.hands[stop]
        values = [chips(line[stop], signed, decimals=True) for line in self._lines]
        when = tr("After hand {number}", number=count(hand)) if hand else tr("At the start")
        self._when.say(when)
        for label, value in zip(self._values, values, strict=True):
            label.say(value)
        readings = map(": ".join, zip(self._names, values, strict=True))
        self.chart.read_out(". ".join((when, *readings)))

    def _open(self, stop: int) -> None:
        self._replay(self._statistics.ids, max(self._statistics.balances.hands[stop] - 1, 0))


def _line_sample(pen: QPen) -> Drawing:
    def draw(painter: QPainter, where: QRectF) -> None:
        painter.setPen(pen)
        painter.drawLine(QPointF(0, where.center().y()), QPointF(where.right(), where.center().y()))

    return Drawing(draw, 8, 20)


def _itemised(split: Split) -> Box:
    names: dict[str, str] = {Stake.BONUS: tr("Bonus or side bet"), Stake.POT: tr("Pot")}
    names.update({kind: side_bet_name(kind) for kind in SideKind})
    body = column(heading(tr("Where the net came from")), gap=4, margin=(10, 6))
    for name, amount, meaning in (
        (tr("The cards dealt"), split.cards, tr("What they were worth, with best play.")),
        (tr("Decisions"), split.decisions, tr("What you gave up against best play.")),
        (tr("Luck of the showdown"), split.showdown, tr("How the hidden cards fell.")),
    ):
        body.add(STRETCH, _part(split, name, amount).add(note(meaning)))
    for bet, net in split.side_bets.items():
        body.add(STRETCH, _part(split, names[bet], net))
    body.add(STRETCH, Divider(), _part(split, tr("Net"), split.net, Type.HEADING), STRETCH)
    return body.add(paragraph(_conclusion(split), theme.MUTED))


def _part(split: Split, name: str, amount: Chips, style: Type = Type.STRONG) -> Box:
    """An amount over a bar from zero, on the scale that all the lines of this split share."""
    parts = (split.cards, split.decisions, split.showdown, *split.side_bets.values())
    amounts = (0, *parts, split.net)
    least, spread = min(amounts), max(amounts) - min(amounts) or 1

    def draw(painter: QPainter, where: QRectF) -> None:
        zero, end = (1 + (where.width() - 2) * (at - least) / spread for at in (0, amount))
        track = where.adjusted(0, px(2), 0, -px(2))
        fill(painter, track, theme.NIGHT)
        bar = QRectF(min(zero, end), track.top(), abs(end - zero), track.height())
        fill(painter, bar, theme.GAIN if amount > 0 else theme.CORAL)
        painter.fillRect(QRectF(round(zero) - 1, 0, 1, where.height()), colour(theme.IVORY))

    figure = Label(gain(amount), style, theme.tone(amount), RIGHT)
    line = row().add(Label(name, style, wrap=True), stretch=1).add(figure)
    return column(line, Drawing(draw, 12), gap=2)


def _conclusion(split: Split) -> str:
    if not split.decisions:
        return tr("You made no mistakes, so all of this is down to the cards.")
    net = gain(split.net - split.decisions)
    return tr("With the same luck and best play, you would be at {net}.", net=net)
