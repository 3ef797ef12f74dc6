"""What a table costs, beside another, and how a cap makes that depend on the ante."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget

from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.charts import Chart, line_pen, round_ticks
from caribbean_desk.ui.kit.labels import RIGHT, Elided, Fitted, Label, ProgressBar, note, paragraph
from caribbean_desk.ui.kit.layouts import Grid, column, row
from caribbean_desk.ui.kit.surfaces import Divider, Holder, Refilled
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.shared.pickers import Picker
from caribbean_desk.ui.text.language import tr, translated
from caribbean_desk.ui.text.numbers import NOTHING_YET, chips, count, decimal, percent
from caribbean_desk.ui.text.poker import pay_line_name
from caribbean_desk.ui.text.tables import side_bet_returns, titles_of
from engine.advice.edge import Edge
from engine.chips import Chips
from engine.hands.ranking import CATEGORIES
from engine.tables.options import Option
from engine.tables.table import OPTIONS, Table


class Priced(NamedTuple):
    table: Table
    edge: Edge


class PricePanel(QWidget):
    def __init__(self, compare: Callable[[], object]) -> None:
        super().__init__()
        self._compare = compare
        self._points: Sequence[tuple[Chips, Edge]] = ()
        self._caption, self.problem = note(), paragraph(colour=theme.LOSS)
        self.headline = Fitted(NOTHING_YET, Type.TITLE)
        self.progress = ProgressBar(tr("Counting the house edge…"))
        steady = self.progress.sizePolicy()
        steady.setRetainSizeWhenHidden(True)
        self.progress.setSizePolicy(steady)
        self._picker, self._figures = Refilled(), Refilled()
        self._fading = QGraphicsOpacityEffect(self._figures, opacity=0.35)
        self._figures.setGraphicsEffect(self._fading)
        self.chart, self._reading = Chart(tr("House edge by ante")), note()
        self.chart.pointed.connect(self._read_out)
        title = Label(self.chart.accessibleName(), Type.STRONG, theme.BRASS)
        self._charted = Holder(column(Divider(), title, self.chart, self._reading, gap=3))
        top = column(self._caption, self.headline, self.progress, self.problem, gap=1)
        self.setLayout(column(top, self._picker, self._figures, self._charted, gap=6))
        for waiting in (self.progress, self.problem, self._charted):
            waiting.hide()

    def offer(self, tables: Sequence[Table], chosen: Table) -> None:
        """The tables to compare with."""
        titles = titles_of(tables)
        self.other = Picker(tr("Compare with"), titles, lambda _: self._compare(), 170, chosen)
        label = Label(self.other.accessibleName(), colour=theme.MUTED)
        self._picker.refill(row(label).add(self.other, stretch=1))

    def show_problem(self, problem: str) -> None:
        self._caption.say(tr("House edge"))
        self.headline.say(NOTHING_YET, theme.MUTED)
        self.problem.say_or_hide(f"⚠ {problem}")
        for stale in (self.progress, self._figures, self._charted):
            stale.hide()
        announce.announce(self, problem)

    def show_counting(self, share: float = 0) -> None:
        """The last table's figures fade, and its chart goes."""
        self.problem.hide()
        self._charted.hide()
        self._fading.setEnabled(True)
        self.headline.say(self.headline.text(), theme.FAINT)
        self.progress.show_share(share)
        self.progress.setVisible(share > 0)

    def show_prices(self, mine: Priced, other: Priced) -> None:
        table, edge = mine
        caption = tr("Player's edge") if edge.favours_player else tr("House edge")
        if table.max_payout:
            caption += " " + tr("at an ante of {ante}", ante=chips(table.usual_ante))
        self._caption.say(tr("{edge}, with best play", edge=caption))
        ink = theme.GAIN if edge.favours_player else theme.BRASS_LIGHT
        self.headline.say(percent(abs(edge.percent) / 100, 4), ink)
        self.progress.hide()
        self._figures.refill(_side_by_side(mine, other))
        self._figures.show()
        self._fading.setEnabled(False)
        announce.announce(self, f"{self._caption.text()} {self.headline.text()}")

    def show_chart(self, points: Sequence[tuple[Chips, Edge]]) -> None:
        self._charted.setVisible(len(points) > 1)
        if len(points) > 1:
            self._points = points
            antes, edges = [ante for ante, _ in points], [edge.percent for _, edge in points]
            up = round_ticks(min(edges), max(edges), 0.1, lambda tick: percent(tick / 100, 1))
            across = round_ticks(antes[0], antes[-1], 1, chips)
            inside = [tick for tick in across if antes[0] <= tick[0] <= antes[-1]]
            self.chart.frame(antes, inside, up, (antes[0], antes[-1]))
            self.chart.add_line(edges, line_pen(theme.BRASS, 2), across=antes)

    def _read_out(self, stop: int) -> None:
        ante, edge = self._points[stop]
        share = percent(edge.percent / 100, 3)
        self._reading.say(tr("At an ante of {ante}: {share}", ante=chips(ante), share=share))
        self.chart.read_out(self._reading.text())


def _side_by_side(mine: Priced, other: Priced) -> Grid:
    """Every price, the rules that differ and, unless the chart needs the room, those that agree."""
    prices, rules = ([facts(each) for each in (mine, other)] for facts in (_prices, _rules))
    agreed = [name for name in rules[0] if rules[0][name] == rules[1][name]]
    names = [*(prices[0] | prices[1]), *(name for name in rules[0] if name not in agreed)]
    names += [] if mine.table.max_payout else agreed
    sides = tr("This table"), tr("Other table")
    titles = (Elided(side, Type.SMALL, theme.BRASS, RIGHT) for side in sides)
    rows: list[tuple[QWidget | None, ...]] = [(None, *titles)]
    for name in names:
        texts = [(prices[at] | rules[at]).get(name, NOTHING_YET) for at in (0, 1)]
        inks = (theme.FAINT, theme.FAINT) if name in agreed else (theme.BRASS_LIGHT, theme.IVORY)
        cells = [Fitted(text, Type.BODY, ink, RIGHT) for text, ink in zip(texts, inks, strict=True)]
        for cell, side in zip(cells, sides, strict=True):
            cell.setAccessibleName(f"{name}, {side}, {cell.text()}")
            cell.setMinimumWidth(px(62))
        rows.append((Label(name, colour=theme.MUTED, wrap=True), *cells))
    return Grid(*rows, gap=(8, 2))


def _prices(priced: Priced) -> dict[str, str]:
    table, edge = priced
    returns = side_bet_returns(table).items()
    prices = {
        tr("House edge"): percent(edge.percent / 100, 3),
        tr("Of all that is staked"): percent(edge.percent_of_staked / 100, 3),
        tr("Standard deviation, in antes"): decimal(edge.standard_deviation, 2),
        **{tr("{bet} returns", bet=bet): share for bet, share in returns},
    }
    if edge.break_even is not None:
        prices[tr("Jackpot breaks even at")] = count(round(edge.break_even))
    return prices


def _rules(priced: Priced) -> dict[str, str]:
    table = priced.table

    def shown(option: Option) -> str:
        value = getattr(table, option.key)
        if option.is_switch:
            return tr("Yes") if value else tr("No")
        return chips(value) if value else NOTHING_YET

    return {str(translated(option.name)): shown(option) for option in OPTIONS} | {
        pay_line_name(hand): f"{count(table.raise_pays[hand])}:1" for hand in CATEGORIES[::-1]
    }
