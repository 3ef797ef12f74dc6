"""The rating and its trend, and the rules that the mistakes broke."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.rating import (
    FEWEST_FOR_A_LEVEL,
    FEWEST_FOR_A_TREND,
    Assessment,
    CostlyRule,
    Direction,
    Rating,
    Trend,
)
from caribbean_desk.study.statistics import Statistics
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.charts import Chart, hand_ticks, line_pen, round_ticks
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Rule, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.tile import Tile
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.lessons import lesson_words
from caribbean_desk.ui.text.numbers import count, decimal, gain, percent
from caribbean_desk.ui.text.rating import level_name, per_hundred, rating_in_words

_SHOWN = 3


class DecisionsTab(QWidget):
    def __init__(
        self,
        statistics: Statistics,
        assessment: Assessment,
        practise: Callable[[CostlyRule], object],
        list_mistakes: Callable[[], object],
    ) -> None:
        super().__init__()
        rating = assessment.rating
        rated = column(*_verdict(rating), note(_what_is_rated(statistics)), gap=4, margin=(10, 6))
        if rating:
            rated.add(self._trend(rating), stretch=1).add(paragraph(_trend_in_words(rating.trend)))
        rated.add(*[] if rating else [STRETCH], *_open_hands(statistics))
        details = _mistakes(statistics, assessment.costliest_rules, practise, list_mistakes)
        left, right = (column(Scrolled(each), margin=4) for each in (rated, details))
        self.setLayout(row().add(Panel(left), stretch=1).add(Panel(right, 370)))

    def _trend(self, rating: Rating) -> Box:
        self._stretches = stretches = rating.stretches
        self._reading = Label("", Type.SMALL, theme.MUTED, RIGHT)
        self.chart = Chart(tr("Chart of the cost per decision"))
        self.chart.pointed.connect(self._read_out)
        decisions, costs = len(rating.costs), [stretch.cost for stretch in stretches]
        # Half a decision either side, to centre each bar on its number.
        size = stretches[0].last
        edges = [0.5 + size * at for at in range(len(stretches) + 1)]
        middles = [edge + size / 2 for edge in edges[:-1]]
        up = round_ticks(0, max(costs) or 0.05, 0.01, percent)
        self.chart.frame(middles, hand_ticks(decisions)[1:], up, (edges[0], edges[-1]))
        self.chart.add_bars(edges, costs)
        if trend := rating.trend:
            pen, half = line_pen(theme.IVORY, 1.4, Qt.PenStyle.DashLine), decisions // 2 + 0.5
            self.chart.add_level(edges[0], half, trend.earlier, pen)
            self.chart.add_level(half, edges[-1], trend.later, pen)
        bars = tr_n(
            "Each bar is what one decision cost, as a share of the ante.",
            "Each bar is the average cost of {n} decisions, as a share of the ante.",
            size,
        )
        caption = row().add(note(bars), stretch=1).add(self._reading)
        return column(caption, gap=0).add(self.chart, stretch=1)

    def _read_out(self, stop: int) -> None:
        stretch = self._stretches[stop]
        first, last = count(stretch.first), count(stretch.last)
        which = tr("Decisions {first} to {last}", first=first, last=last)
        which = tr("Decision {number}", number=first) if first == last else which
        self._reading.say(f"{which} · {percent(stretch.cost, 1)}")
        self.chart.read_out(self._reading.text())


def _verdict(rating: Rating | None) -> list[Label]:
    rated = len(rating.costs) if rating else 0
    if not (rating and rating.level):
        text = tr(
            "You have made {made} close decisions without a hint. A rating takes {needed}.",
            needed=FEWEST_FOR_A_LEVEL,
            made=rated,
        )
        return [heading(tr("Not rated yet")), paragraph(text)]
    return [
        Label(level_name(rating.level), Type.TITLE, theme.BRASS),
        paragraph(rating_in_words(rating)),
        note(tr("That figure could be off by {margin}.", margin=per_hundred(rating.margin))),
    ]


def _what_is_rated(statistics: Statistics) -> str:
    return tr(
        "You played {unaided} of {all} hands without a hint. Of those, the rating counts the close "
        "ones, and any that you got wrong.",
        unaided=count(statistics.advised[False]),
        all=count(statistics.advised.total()),
    )


def _open_hands(statistics: Statistics) -> list[QWidget]:
    text = tr_n(
        "{n} open hand is not rated. The open cards offered {offered}, and you took {took}.",
        "{n} open hands are not rated. The open cards offered {offered}, and you took {took}.",
        statistics.open_hands,
        offered=gain(statistics.offered),
        took=gain(statistics.took),
    )
    return [Rule(), paragraph(text)] if statistics.open_hands else []


def _mistakes(
    statistics: Statistics,
    rules: list[CostlyRule],
    practise: Callable[[CostlyRule], object],
    list_them: Callable[[], object],
) -> Box:
    """The parts add up to the whole, which is what the list of mistakes shows."""
    body = column(heading(tr("Rules that cost most")), gap=5, margin=(10, 6))
    if not statistics.mistakes:
        return body.add(paragraph(tr("None: you made no mistakes.")), STRETCH)
    total = Label(_toll(statistics.mistakes, statistics.antes_lost), Type.STRONG, wrap=True)
    body.add(row().add(total, stretch=1).add(Button(tr("See them all"), list_them, "M")))
    body.add(*(_rule_tile(rule, partial(practise, rule)) for rule in rules[:_SHOWN]))
    if rest := rules[_SHOWN:]:
        toll = _toll(sum(rule.misses for rule in rest), sum(rule.cost for rule in rest))
        body.add(note(tr("Other rules: {toll}.", toll=toll)))
    if unblamed := statistics.mistakes - sum(rule.misses for rule in rules):
        toll = _toll(unblamed, statistics.antes_lost - sum(rule.cost for rule in rules))
        text = tr("Exceptions to the card and open hands, which no rule covers: {toll}.", toll=toll)
        if statistics.mistakes > len(statistics.costliest):
            text = tr("Smaller mistakes, and those that no rule covers: {toll}.", toll=toll)
        body.add(note(text))
    return body.add(STRETCH)


def _toll(mistakes: int, antes: float) -> str:
    lost = tr("{antes} antes", antes=decimal(max(antes, 0.01), 2))
    return f"{tr_n('{n} mistake', '{n} mistakes', mistakes)} · {lost}"


def _rule_tile(rule: CostlyRule, practise: Callable[[], object]) -> Tile:
    words, toll = lesson_words(rule.card, rule.place), _toll(rule.misses, rule.cost)
    way = Label(f"{tr('Practise')} ›", Type.STRONG, theme.BRASS)
    foot = row().add(note(toll), stretch=1).add(way)
    return Tile(f"{words} {toll}", column(paragraph(words), foot, gap=2, margin=(10, 6)), practise)


def _trend_in_words(trend: Trend | None) -> str:
    if trend is None:
        return tr(
            "After {needed} rated decisions, you will see whether you are improving.",
            needed=FEWEST_FOR_A_TREND,
        )
    if not trend.earlier and not trend.later:
        return tr("Your decisions have cost nothing, from the first hand to the last.")
    halves = tr(
        "The dashed lines show the average: {earlier} in the first half, and {later} in the "
        "second.",
        earlier=percent(trend.earlier, 1),
        later=percent(trend.later, 1),
    )
    verdict = {
        Direction.FALLING: tr("▼ You are improving."),
        Direction.UNCLEAR: tr("No clear trend."),
        Direction.RISING: tr("▲ Your mistakes cost more than they did."),
    }[trend.direction]
    return f"{verdict} {halves}"
