"""What decisions cost: over time, by kind, and the worst of them."""

from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.statistics import FEWEST_FOR_A_TREND, Direction, Statistics, Trend
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Grid, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Rule
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.charts import Chart, hand_ticks, line_pen, round_ticks
from caribbean_desk.ui.statistics.hand_tile import HandTile, PastHands
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import cost, count, decimal
from caribbean_desk.ui.text.poker import action_name, move_made
from caribbean_desk.ui.text.reasons import cost_headline
from engine.actions import Move
from engine.advice.review import both_advisers
from engine.ranking import arranged

_WORST_SHOWN = 4
_WORST_REPLAYED = 50
_THOUSANDTH = 0.001


def antes(amount: float) -> str:
    """To a thousandth, and a cost under that must not read as zero."""
    return decimal(max(amount, _THOUSANDTH) if amount else 0, 3)


class DecisionsTab(QWidget):
    def __init__(self, past: PastHands) -> None:
        super().__init__()
        self._past = past
        self._reading, self._trend = Label("", Type.SMALL, theme.MUTED, RIGHT), paragraph()
        self.chart = Chart(tr("Chart of the cost per hand"))
        self.chart.pointed.connect(self._read_out)
        title = row(heading(tr("Cost per hand, in antes"), wrap=False), STRETCH, self._reading)
        drawn = column(title, gap=4, margin=(14, 10)).add(self.chart, stretch=1).add(self._trend)
        self._details = Refilled()
        right = Panel(column(self._details, margin=(14, 10)), 370)
        self.setLayout(row().add(Panel(drawn), stretch=1).add(right))

    def fill(self, statistics: Statistics) -> None:
        stretches = self._stretches = statistics.stretches
        hands, costs = len(statistics.hands), [stretch.cost for stretch in stretches]
        # Half a hand either side, to centre each bar on its hand's number.
        edges = [0.5, *(stretch.last + 0.5 for stretch in stretches)]
        middles = [(stretch.first + stretch.last) / 2 for stretch in stretches]
        up = round_ticks(
            0, max(costs) or 0.1, _THOUSANDTH, lambda tick: QLocale().toString(float(tick), "g")
        )
        self.chart.frame(middles, hand_ticks(hands)[1:], up, (edges[0], edges[-1]))
        self.chart.add_bars(edges, costs)
        if trend := statistics.trend:
            pen, half = line_pen(theme.IVORY, 1.4, Qt.PenStyle.DashLine), hands // 2 + 0.5
            self.chart.add_level(edges[0], half, trend.earlier, pen)
            self.chart.add_level(half, edges[-1], trend.later, pen)
        self._trend.say(_trend_in_words(statistics.trend))
        by_kind = column(heading(tr("By kind of decision")), _by_move(statistics), gap=6)
        self._details.refill(column(by_kind, Rule(), self._worst(statistics), STRETCH, gap=14))

    def _read_out(self, stop: int) -> None:
        stretch = self._stretches[stop]
        first, last = count(stretch.first), count(stretch.last)
        alone = tr("Hand {number}", number=first)
        which = alone if first == last else tr("Hands {first} to {last}", first=first, last=last)
        self._reading.say(f"{which} · {antes(stretch.cost)}")
        self.chart.setAccessibleDescription(self._reading.text())
        if self.chart.hasFocus():
            announce.announce(self.chart, self._reading.text())

    def _worst(self, statistics: Statistics) -> Box:
        ids = [hand.id for hand in statistics.costliest(_WORST_REPLAYED)]
        body = column(heading(tr("Costliest mistakes")), gap=6)
        if not ids:
            return body.add(note(tr("None: every decision was the best one.")))
        hands = self._past.history.fetch(ids[:_WORST_SHOWN])
        for place, hand in enumerate(map(hands.get, ids[:_WORST_SHOWN])):
            if hand:
                mine, (solution, _) = (
                    hand.reveal.mine,
                    both_advisers(hand.reveal.position(hand.table)),
                )
                text = tr(
                    "{played}; best: {best}",
                    played=action_name(mine.action),
                    best=action_name(solution.best),
                )
                replay = partial(self._past.replay, ids, place)
                body.add(
                    HandTile(
                        self._past.cards, arranged(mine.cards), cost_headline(mine), text, replay
                    )
                )
        return body


def _by_move(statistics: Statistics) -> Grid:
    titles = ("", tr("Hands"), tr("Mistakes"), tr("Cost"))
    rows = [tuple(Label(title, Type.SMALL, theme.MUTED, RIGHT) for title in titles)]
    for move in Move:
        made = statistics.decisions(move)
        if made.made or move is not Move.BUY:
            rows.append(
                (
                    Label(move_made(move)),
                    Label(count(made.made), align=RIGHT),
                    Label(count(made.mistakes), align=RIGHT),
                    Label(cost(made.cost), Type.STRONG, theme.tone(-made.cost), RIGHT),
                )
            )
    return Grid(*rows, gap=(14, 6))


def _trend_in_words(trend: Trend | None) -> str:
    if trend is None:
        return tr("It takes at least {hands} hands to show a trend.", hands=FEWEST_FOR_A_TREND)
    if not trend.earlier and not trend.later:
        return tr("Your decisions have cost nothing, from the first hand to the last.")
    halves = tr(
        "The dashed lines are the mean: {earlier} over the first half of these hands, and "
        "{later} over the second.",
        earlier=antes(trend.earlier),
        later=antes(trend.later),
    )
    verdict = {
        Direction.FALLING: tr("▼ You are improving."),
        Direction.UNCLEAR: tr("No clear trend."),
        Direction.RISING: tr("▲ Your mistakes cost more than they did."),
    }[trend.direction]
    return f"{verdict} {halves}"
